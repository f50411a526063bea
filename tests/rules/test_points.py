"""Rule 7: the seven endings, each with exactly the points of the table. Marta is the spy."""

import pytest

from tests.support.table import at_the_beach


def spy_caught(table):
    table.luis.accuses(table.marta)
    table.everyone_votes(no=[table.marta])


def innocent_convicted(table):
    table.luis.accuses(table.ana)
    table.everyone_votes(no=[table.ana])


def right_guess(table):
    table.marta.reveals()
    table.marta.guesses("beach")


def wrong_guess(table):
    table.marta.reveals()
    table.marta.guesses("bank")


def spy_caught_at_time(table):
    table.run_out_the_clock()
    table.everyone_suspects(table.marta)


def innocent_convicted_at_time(table):
    table.run_out_the_clock()
    table.everyone_suspects(table.ana)


def no_verdict(table):
    table.run_out_the_clock()
    table.everyone_suspects(table.marta, but=[table.ana])


@pytest.mark.parametrize("players", [3, 4, 12])
@pytest.mark.parametrize(
    ("story", "spy", "others", "luis"),
    [
        (spy_caught, 0, 1, 2),
        (innocent_convicted, 4, 0, 0),
        (right_guess, 4, 0, 0),
        (wrong_guess, 0, 1, 1),
        (spy_caught_at_time, 0, 1, 1),
        (innocent_convicted_at_time, 2, 0, 0),
        (no_verdict, 2, 0, 0),
    ],
)
def test_rule_7_each_ending_gives_the_points_of_the_table(story, spy, others, luis, players):
    table = at_the_beach(players)
    story(table)
    assert table.ending == story.__name__
    assert table.points == table.scores == dict.fromkeys(table.players, others) | {"marta": spy, "luis": luis}


def test_an_earlier_accusation_earns_nothing_in_the_final_vote(table):
    table.luis.accuses(table.marta)
    table.everyone_votes(no=[table.ana])
    spy_caught_at_time(table)
    assert table.points == {"ana": 1, "luis": 1, "marta": 0, "pablo": 1}


def test_the_end_of_a_round_shows_the_location_every_card_the_ballots_and_each_points_reason(table):
    cards = {player.seat: player.card for player in table.seated}
    spy_caught(table)
    result = table.result
    assert (result["location"], result["spies"], result["cards"]) == ("beach", [table.marta.seat], cards)
    assert result["charge"]["ballots"] == {"p1": True, "p2": True, "p3": False, "p4": True}
    assert result["awards"] == [
        {"seat": "p1", "points": 1, "reason": "ending"},
        {"seat": "p2", "points": 1, "reason": "ending"},
        {"seat": "p4", "points": 1, "reason": "ending"},
        {"seat": "p2", "points": 1, "reason": "started_vote"},
    ]
    assert [player.view["result"] for player in table.seated] == [result] * 4
