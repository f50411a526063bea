"""The rulings on leaving and arriving in mid-round, and what a void round is."""

import pytest

from tests.support.table import Table, at_the_beach, refused

NOTHING = {"ana": 0, "luis": 0, "marta": 0, "pablo": 0}


@pytest.mark.parametrize("name", ["luis", "marta"], ids=["innocent", "spy"])
@pytest.mark.parametrize("removed", [False, True], ids=["leaves", "is removed"])
def test_the_round_is_void_if_someone_leaves_or_is_removed(table, name, removed):
    player = table.players[name]
    table.ana.removes(player) if removed else player.leaves()
    assert (table.phase, table.ending, table.points) == ("result", "void", NOTHING)
    assert table.view["departed"] == {player.seat: name.title()}


@pytest.mark.parametrize("phase", ["cards", "accusation", "guess", "final_vote"])
def test_leaving_voids_the_round_in_every_phase(lobby, phase):
    lobby.deal(spies=[lobby.marta])
    if phase != "cards":
        lobby.ana.sends("start_clock")
        {
            "accusation": lambda: lobby.ana.accuses(lobby.marta),
            "guess": lobby.marta.reveals,
            "final_vote": lobby.run_out_the_clock,
        }[phase]()
    assert lobby.phase == phase
    lobby.marta.leaves()
    assert (lobby.ending, lobby.points) == ("void", NOTHING)


def test_a_void_round_does_not_count_as_played():
    table = at_the_beach(rounds=1)
    table.ana.sends("void_round")
    assert table.phase == "result"
    table.deal()
    assert (table.view["round"]["number"], table.opener, table.view["played"]) == (1, table.ana, ["beach"])


def test_if_the_opener_left_the_next_seat_opens_the_replay(table):
    table.ana.leaves()
    table.deal()
    assert table.opener is table.luis


def test_after_three_rounds_one_of_them_void_every_phone_shows_the_same_totals(lobby):
    lobby.play_round(spies=[lobby.luis])
    lobby.start_round(spies=[lobby.luis])
    lobby.ana.sends("void_round")
    lobby.play_round(spies=[lobby.pablo])
    lobby.wait(seconds=1000)
    totals = [[each["score"] for each in player.view["players"]] for player in lobby.seated]
    assert totals == [[0, 2, 0, 2]] * 4


def test_a_finished_round_cannot_be_voided(lobby):
    lobby.play_round(spies=[lobby.luis])
    with refused("round_is_over"):
        lobby.ana.sends("void_round")
    lobby.pablo.leaves()
    assert (lobby.ending, lobby.scores["luis"]) == ("no_verdict", 2)


def test_a_lost_connection_is_not_leaving(table):
    card = table.luis.card
    table.luis.phone.disconnects()
    table.wait(seconds=120)
    table.luis.phone.reconnects()
    assert (table.phase, table.seconds_left, table.luis.card) == ("questions", 360, card)


def test_a_latecomer_watches_the_public_view_and_plays_from_the_next_round_with_no_points(table):
    elena = table.arrives("Elena")
    assert elena.view == table.tv.view | {"you": [elena.seat]}
    table.ana.accuses(table.marta)
    table.everyone_votes()
    assert (table.ending, table.scores["elena"]) == ("spy_caught", 0)
    table.deal()
    assert elena.card is not None


def test_a_latecomer_takes_no_part_in_the_round(table):
    elena = table.arrives("Elena")
    for move in (elena.reveals, lambda: elena.accuses(table.luis), lambda: elena.asks(table.luis)):
        with refused("not_in_round"):
            move()
    with refused("no_such_player"):
        table.ana.accuses(elena)
    table.ana.accuses(table.luis)
    with refused("not_in_round"):
        elena.votes(True)


def test_a_latecomer_who_leaves_voids_nothing(table):
    table.arrives("Elena").leaves()
    assert table.phase == "questions"


def test_a_table_down_to_two_waits_for_a_third():
    table = at_the_beach(3)
    table.luis.leaves()
    with refused("too_few_players"):
        table.deal()
    table.arrives("Elena")
    table.deal()
    assert table.waiting_for == [table.ana, table.marta, table.elena]


def test_a_winner_who_leaves_stays_on_the_podium():
    table = Table(rounds=1)
    table.play_round(spies=[table.luis])
    table.luis.leaves()
    assert (table.view["winners"], table.view["departed"]) == ([table.luis.seat], {table.luis.seat: "Luis"})
