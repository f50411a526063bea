"""Room codes."""

from random import Random

import pytest

from spyfall.room.codes import draw_code


@pytest.fixture(scope="module")
def codes():
    rng = Random(1)
    return [draw_code(rng) for _ in range(3000)]


def test_a_code_is_five_capital_letters(codes):
    assert all(len(code) == 5 and code.isalpha() and code.isupper() for code in codes)


def test_a_code_has_no_vowel_to_spell_a_word_with(codes):
    assert set("".join(codes)).isdisjoint("AEIOUY")


@pytest.mark.parametrize("alike", ["BVW", "MN", "DT", "GJ", "KQ", "CSZ"])
def test_codes_use_at_most_one_of_the_letters_that_sound_alike(codes, alike):
    assert len(set("".join(codes)) & set(alike)) <= 1


def test_a_code_has_no_doubled_letter_and_no_insult(codes):
    awkward = ["FCK", "PTM", *(letter * 2 for letter in set("".join(codes)))]
    assert [code for code in codes if any(run in code for run in awkward)] == []


def test_codes_seldom_collide(codes):
    assert len(set(codes)) > 2900


def test_codes_grow_on_a_server_that_keeps_drawing_taken_ones():
    assert [len(draw_code(Random(1), collisions)) for collisions in range(5)] == [5, 5, 6, 6, 7]
