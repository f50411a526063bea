"""Two games that differ only in a secret give an outsider the same messages; and planted leaks are caught."""

import pytest
from msgspec.structs import replace

from spyfall.room import record, referee, shared_phones, view
from spyfall.rules import endings, match, votes
from spyfall.rules import view as game_view
from spyfall.rules.clock import Clock
from spyfall.rules.phases import Accusation, FinalVote, Guess
from spyfall.rules.refusal import Refused, RuleReason
from tests.support.twins import Leak, Twins

SEEDS, THOROUGH_SEEDS = 24, 3
EVERY_OUTSIDER = {
    "player",
    "host",
    "latecomer",
    "spectator",
    "shared phone",
    "old phone",
    "new phone",
    "one of two spies",
}


def location(seed):
    twins = Twins(seed)
    # Only a spy is outside this secret, so each seat takes its turn at being one.
    spies = [twins.seats[(seed // 2 + step) % 6] for step in range(twins.spy_count)]
    if seed % 4 == 1:
        spies = [twins.first.elena.seat, twins.first.abuela.seat]
    twins.deal({"location": "beach", "spies": spies}, {"location": "bank", "spies": spies})
    twins.get_going()
    return twins


def spy(seed, two_spies=False):
    twins = Twins(seed, two_spies=two_spies)
    # Two neighbours swap cards, which leaves everybody else's role as it was.
    place = seed % (len(twins.seats) - 1)
    pair = twins.seats[place : place + 2]
    partner = twins.rng.sample([seat for seat in twins.seats if seat not in pair], twins.spy_count - 1)
    twins.sealed_during.remove("guess")
    twins.deal({"spies": [pair[0], *partner]}, {"spies": [pair[1], *partner]})
    twins.get_going()
    return twins


def other_spy(seed):
    return spy(seed, two_spies=True)


def roles(seed):
    twins = Twins(seed)
    twins.deal({}, {"swap_two_roles": True})
    twins.get_going()
    return twins


def alike(seed, **options):
    twins = Twins(seed, **options)
    twins.deal({}, {})
    twins.get_going()
    return twins


def ballot(seed):
    twins = alike(seed)
    accuser, accused, voter = twins.rng.sample(twins.seats, 3)
    twins.by(accuser, "accuse", {"target": accused})
    twins.sealed_during = {"accusation"}
    twins.by(accused if seed % 5 == 0 else voter, "vote", {"agree": True}, {"agree": False})
    return twins


def final_ballot(seed):
    twins = alike(seed)
    voter, one, other = twins.rng.sample(twins.seats, 3)
    twins.happen(lambda table: table.run_out_the_clock())
    twins.by(voter, "suspect", {"target": one}, {"target": other})
    return twins


def guess(seed):
    twins = alike(seed, two_spies=True)
    deal = twins.first.room.match.round.deal
    twins.by(twins.rng.choice(deal.spies), "reveal")
    twins.by(twins.rng.choice(deal.spies), "guess", {"location": deal.location}, {"location": "zoo"})
    return twins


def compare(secret):
    compared = set()
    for seed in range(SEEDS):
        try:
            twins = secret(seed)
            if seed < THOROUGH_SEEDS:
                twins.try_everything()
            compared |= twins.play_on()
        except AssertionError as error:
            error.add_note(f"The seed was {seed}.")
            raise
    return compared


@pytest.mark.parametrize("secret", [location, spy, other_spy, roles, ballot, final_ballot, guess])
def test_twin_games_look_the_same_to_every_kind_of_outsider(secret):
    assert compare(secret) == EVERY_OUTSIDER - ({"one of two spies"} if secret is spy else set())


# Each leak wraps one function of the game, which it gets as `real`.


def the_location_is_marked_as_played_too_soon(real, *arguments):
    dealt = real(*arguments)
    return replace(dealt, played=(*dealt.played, dealt.round.deal.location))


def the_roles_in_play_are_listed(real, state):
    cards = state.round.deal.cards.values() if state.round else ()
    return real(state) | {"roles": [card.role for card in cards]}


def the_spy_is_listed_last(real, round_):
    return tuple(sorted(real(round_), key=lambda seat: seat in round_.deal.spies))


def the_host_gets_every_card(real, room, device):
    everyone = room.players if room.host in room.seats_of(device) else room.seats_of(device)
    return real(room, device) | {"cards": game_view.own_cards(room.match, everyone)}


def a_latecomer_gets_the_location(real, state, seats):
    late = [seat for seat in seats if state.round and seat not in state.round.seats]
    return real(state, seats) | {seat: {"location": state.round.deal.location} for seat in late}


def the_old_phone_keeps_the_card(real, room, device):
    moved = [notice.seat for notice in room.notices if room.farewells.get(device) == notice.kind]
    return real(room, device) | ({"cards": game_view.own_cards(room.match, moved)} if moved else {})


def the_spies_get_each_others_card(real, state, seats):
    cards = real(state, seats)
    return cards | real(state, state.round.deal.spies) if any(card.spy for card in cards.values()) else cards


def only_a_false_claim_is_announced(real, room, seat):
    announced = real(room, seat)
    return room if seat in room.match.round.deal.spies else announced


def an_early_guess_is_refused_in_other_words_if_wrong(real, round_, seat, guessed, listed):
    if not isinstance(round_.phase, Guess) and guessed != round_.deal.location:
        raise Refused(RuleReason.NO_SUCH_LOCATION)
    return real(round_, seat, guessed, listed)


def a_no_resends_the_private_part(real, before, after):
    phase = after.match.round.phase
    return real(before, after) or (isinstance(phase, Accusation) and not all(phase.charge.ballots.values()))


def a_no_closes_the_vote(real, ballots, seats):
    return [] if False in ballots.values() else real(ballots, seats)


def the_server_wakes_sooner_once_the_spy_is_named(real, room):
    round_ = room.match.round
    named = isinstance(round_.phase, FinalVote) and set(round_.phase.suspects.values()) & {*round_.deal.spies}
    return real(room) - bool(named)


def a_right_guess_hurries_the_other_spy(real, round_, seat, guessed, listed):
    after = real(round_, seat, guessed, listed)
    if isinstance(after.phase, Guess) and guessed == round_.deal.location:
        return replace(after, phase=replace(after.phase, clock=Clock(50, after.phase.clock.started)))
    return after


def the_record_opens_a_round_at_its_deal(real, kept, before, after, pack):
    return [real(kept, before, after, pack), after.deals > before.deals and after.match.round.deal.location]


@pytest.mark.parametrize(
    ("leak", "module", "function", "secret", "seen_in"),
    [
        (the_location_is_marked_as_played_too_soon, match, "deal_round", location, "gets"),
        (the_roles_in_play_are_listed, game_view, "standing", roles, "gets"),
        (the_spy_is_listed_last, endings, "may_accuse", spy, "gets"),
        (the_host_gets_every_card, view, "private", spy, "gets"),
        (a_latecomer_gets_the_location, game_view, "own_cards", location, "gets"),
        (the_old_phone_keeps_the_card, view, "private", location, "gets"),
        (the_spies_get_each_others_card, game_view, "own_cards", other_spy, "gets"),
        (only_a_false_claim_is_announced, shared_phones, "claim", spy, "gets"),
        (an_early_guess_is_refused_in_other_words_if_wrong, endings, "guess", location, "refusal"),
        (a_no_resends_the_private_part, view, "private_may_differ", ballot, "gets"),
        (a_no_closes_the_vote, votes, "missing", ballot, "over"),
        (the_server_wakes_sooner_once_the_spy_is_named, referee, "next_deadline", final_ballot, "deadline"),
        (a_right_guess_hurries_the_other_spy, endings, "guess", guess, "gets"),
        (the_record_opens_a_round_at_its_deal, record, "extended", location, "gets"),
    ],
    ids=lambda value: getattr(value, "__name__", value).removeprefix("spyfall."),
)
def test_a_planted_leak_is_caught(monkeypatch, leak, module, function, secret, seen_in):
    real = getattr(module, function)
    monkeypatch.setattr(module, function, lambda *arguments: leak(real, *arguments))
    with pytest.raises(Leak, match=f"{seen_in} differs"):
        compare(secret)
