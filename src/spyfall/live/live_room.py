"""A room as this process serves it. Every command takes one path: advance, apply, save, then tell."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

from spyfall.live import records
from spyfall.live.alarm import Alarm
from spyfall.live.bot_driver import BotDriver
from spyfall.live.cards import padded_private
from spyfall.live.pack_cache import PackCache
from spyfall.live.refusals import ServerReason
from spyfall.live.services import Services
from spyfall.live.watchers import Watcher, Watchers
from spyfall.room import document, presence, referee, view
from spyfall.room.commands import AnyCommand
from spyfall.room.state import Device, Moment, Room
from spyfall.rules.pack import Pack
from spyfall.rules.refusal import Refused
from spyfall.rules.view import View
from spyfall.store.protocol import Conflict, Store, Unavailable

SAVE_BUDGET_SECONDS = 5
WAKE_AGAIN_SECONDS = 1

Change = Callable[[Room, Moment], Room]


class Snapshot(NamedTuple):
    version: int
    room: Room
    card_bytes: int = 0


async def load_room(store: Store, packs: PackCache, code: str) -> Snapshot:
    """A room that cannot be read is refused, and left as it is."""
    saved = await store.load(code)
    if saved is None:
        raise Refused(ServerReason.NO_SUCH_ROOM)
    try:
        room = document.decode(saved.document)
        view.public(room)  # Well-formed is not enough: its seats must agree with each other.
    except (document.Damaged, LookupError):
        raise Refused(ServerReason.ROOM_DAMAGED) from None
    except document.FromNewerVersion:
        raise Refused(ServerReason.ROOM_TOO_NEW) from None
    if room.code != code:
        raise Refused(ServerReason.ROOM_DAMAGED)
    return Snapshot(saved.version, room, await packs.card_bytes(room))


class LiveRoom:
    def __init__(self, services: Services, packs: PackCache, saved: Snapshot) -> None:
        self.version, self.room, self._card_bytes = saved
        self.watchers = Watchers(self.room)
        self.last_used = services.clock.now()
        self.closed = False
        self._services = services
        self._clock = services.clock
        self._packs = packs
        self._encoder = document.Encoder()
        self._deadline = referee.next_deadline(self.room)
        self._lock = asyncio.Lock()
        self._alarm = Alarm(services.clock, self._wake)
        self._catching_up = False
        self._bots = BotDriver(self, services)
        self._bots.notice(self.room)

    async def command(self, device: Device, command: AnyCommand, upload: Mapping[str, Pack] = {}) -> None:
        """The one entrance. Returns once the command is saved, or raises `Refused` or `Unavailable`."""
        started = time.perf_counter()
        await self._commit(
            lambda room, moment: referee.apply(room, device, command, moment),
            visitor=device,
            upload=upload if isinstance(command, referee.NEED_PACKS) else None,
        )
        self._services.command_took(time.perf_counter() - started)

    def view(self, device: Device | None, language: str) -> View:
        """To be sent with `messages.encode`, and uncompressed, or its length would tell the card."""
        private = padded_private(self.room, device, language, self._card_bytes)
        return view.view(self.room, None, self._clock.now()) | private

    async def refresh(self, visitor: Device | None = None) -> None:
        """Catch up with the store and the clock. While the store is away, the room stays as it was saved."""
        with suppress(Unavailable):
            await self._commit(lambda room, _: room, visitor=visitor, reload=True)

    async def release(self, device: Device, silent_for: float = 0) -> None:
        """If the device is on another process, that one hears of this and renews within the grace."""

        def unless_back(room: Room, moment: Moment) -> Room:
            if device in self.watchers.devices:
                return room
            return presence.release(room, device, moment.now, silent_for=silent_for)

        async with self._services.chores:
            await self._commit(unless_back)

    async def pack(self, pack_id: str) -> Pack:
        return await self._packs.get(self.room.code, pack_id)

    def admit(self, watcher: Watcher) -> None:
        self.watchers.admit(watcher)
        self._set_alarm()

    def stop_watching(self, watcher: Watcher, *, gone: bool, silent_for: float = 0) -> None:
        self.watchers.remove(watcher)
        self.last_used = self._clock.now()
        if gone and not self.closed and watcher.device in self.room.presence:
            self._services.tasks.spawn(self.release(watcher.device, silent_for))

    def catch_up(self) -> None:
        """`refresh` in the background. However often it is asked for, one waits at a time."""

        async def in_turn() -> None:
            async with self._lock:
                pass  # Waiting for this room must not use up another room's turn.
            async with self._services.chores:
                self._catching_up = False
                await self.refresh()

        if not self._catching_up and not self.closed:
            self._catching_up = True
            self._services.tasks.spawn(in_turn())

    def close(self) -> None:
        self.closed = True
        self._alarm.cancel()

    async def _commit(
        self,
        change: Change,
        *,
        visitor: Device | None = None,
        upload: Mapping[str, Pack] | None = None,
        reload: bool = False,
    ) -> None:
        give_up_at = time.monotonic() + SAVE_BUDGET_SECONDS
        not_before = 0.0
        try:
            if reload or self._lock.locked():  # During an outage, fail without waiting for a turn.
                await self._clock.confirmed_now()
            async with self._lock:
                # Other processes may be saving this room too. A fixed number of tries would lose ballots.
                while time.monotonic() < give_up_at:
                    if reload:
                        await self._reload()
                    try:
                        return await self._attempt(change, visitor, upload)
                    except Refused:
                        if reload:
                            raise
                        # The copy in memory may be behind: only the stored room can refuse.
                    except Conflict:
                        await asyncio.sleep(self._services.rng.uniform(0, 0.005))
                    reload = True
            raise Unavailable("a room waited too long for its turn")
        except Unavailable:
            not_before = self._clock.now() + WAKE_AGAIN_SECONDS
            raise
        finally:
            self._set_alarm(not_before)

    async def _attempt(
        self, change: Change, visitor: Device | None, upload: Mapping[str, Pack] | None
    ) -> None:
        packs = (
            {} if upload is None else {**{each: await self.pack(each) for each in self.room.packs}, **upload}
        )
        now = await self._clock.confirmed_now()
        room = self._after_outages()
        may_be_due = room is not self.room or (self._deadline is not None and self._deadline <= now)
        room = self._with_leases_renewed(room, visitor, now)
        room = advanced = referee.advance(room, now) if may_be_due else room
        try:
            room = change(room, Moment(now, self._services.rng, packs))
        finally:  # A deadline that has passed is saved even if the command is refused.
            if room is not self.room:
                store, card_bytes = self._services.store, self._card_bytes
                attachments = self._packs.changes(self.room, room, packs)
                if room.step != self.room.step:  # Nothing else ends a round, or puts another pack in play.
                    attachments |= await records.changes(store, self._packs, self.room, advanced, room)
                    card_bytes = await self._packs.card_bytes(room)
                await store.save(room.code, self.version, self._encoder.encode(room), attachments)
                self._adopt(self.version + 1, room, card_bytes)

    def _after_outages(self) -> Room:
        room, outages = self.room, self._clock.outages
        if outages and outages[-1].until > room.back_at:
            for outage in outages:
                room = referee.after_outage(room, *outage)
        return room

    def _with_leases_renewed(self, room: Room, visitor: Device | None, now: float) -> Room:
        early = presence.RENEW_EARLY_SECONDS if visitor in room.presence else 0
        devices, due = self.watchers.devices, self.watchers.renewal_due
        if visitor in devices and due is not None and now < due - early:
            return room  # As `renew` would find, by going through them all.
        return presence.renew(room, {*devices, visitor or ""}, now, early=early)

    async def _reload(self) -> None:
        try:
            saved = await load_room(self._services.store, self._packs, self.room.code)
        except Refused as refusal:
            self.close()
            self.watchers.dismiss(refusal)
            raise
        # A store that came back from a backup can reach the same version with another room.
        if saved.version != self.version or saved.room != self.room:
            if saved.version <= self.version:
                self._clock.doubt()
            self._adopt(*saved)

    def _adopt(self, version: int, room: Room, card_bytes: int) -> None:
        self.version, self.room, self._card_bytes = version, room, card_bytes
        self._deadline = referee.next_deadline(room)
        self.watchers.show(room, card_bytes, self._clock.now())
        self._bots.notice(room)

    def _next_due(self) -> float | None:
        deadline, renewal = self._deadline, self.watchers.renewal_due
        return min(deadline, renewal) if deadline and renewal else deadline or renewal

    def _set_alarm(self, not_before: float = 0) -> None:
        if not self.closed and (due := self._next_due()) is not None:
            self._alarm.set(max(due, not_before))

    def _wake(self) -> None:
        if (due := self._next_due()) is None:
            return
        if due <= self._clock.now():
            self.catch_up()
        else:
            self._alarm.set(due)
