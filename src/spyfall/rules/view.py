"""What may be seen of a match. It is built field by field: whatever is not named here stays secret."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from spyfall.rules import endings, turns, votes
from spyfall.rules.clock import Clock
from spyfall.rules.deal import Card
from spyfall.rules.match import Match
from spyfall.rules.phases import Accusation, Cards, FinalVote, Guess, Questions, Result, Round
from spyfall.rules.score import points
from spyfall.rules.settings import MAX_PLAYERS, Seat

View = dict[str, Any]

_NO_ROUND: View = {
    "round": None,
    "turn": None,
    "waiting_for": (),
    "may_accuse": (),
    "accusation": None,
    "revealed": (),
    "failed_votes": (),
    "transcript": (),
    "result": None,
}


class Clocks(Struct, frozen=True):
    """The round's clock, and the countdown of the vote or guess that has stopped it."""

    clock: Clock | None = None
    countdown: Clock | None = None

    def at(self, now: float) -> View:
        # Time left, not a time of day: a phone's own clock may be minutes off.
        return {
            name: clock and {"left": round(clock.left(now), 2), "running": clock.running}
            for name, clock in asdict(self).items()
        }


def own_cards(match: Match, seats: Iterable[Seat]) -> dict[Seat, Card]:
    cards = match.round.deal.cards if match.round else {}
    return {seat: cards[seat] for seat in seats if seat in cards}


def standing(match: Match) -> View:
    """What stays as it is while a phase lasts, and a blank for each field that `moves` may fill."""
    return {
        "phase": match.phase,
        "settings": match.settings,
        "house": match.house,
        "spies": match.house.spies_among(len(match.scores)),
        "played": match.played,
        "winners": match.winners,
        "standings": None if match.final_scores is None else _standings(match.final_scores),
        "rounds_to_deal": match.rounds_to_deal,
        "seats_free": MAX_PLAYERS - len(match.scores),
        **_NO_ROUND,
        **(_round(match.round) if match.round else {}),
    }


def moves(match: Match) -> View:
    return {"transcript": match.round.transcript, **_phase(match.round)} if match.round else {}


def clocks(match: Match) -> Clocks:
    match match.round and match.round.phase:
        case Cards():
            return Clocks(Clock(match.settings.seconds))
        case Questions(clock=clock):
            return Clocks(clock)
        case (
            Accusation(clock=countdown, interrupted=questions) | Guess(clock=countdown, interrupted=questions)
        ):
            return Clocks(questions.clock, countdown)
        case FinalVote(clock=countdown):
            return Clocks(Clock(0), countdown)
        case _:
            return Clocks()


def _standings(scores: dict[Seat, int]) -> list[View]:
    """Best first. Those who are level share a rank."""
    return [
        {"id": seat, "score": score, "rank": 1 + sum(other > score for other in scores.values())}
        for seat, score in sorted(scores.items(), key=lambda entry: -entry[1])
    ]


def _round(round_: Round) -> View:
    return {
        "round": {
            "number": round_.number,
            "seats": round_.seats,
            "opener": round_.opener,
            "spies": round_.spy_count,
            "votes_needed": round_.votes_needed,
        },
        "failed_votes": round_.failed_votes,
    }


def _phase(round_: Round) -> View:
    seats = round_.seats
    match round_.phase:
        case Cards(ready=ready):
            waiting = [seat for seat in seats if seat not in ready]
            return {"turn": _turn(turns.Turn(round_.opener), seats), "waiting_for": waiting}
        case Questions(turn=turn, stuck_at=stuck_at):
            return {
                "turn": _turn(turn, seats) | {"stuck_at": round(stuck_at, 2)},
                "may_accuse": endings.may_accuse(round_),
            }
        case Accusation(charge=charge, interrupted=questions):
            return {
                "turn": _turn(questions.turn, seats),
                "accusation": {"accuser": charge.accuser, "accused": charge.accused},
                "waiting_for": votes.missing(charge.ballots, seats),
            }
        case Guess(revealed=first, guesses=guesses):
            # A second spy has to guess too, so one reveal shows both; who stopped the game comes first.
            spies = sorted(round_.deal.spies, key=lambda spy: spy != first)
            return {"revealed": spies, "waiting_for": votes.missing(guesses, spies)}
        case FinalVote(suspects=suspects):
            return {"waiting_for": votes.missing(suspects, seats)}
        case Result() as result:
            return {"result": _result(round_, result)}


def _turn(turn: turns.Turn, seats: tuple[Seat, ...]) -> View:
    return {"asker": turn.asker, "target": turn.target, "may_ask": turns.next_targets(turn, seats)}


def _result(round_: Round, result: Result) -> View:
    return {
        "ending": result.ending,
        "spies": round_.deal.spies,
        "location": round_.deal.location,
        "cards": round_.deal.cards,
        "points": {seat: points(result.awards, seat) for seat in round_.seats},
        "awards": result.awards,
        "convicted": result.convicted,
        "charge": result.charge,
        "suspects": result.suspects,
        "guesses": result.guesses,
    }
