"""A room as it is stored. Changing the shape of `Room` means a new `FORMAT` and a migration here."""

from typing import Any

import msgspec
from msgspec.structs import replace

from spyfall.room import faces
from spyfall.room.state import FORMAT, Room


class Damaged(Exception):
    pass


class FromNewerVersion(Exception):
    pass


class _Stamp(msgspec.Struct):
    format: int


_encoder = msgspec.json.Encoder()
_stamps = msgspec.json.Decoder(_Stamp)
_rooms = msgspec.json.Decoder(Room)


def encode(room: Room) -> bytes:
    return _encoder.encode(room)


class Encoder:
    """For one room's saves. The large parts that moves leave alone, such as the deal, are encoded once."""

    def __init__(self) -> None:
        self._parts: dict[str, tuple[object, msgspec.Raw]] = {}

    def encode(self, room: Room) -> bytes:
        if (round_ := room.match.round) is None:
            return encode(room)
        match = replace(room.match, round=replace(round_, deal=self._once("deal", round_.deal)))
        players, events = self._once("players", room.players), self._once("events", room.events)
        return encode(replace(room, match=match, players=players, events=events))

    def _once(self, name: str, part: object) -> Any:
        kept = self._parts.get(name)
        if kept is None or kept[0] is not part:
            kept = self._parts[name] = part, msgspec.Raw(_encoder.encode(part))
        return kept[1]


def decode(document: bytes) -> Room:
    try:
        if _stamps.decode(document).format > FORMAT:
            raise FromNewerVersion
        room = faces.hand_out(_rooms.decode(document))
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise Damaged from None  # The cause would quote the document, secrets included, into a log.
    return _from_format_1(room) if room.format == 1 else room


def _from_format_1(room: Room) -> Room:
    """It kept no final scores but the present ones. All else that it lacks has a default."""
    final_scores = None if room.match.winners is None else room.match.scores
    return replace(room, format=2, match=replace(room.match, final_scores=final_scores))
