"""Several seats on one device, and the notices that stop it from being used to snoop."""

import pytest

from tests.support.table import Table, refused


@pytest.fixture
def one_phone():
    table = Table(1)
    for name in ("Luis", "Marta"):
        table.ana.phone.joins(name, another=True)
    table.start_round(spies=[table.marta], location="beach")
    return table


def test_one_phone_plays_the_same_game_for_everybody(one_phone):
    assert list(one_phone.ana.view["cards"]) == one_phone.ana.view["you"] == ["p1", "p2", "p3"]
    one_phone.luis.accuses(one_phone.marta)
    one_phone.everyone_votes(no=[one_phone.marta])
    assert one_phone.points == {"ana": 1, "luis": 2, "marta": 0}


def test_any_phone_can_add_a_seat_and_holds_only_its_own_cards(lobby):
    abuela = lobby.luis.phone.joins("Abuela")
    lobby.deal()
    assert list(lobby.luis.view["cards"]) == [lobby.luis.seat, abuela.seat]
    assert abuela in lobby.waiting_for


def test_one_more_seat_needs_another_name(lobby):
    with refused("name_taken"):
        lobby.luis.phone.joins("luis", another=True)


def test_a_shared_phone_must_say_which_seat_is_acting(one_phone):
    with refused("seat_needed"):
        one_phone.ana.phone.sends("accuse", target=one_phone.marta.seat)


def test_a_phone_cannot_act_for_a_seat_it_does_not_hold(table):
    with refused("not_your_seat"):
        table.luis.sends("reveal", seat=table.marta.seat)


def test_the_hosts_phone_hosts_without_naming_a_seat_but_not_as_another(one_phone):
    with refused("host_only"):
        one_phone.luis.sends("pause")
    one_phone.ana.phone.sends("pause")
    assert not one_phone.view["clock"]["running"]


def test_removing_one_seat_of_a_shared_phone_does_not_send_the_phone_away(one_phone):
    one_phone.ana.removes(one_phone.luis)
    assert (one_phone.ana.view["you"], one_phone.ana.view["farewell"]) == (["p1", "p3"], None)


def test_the_first_look_at_a_card_is_free_and_each_later_one_is_shown_to_the_table(lobby):
    lobby.deal()
    lobby.luis.sends("look")
    lobby.luis.sends("ready")
    assert lobby.view["notices"] == []
    lobby.luis.sends("look")
    assert lobby.view["notices"] == [{"kind": "look", "seat": lobby.luis.seat}]


def test_saying_ready_uses_up_the_free_look(one_phone):
    one_phone.luis.sends("look")
    assert one_phone.view["notices"] == [{"kind": "look", "seat": one_phone.luis.seat}]


def test_a_false_claim_to_be_the_spy_is_shown_to_the_table(one_phone):
    one_phone.luis.sends("claim")
    with refused("not_the_spy"):
        one_phone.luis.reveals()
    assert one_phone.view["notices"] == [{"kind": "claim", "seat": one_phone.luis.seat}]


def test_a_claim_is_made_only_when_a_reveal_could_follow(one_phone):
    one_phone.run_out_the_clock()
    with refused("time_is_up"):
        one_phone.marta.sends("claim")


def test_a_notice_cannot_be_buried_under_others(one_phone):
    one_phone.marta.sends("look")
    for _ in range(50):
        one_phone.ana.sends("look")
    assert one_phone.view["notices"] == [
        {"kind": "look", "seat": one_phone.marta.seat},
        {"kind": "look", "seat": one_phone.ana.seat, "times": 50},
    ]


def test_a_new_deal_clears_the_notices_and_brings_a_free_look(one_phone):
    one_phone.luis.sends("look")
    one_phone.ana.sends("void_round")
    one_phone.deal()
    one_phone.luis.sends("look")
    assert one_phone.view["notices"] == []


def test_no_look_is_free_once_the_clock_has_started(lobby):
    lobby.deal()
    lobby.ana.sends("start_clock")
    lobby.luis.sends("look")
    assert lobby.view["notices"] == [{"kind": "look", "seat": lobby.luis.seat}]
