"""What the server needs from a store. A store keeps bytes and knows nothing of the game."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

IDLE_SECONDS = 24 * 60 * 60


class Saved(NamedTuple):
    version: int
    document: bytes


class Conflict(Exception):
    """Someone else saved the room first."""


class Unavailable(Exception):
    """The store is down, locked or full. Trying again later is safe."""


class Store(Protocol):
    async def load(self, code: str) -> Saved | None:
        """None if there is no such room, or it has not been saved for `IDLE_SECONDS`."""

    async def save(self, code: str, version: int, document: bytes, packs: Mapping[str, bytes | None]) -> None:
        """Write `version + 1` if the room is still at `version` (0 for a new one), or raise `Conflict`.

        In the same atomic step, store each of `packs` beside the room, or delete it if it is None.
        """

    async def load_pack(self, code: str, pack: str) -> bytes | None: ...

    async def check(self) -> None:
        """Raise `Unavailable` unless a save would work now."""

    async def close(self) -> None: ...
