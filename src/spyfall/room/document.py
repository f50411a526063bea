"""A room as it is stored. Changing the shape of `Room` means a new `FORMAT` and a migration here."""

import msgspec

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


def decode(document: bytes) -> Room:
    try:
        if _stamps.decode(document).format > FORMAT:
            raise FromNewerVersion
        return _rooms.decode(document)
    except (msgspec.DecodeError, ValueError, RecursionError):
        raise Damaged from None  # The cause would quote the document, secrets included, into a log.
