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
    RESTARTING = auto()
    SERVER_ERROR = auto()
    SOCKET_EXPECTED = auto()
    TOO_DEEP = auto()
    TOO_SLOW = auto()
    TOO_FAST = auto()
    TOO_MANY_ROOMS = auto()
    TOO_MANY_WRONG_CODES = auto()
    TOO_MANY_CONNECTIONS = auto()
    TOO_MANY_SPECTATORS = auto()
    SERVER_FULL = auto()
    NO_SUCH_PACK = auto()
    PACKS_BUSY = auto()
    PACK_TOO_SLOW = auto()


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
        Trouble.SOCKET_EXPECTED,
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
    404: (Trouble.NO_SUCH_ROOM, Trouble.NO_SUCH_ROUTE, Trouble.NO_SUCH_PACK),
    405: (Trouble.WRONG_METHOD,),
    408: (Trouble.TOO_SLOW,),
    410: (Trouble.ROOM_DAMAGED,),
    413: (Trouble.TOO_LARGE, Trouble.TOO_DEEP, Objection.TEXT_TOO_LONG, Reason.TRANSCRIPT_FULL),
    422: (Trouble.PACK_TOO_SLOW,),
    429: (
        Trouble.TOO_FAST,
        Trouble.TOO_MANY_ROOMS,
        Trouble.TOO_MANY_WRONG_CODES,
        Trouble.TOO_MANY_CONNECTIONS,
        Trouble.TOO_MANY_SPECTATORS,
        Trouble.SERVER_FULL,
    ),
    500: (Trouble.SERVER_ERROR,),
    503: (Trouble.STORE_UNAVAILABLE, Trouble.RESTARTING, Trouble.PACKS_BUSY),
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
