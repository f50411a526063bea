"""Refusals as a device receives them: a status, a code, and a sentence in the player's language."""

import tomllib
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from typing import Literal

from spyfall.room.refusal import Objection
from spyfall.rules.refusal import Reason, Refused

Language = Literal["es", "en"]


class Trouble(StrEnum):
    BAD_TOKEN = auto()
    NO_SUCH_ROOM = auto()
    NO_SUCH_ROUTE = auto()
    WRONG_METHOD = auto()
    TOO_LARGE = auto()
    ROOM_DAMAGED = auto()
    ROOM_TOO_NEW = auto()
    STORE_UNAVAILABLE = auto()


# Any other refusal is a 409: the request was understood, but not with the room as it is.
_STATUSES: dict[int, tuple[StrEnum, ...]] = {
    400: (
        Objection.MALFORMED,
        Objection.NAME_EMPTY,
        Objection.NAME_TOO_LONG,
        Objection.BAD_CHARACTERS,
        Objection.BAD_LINK,
        Objection.SEAT_NEEDED,
        Reason.BAD_ROUNDS,
        Reason.BAD_SECONDS,
        Reason.TEXT_NEEDED,
    ),
    401: (Trouble.BAD_TOKEN,),
    403: (
        Objection.NO_SEAT,
        Objection.NOT_YOUR_SEAT,
        Objection.HOST_ONLY,
        Objection.ROOM_LOCKED,
        Objection.BOTS_ONLY,
        Objection.NOT_YOURS_TO_APPROVE,
    ),
    404: (Trouble.NO_SUCH_ROOM, Trouble.NO_SUCH_ROUTE),
    405: (Trouble.WRONG_METHOD,),
    410: (Trouble.ROOM_DAMAGED,),
    413: (Trouble.TOO_LARGE, Objection.TEXT_TOO_LONG, Reason.TRANSCRIPT_FULL),
    503: (Trouble.STORE_UNAVAILABLE,),
}
_STATUS_OF = {reason: status for status, reasons in _STATUSES.items() for reason in reasons}


def status_of(refusal: Refused) -> int:
    return _STATUS_OF.get(refusal.reason, 409)


def explain(refusal: Refused, language: Language) -> dict[str, str]:
    sentence = sentences()[refusal.reason][language]
    return {"code": refusal.reason.value, "message": sentence.format_map(refusal.details)}


def preferred_language(wishes: str) -> Language:
    """The first of our languages in a list such as `Accept-Language`; Spanish otherwise."""
    for wish in wishes.lower().split(","):
        match wish.strip()[:2]:
            case "es":
                return "es"
            case "en":
                return "en"
            case _:
                pass
    return "es"


@cache
def sentences() -> dict[str, dict[Language, str]]:
    return tomllib.loads((files("spyfall.server") / "refusals.toml").read_text(encoding="utf-8"))
