"""A room as this process serves it. Every command takes one path: advance, apply, save, then tell."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Mapping
from random import SystemRandom
from typing import Any

from spyfall.room import document, presence, referee
from spyfall.room.commands import AnyCommand
from spyfall.room.state import Device, Moment, Room
from spyfall.rules.pack import Pack
from spyfall.rules.refusal import Refused
from spyfall.server.audience import Audience
from spyfall.server.refusal import Trouble
from spyfall.server.shelf import Shelf
from spyfall.store.protocol import Conflict, Store, Unavailable

SAVE_BUDGET_SECONDS = 5
WAKE_AGAIN_SECONDS = 1

Change = Callable[[Room, Moment], Room]
Spawn = Callable[[Coroutine[Any, Any, None]], None]

rng = SystemRandom()


async def load_room(store: Store, code: str) -> tuple[int, Room]:
    saved = await store.load(code)
    if saved is None:
        raise Refused(Trouble.NO_SUCH_ROOM)
    try:
        return saved.version, document.decode(saved.document)
    except document.Damaged:
        raise Refused(Trouble.ROOM_DAMAGED) from None
    except document.FromNewerVersion:
        raise Refused(Trouble.ROOM_TOO_NEW) from None


class Table:
    def __init__(self, store: Store, shelf: Shelf, spawn: Spawn, version: int, room: Room) -> None:
        self.version = version
        self.room = room
        self.audience = Audience(room)
        self.last_used = time.monotonic()
        self._store = store
        self._shelf = shelf
        self._spawn = spawn
        self._lock = asyncio.Lock()
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = 0.0

    async def command(self, device: Device, command: AnyCommand, upload: Mapping[str, Pack] = {}) -> None:
        """Returns once the command is saved, or raises `Refused` or `Unavailable`."""
        await self._commit(
            lambda room, moment: referee.apply(room, device, command, moment),
            visitor=device,
            upload=upload if isinstance(command, referee.NEED_PACKS) else None,
        )

    async def refresh(self, visitor: Device | None = None) -> None:
        """Catch up with the store and the clock."""
        await self._commit(lambda room, _: room, visitor=visitor, reload=True)

    async def release(self, device: Device, last_heard: float) -> None:
        def unless_back(room: Room, _: Moment) -> Room:
            return room if device in self.audience.devices else presence.release(room, device, last_heard)

        await self._commit(unless_back)

    async def pack(self, pack_id: str) -> Pack:
        return await self._shelf.get(self.room.code, pack_id)

    def close(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    async def _commit(
        self,
        change: Change,
        *,
        visitor: Device | None = None,
        upload: Mapping[str, Pack] | None = None,
        reload: bool = False,
    ) -> None:
        self.last_used = started = time.monotonic()
        async with self._lock:
            # Other processes may be saving this room too. A fixed number of tries would lose ballots.
            while time.monotonic() - started < SAVE_BUDGET_SECONDS:
                if reload:
                    await self._reload()
                try:
                    return await self._attempt(change, visitor, upload)
                except Refused:
                    if reload:
                        raise
                    # The copy in memory may be behind: only the stored room can refuse.
                except Conflict:
                    await asyncio.sleep(rng.uniform(0, 0.005))
                finally:
                    self._set_alarm()
                reload = True
        raise Unavailable("the room is too busy")

    async def _attempt(
        self, change: Change, visitor: Device | None, upload: Mapping[str, Pack] | None
    ) -> None:
        packs = (
            {} if upload is None else {**{each: await self.pack(each) for each in self.room.packs}, **upload}
        )
        now = time.time()
        room = referee.advance(presence.renew(self.room, {*self.audience.devices, visitor or ""}, now), now)
        try:
            room = change(room, Moment(now, rng, packs))
        finally:  # A deadline that has passed is saved even if the command is refused.
            if room is not self.room:
                pack_changes = self._shelf.changes(self.room, room, packs)
                await self._store.save(room.code, self.version, document.encode(room), pack_changes)
                self._adopt(self.version + 1, room)

    async def _reload(self) -> None:
        version, room = await load_room(self._store, self.room.code)
        if version != self.version:
            self._adopt(version, room)

    def _adopt(self, version: int, room: Room) -> None:
        self.version, self.room = version, room
        self.audience.show(room)

    def _set_alarm(self, not_before: float = 0) -> None:
        due = (referee.next_deadline(self.room), presence.renewal_due(self.room, self.audience.devices))
        soonest = min((moment for moment in due if moment is not None), default=None)
        if soonest is None or (self._alarm and self._alarm_at <= soonest):
            return  # Waking early is harmless, and cheaper than moving the alarm with every command.
        self.close()
        self._alarm_at = soonest
        delay = max(soonest - time.time(), not_before, 0.005)
        self._alarm = asyncio.get_running_loop().call_later(delay, lambda: self._spawn(self._wake()))

    async def _wake(self) -> None:
        last_used = self.last_used
        try:
            await self.refresh()
        except Refused as refusal:
            self.audience.dismiss(refusal)
            return
        except Unavailable:
            pause = WAKE_AGAIN_SECONDS
        else:
            pause = 0
        self.last_used = last_used
        self._alarm = None
        self._set_alarm(not_before=pause)
