"""`spyfall simulate`."""

import json
import sys
from collections import Counter
from collections.abc import Iterable
from random import Random, randrange
from typing import TYPE_CHECKING, Annotated, TypedDict

import typer

from spyfall.room.state import BotLevel
from spyfall.rules.score import POINTS, Ending
from spyfall.rules.settings import MAX_PLAYERS, MIN_PLAYERS

if TYPE_CHECKING:
    from spyfall.bots.simulation import Played

_STORIES = {
    Ending.SPY_CAUGHT: "Spy caught by an accusation",
    Ending.SPY_CAUGHT_AT_TIME: "Spy caught in the final vote",
    Ending.WRONG_GUESS: "Spy guessed wrong",
    Ending.RIGHT_GUESS: "Spy guessed right",
    Ending.INNOCENT_CONVICTED: "Innocent convicted by an accusation",
    Ending.INNOCENT_CONVICTED_AT_TIME: "Innocent convicted in the final vote",
    Ending.NO_VERDICT: "No verdict at time",
}


class Tally(TypedDict):
    rounds: int
    endings: dict[Ending, int]
    spy_wins: int
    illegal_moves: int
    mean_questions: float
    mean_seconds: float


def simulate(
    players: Annotated[int, typer.Option(min=MIN_PLAYERS, max=MAX_PLAYERS, help="Bots at the table.")] = 5,
    rounds: Annotated[int, typer.Option(min=1, help="Rounds to play.")] = 400,
    seed: Annotated[int | None, typer.Option(help="The same seed plays the same rounds.")] = None,
    level: Annotated[BotLevel, typer.Option(case_sensitive=False, help="How well they play.")] = "normal",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Have bots play each other, and count how the rounds end."""
    # Imported here so that the other commands start without them.
    from rich.console import Console
    from rich.progress import track

    from spyfall.bots import simulation

    seed = randrange(1_000_000) if seed is None else seed
    played = simulation.simulate(simulation.table_of_bots(players, level), rounds, Random(seed))
    if sys.stderr.isatty():
        played = iter(track(played, "Playing", rounds, console=Console(stderr=True), transient=True))
    tally = _tally(played)
    if as_json:
        print(json.dumps({**tally, "players": players, "level": level, "seed": seed}))
    else:
        print(f"Rounds: {rounds}. Bots: {players}, level {level}. Seed: {seed}.\n\n{_table(tally)}")


def _tally(rounds: Iterable["Played"]) -> Tally:
    endings = Counter[Ending]()
    illegal_moves, questions, seconds = 0, 0, 0.0
    for played in rounds:
        endings[played.result.ending] += 1
        illegal_moves += played.illegal_moves
        questions += sum(line.kind == "question" for line in played.round.transcript)
        seconds += played.seconds
    return Tally(
        rounds=endings.total(),
        endings={ending: endings[ending] for ending in _STORIES},
        spy_wins=sum(count for ending, count in endings.items() if _spy_wins(ending)),
        illegal_moves=illegal_moves,
        mean_questions=round(questions / endings.total(), 1),
        mean_seconds=round(seconds / endings.total(), 1),
    )


def _spy_wins(ending: Ending) -> bool:
    for_spy, _ = POINTS[ending]
    return for_spy > 0


def _table(tally: Tally) -> str:
    def row(label: str, count: int) -> str:
        return f"{label:<40}{count:>8}{count / tally['rounds']:>9.1%}"

    lines = [f"{'Ending':<40}{'Rounds':>8}{'Share':>9}"]
    for side, spy in (("The table wins", False), ("The spy wins", True)):
        counts = {ending: count for ending, count in tally["endings"].items() if _spy_wins(ending) == spy}
        lines.append(row(side, sum(counts.values())))
        lines += [row(f"  {_STORIES[ending]}", count) for ending, count in counts.items()]
    mean = f"A round takes {tally['mean_questions']} questions and {tally['mean_seconds']:.0f} s on average."
    return "\n".join([*lines, "", f"{mean} Illegal moves: {tally['illegal_moves']}."])
