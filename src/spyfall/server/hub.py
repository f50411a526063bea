"""All the rooms that this process is serving."""

import asyncio
import itertools
import logging
import re
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from spyfall.room import document, presence, seating
from spyfall.room.codes import draw_code
from spyfall.room.state import Device, Room
from spyfall.rules.refusal import Refused
from spyfall.server.audience import Watcher
from spyfall.server.refusal import Trouble
from spyfall.server.shelf import Shelf
from spyfall.server.table import Table, load_room, rng
from spyfall.store.protocol import Conflict, Store, Unavailable

# A phone that only makes HTTP requests is watching too, for as long as its lease lasts.
LINGER_SECONDS = presence.LEASE_SECONDS + 5

_CODE = re.compile(r"[A-Za-z]{4,12}")
_log = logging.getLogger("spyfall")


class Hub:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.tables: dict[str, Table] = {}
        self._shelf = Shelf(store)
        self._tasks: set[asyncio.Task[None]] = set()
        self.spawn(self._clear_idle_tables())

    async def create(self, device: Device, host_name: str | None) -> Table:
        """With no name the room opens empty, for a TV, and the first to join is its host."""
        for collisions in itertools.count():
            room = Room(code=draw_code(rng, collisions))
            if host_name is not None:
                room = seating.join(room, device, host_name, time.time())
            with suppress(Conflict):
                await self.store.save(room.code, 0, document.encode(room), {})
                break
        return self._set_table(1, room)

    async def table(self, typed_code: str) -> Table:
        if not _CODE.fullmatch(typed_code):
            raise Refused(Trouble.NO_SUCH_ROOM)
        code = typed_code.upper()
        if code not in self.tables:
            version, room = await load_room(self.store, code)
            if code not in self.tables:  # Another request may have set it while this one was loading.
                self._set_table(version, room)
        return self.tables[code]

    def stop_watching(self, table: Table, watcher: Watcher, last_heard: float) -> None:
        async def release() -> None:
            with suppress(Refused, Unavailable):  # The lease runs out by itself.
                await table.release(watcher.device, last_heard)

        table.audience.remove(watcher)
        self.spawn(release())

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def close(self) -> None:
        for table in self.tables.values():
            table.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _set_table(self, version: int, room: Room) -> Table:
        table = self.tables[room.code] = Table(self.store, self._shelf, self.spawn, version, room)
        return table

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            _log.error("A background task failed.", exc_info=task.exception())

    async def _clear_idle_tables(self) -> None:
        while True:
            await asyncio.sleep(LINGER_SECONDS / 3)
            for code, table in list(self.tables.items()):
                if not table.audience.devices and time.monotonic() - table.last_used > LINGER_SECONDS:
                    self.tables.pop(code).close()
