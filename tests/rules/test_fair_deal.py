"""The ruling on who draws: the spy is uniform, and nothing that the table can see says who it is."""

from collections import Counter
from itertools import combinations
from math import sqrt
from typing import NamedTuple

import pytest

from spyfall.rules import match
from spyfall.rules.deal import Card, Deal
from tests.support.table import Table

DEALS = 1200


class Draw(NamedTuple):
    spies: tuple[str, ...]
    last_spies: tuple[str, ...]
    opener: str
    host: str


def new_table(players=3, house=None):
    return Table(players, seed=2024, rounds=3, house=house)


def draws(table):
    """Matches of three rounds, so that openers are both drawn and inherited, under each host in turn."""
    host, drawn, last_spies = table.ana, [], ()
    for number in range(1, DEALS + 1):
        host.sends("deal")
        host.sends("start_clock")
        table.wait(seconds=600)
        view = table.view
        spies = tuple(view["result"]["spies"])
        drawn.append(Draw(spies, last_spies, view["round"]["opener"], view["host"]))
        last_spies = spies
        if view["phase"] == "over":
            host.sends("rematch")
        if number % 100 == 0:
            host.phone.disconnects()
            table.wait(seconds=60)
            old, host = host, table.seated[number // 100 % len(table.players)]
            host.sends("take_host")
            old.phone.reconnects()
    return drawn[1:]


def is_uniform(drawn, given=None, outcomes=(("p1",), ("p2",), ("p3",))):
    """Pearson's chi-square, within each value of `given`; a fair draw fails it one time in a thousand."""
    groups = {}
    for draw in drawn:
        groups.setdefault(given and getattr(draw, given), Counter())[draw.spies] += 1
    statistic = 0
    for counts in groups.values():
        expected = counts.total() / len(outcomes)
        statistic += sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)
    freedom = len(groups) * (len(outcomes) - 1)
    # The Wilson-Hilferty approximation of the 99.9th percentile.
    return statistic < freedom * (1 - 2 / (9 * freedom) + 3.09 * sqrt(2 / (9 * freedom))) ** 3


@pytest.fixture(scope="module")
def fair():
    return draws(new_table())


def test_the_spy_is_uniform(fair):
    assert is_uniform(fair)


@pytest.mark.parametrize("fact", ["last_spies", "opener", "host"])
def test_the_spy_is_independent_of(fair, fact):
    assert len({getattr(draw, fact) for draw in fair}) == 3
    assert is_uniform(fair, given=fact)


def test_the_opener_may_be_the_spy_and_so_may_last_rounds_spy(fair):
    assert any(draw.spies == (draw.opener,) for draw in fair)
    assert any(draw.spies == draw.last_spies for draw in fair)


def test_the_first_opener_is_random(fair):
    first_rounds = [draw._replace(spies=(draw.opener,)) for draw in fair[2::3]]
    assert is_uniform(first_rounds)
    assert is_uniform(first_rounds, given="host")


def test_every_pair_of_spies_is_as_likely():
    pairs = list(combinations([f"p{number}" for number in range(1, 7)], 2))
    assert is_uniform(draws(new_table(6, {"two_spies": True})), outcomes=pairs)


@pytest.mark.parametrize(
    ("given", "spared"),
    [
        (None, lambda room: "p1"),
        ("last_spies", lambda room: room.match.round and room.match.round.deal.spies[0]),
        ("opener", lambda room: room.match.next_opener),
        ("host", lambda room: room.host),
    ],
    ids=["first seat", "last spy", "opener", "host"],
)
def test_a_draw_that_sometimes_spares_someone_is_caught(monkeypatch, given, spared):
    table = new_table()

    def biased_deal(seats, locations, played, house, rng):
        spy = rng.choice(seats)
        if spy == spared(table.room) and rng.random() < 0.7:
            spy = rng.choice(seats)
        return Deal("beach", {seat: Card(spy=seat == spy) for seat in seats})

    monkeypatch.setattr(match, "deal", biased_deal)
    assert not is_uniform(draws(table), given=given)
