"""Rule 5, and the ruling on how the guess runs."""

from tests.support.table import refused


def test_rule_5_the_spy_may_stop_the_game_show_their_card_and_name_a_location(table):
    table.wait(seconds=100)
    table.marta.reveals()
    table.wait(seconds=20)
    assert (table.phase, table.view["revealed"]) == ("guess", [table.marta.seat])
    assert table.view["clock"] == {"left": 380, "running": False}
    table.marta.guesses("bank")
    assert table.by_name(table.result["guesses"]) == {"marta": "bank"}


def test_only_the_spy_reveals_or_guesses(table):
    with refused("not_the_spy"):
        table.luis.reveals()
    table.marta.reveals()
    with refused("not_the_spy"):
        table.luis.guesses("beach")


def test_the_spy_reveals_before_picking(table):
    with refused("questions_running"):
        table.marta.guesses("beach")


def test_a_reveal_cannot_be_undone(table):
    table.marta.reveals()
    with refused("spy_is_guessing"):
        table.ana.sends("resume")
    with refused("spy_is_guessing"):
        table.luis.accuses(table.marta)


def test_the_pick_is_from_the_list(table):
    table.marta.reveals()
    with refused("no_such_location"):
        table.marta.guesses("moon")


def test_no_pick_within_sixty_seconds_is_a_wrong_guess(table):
    table.marta.reveals()
    table.wait(seconds=59.5)
    assert table.phase == "guess"
    table.wait(seconds=0.5)
    with refused("round_is_over"):
        table.marta.guesses("beach")
    assert (table.ending, table.points) == ("wrong_guess", {"ana": 1, "luis": 1, "marta": 0, "pablo": 1})


def test_the_spy_cannot_guess_during_a_vote(table):
    table.ana.accuses(table.marta)
    with refused("vote_in_progress"):
        table.marta.reveals()


def test_the_spy_cannot_guess_after_time_is_up(table):
    table.run_out_the_clock()
    with refused("time_is_up"):
        table.marta.reveals()
