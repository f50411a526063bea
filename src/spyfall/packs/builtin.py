"""The locations and the ideas for questions that ship with the game."""

from functools import cache
from importlib.resources import files

import msgspec

from spyfall.rules.pack import Pack

_DATA = files("spyfall.packs") / "data"


@cache
def builtin_pack() -> Pack:
    return msgspec.json.decode((_DATA / "locations.json").read_bytes(), type=Pack)


@cache
def question_ideas(language: str) -> tuple[str, ...]:
    ideas = msgspec.json.decode((_DATA / "ideas.json").read_bytes(), type=list[dict[str, str]])
    return tuple(idea[language] for idea in ideas)
