"""Rule 2, and the rulings on when the clock starts and stops."""

import pytest

from tests.support.table import Table, at_the_beach, refused


def test_rule_2_a_round_lasts_eight_minutes(table):
    table.wait(seconds=479.5)
    assert (table.phase, table.seconds_left) == ("questions", 0.5)
    table.wait(seconds=0.5)
    assert table.phase == "final_vote"


@pytest.mark.parametrize("seconds", [3, 3600])
def test_rule_2_the_table_may_agree_on_another_length(seconds):
    table = at_the_beach(seconds=seconds)
    table.wait(seconds=seconds - 1)
    assert table.phase == "questions"
    table.wait(seconds=1)
    assert table.phase == "final_vote"


@pytest.mark.parametrize("seconds", [-1, 2, 3601])
def test_a_round_is_from_three_seconds_to_an_hour(seconds):
    with refused("bad_seconds", least=3, most=3600):
        Table(seconds=seconds)


def test_the_clock_starts_when_all_have_looked_at_their_card(lobby):
    lobby.deal()
    for player in (lobby.ana, lobby.luis, lobby.luis, lobby.marta):
        player.sends("ready")
    lobby.wait(seconds=1000)
    assert lobby.waiting_for == [lobby.pablo]
    assert lobby.view["clock"] == {"left": 480, "running": False}
    lobby.pablo.sends("ready")
    assert (lobby.phase, lobby.view["clock"]) == ("questions", {"left": 480, "running": True})


def test_the_host_can_start_the_clock_without_waiting(lobby):
    lobby.deal()
    lobby.ana.sends("start_clock")
    lobby.wait(seconds=10)
    assert (lobby.phase, lobby.seconds_left) == ("questions", 470)


def test_a_running_clock_cannot_be_started_over(table):
    table.wait(seconds=10)
    with refused("questions_running"):
        table.ana.sends("start_clock")
    table.ana.sends("resume")
    assert table.seconds_left == 470


def test_the_host_pauses_at_4_10_and_resumes_from_4_10(table):
    table.wait(seconds=230)
    table.ana.sends("pause")
    table.wait(seconds=1000)
    assert [player.view["clock"] for player in table.seated] == [{"left": 250, "running": False}] * 4
    table.ana.sends("resume")
    table.wait(seconds=10)
    assert table.view["clock"] == {"left": 240, "running": True}


def test_nobody_asks_or_answers_during_a_pause(written):
    written.ana.sends("pause")
    with refused("paused"):
        written.ana.asks(written.luis, "¿Hace calor?")
    written.ana.sends("resume")
    written.ana.asks(written.luis, "¿Hace calor?")
    written.ana.sends("pause")
    with refused("paused"):
        written.luis.answers("Mucho.")


def test_a_vote_that_fails_during_a_pause_leaves_the_game_paused(table):
    table.ana.sends("pause")
    table.luis.accuses(table.pablo)
    table.wait(seconds=100)
    assert (table.phase, table.view["clock"]) == ("questions", {"left": 480, "running": False})


def test_the_spy_can_reveal_during_a_pause(table):
    table.ana.sends("pause")
    table.marta.reveals()
    assert table.view["countdown"] == {"left": 60, "running": True}


def test_a_vote_cannot_be_paused(table):
    table.luis.accuses(table.pablo)
    with refused("vote_in_progress"):
        table.ana.sends("pause")


def test_deadlines_fall_at_their_own_moment_however_late_anyone_looks(table):
    table.luis.accuses(table.pablo)
    table.wait(seconds=60 + 480 + 100)
    assert (table.phase, table.view["countdown"]["left"]) == ("final_vote", 20)


def test_a_server_clock_set_back_does_not_lengthen_the_time_shown(table):
    table.wait(seconds=-300)
    assert table.seconds_left == 480
