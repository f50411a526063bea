"""What went wrong with a pack, as a value that can be worded in either language."""

from msgspec import Struct

from spyfall.packs.limits import MAX_WARNINGS
from spyfall.packs.sentences import AT_LINE, SENTENCES
from spyfall.packs.text import excerpt


class Problem(Struct, frozen=True):
    """`code` is a key of SENTENCES. `line` counts from 1, and is the row in a spreadsheet."""

    code: str
    line: int | None = None
    detail: str = ""
    limit: int = 0

    def __post_init__(self) -> None:
        if self.code not in SENTENCES:
            raise KeyError(self.code)

    def sentence(self, language: str) -> str:
        text = SENTENCES[self.code][language].format(detail=excerpt(self.detail), limit=self.limit)
        return text if self.line is None else AT_LINE[language].format(line=self.line, text=text)


def abridged(warnings: list[Problem]) -> tuple[Problem, ...]:
    shown, rest = warnings[:MAX_WARNINGS], warnings[MAX_WARNINGS:]
    return (*shown, Problem("more_warnings", detail=str(len(rest)))) if rest else tuple(shown)


class PackError(Exception):
    def __init__(self, problem: Problem) -> None:
        # The problem is the only argument, so that the error survives the trip from a worker process.
        super().__init__(problem)
        self.problem = problem

    def __str__(self) -> str:
        return self.problem.sentence("en")


class Unreadable(PackError):
    """The file gives no pack."""


class Unprintable(PackError):
    """The pack gives no decks."""
