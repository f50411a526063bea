"""Counts of what this process has done, in Prometheus's text format. None names a room or a player."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate

_BOUNDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5)


class Metrics:
    def __init__(self) -> None:
        self.rooms_made = 0
        self.refusals: Counter[str] = Counter()
        self._commands = [0] * (len(_BOUNDS) + 1)
        self._command_seconds = 0.0

    def command_took(self, seconds: float) -> None:
        self._commands[bisect_left(_BOUNDS, seconds)] += 1
        self._command_seconds += seconds

    def lines(self) -> Iterator[str]:
        yield from single("spyfall_rooms_made_total", "counter", "Rooms made.", self.rooms_made)
        refusals = ((f'{{code="{code}"}}', count) for code, count in sorted(self.refusals.items()))
        yield from family("spyfall_refusals_total", "counter", "Refusals sent.", refusals)
        buckets = zip((*_BOUNDS, "+Inf"), accumulate(self._commands), strict=True)
        yield from family(
            "spyfall_command_seconds",
            "histogram",
            "From reading a command to having saved it and told the room.",
            [
                *((f'_bucket{{le="{bound}"}}', count) for bound, count in buckets),
                ("_sum", self._command_seconds),
                ("_count", sum(self._commands)),
            ],
        )


def family(name: str, kind: str, meaning: str, samples: Iterable[tuple[str, float]]) -> Iterator[str]:
    yield f"# HELP {name} {meaning}\n# TYPE {name} {kind}\n"
    yield from (f"{name}{suffix} {value}\n" for suffix, value in samples)


def single(name: str, kind: str, meaning: str, value: float) -> Iterator[str]:
    return family(name, kind, meaning, [("", value)])
