"""Every open socket and waiting poll in this process. One check for all costs less than a timer each."""

import asyncio
import time
from collections import Counter
from typing import Protocol

from aiohttp import web

from spyfall.live.refusals import ServerReason
from spyfall.rules.refusal import Refused
from spyfall.server import limits

CHECK_SECONDS = 2.0
_CHECKED_AT_ONCE = 200


class Connection(Protocol):
    kind: str
    check_at: float  # On the monotonic clock.

    def check(self, now: float) -> None:
        """Find out whether the device is still there, and end if it is not."""

    def dismiss(self, refusal: Refused) -> None: ...


class Connections:
    def __init__(self, *, limited: bool) -> None:
        self.closing = False
        self._limited = limited
        self._all: dict[Connection, str] = {}  # With its address.
        self._by_address: Counter[str] = Counter()

    def add(self, connection: Connection, address: str) -> None:
        if self.closing:
            raise Refused(ServerReason.RESTARTING)
        if self._limited and self._by_address[address] >= limits.CONNECTIONS_PER_ADDRESS:
            raise Refused(ServerReason.TOO_MANY_CONNECTIONS)
        self._all[connection] = address
        self._by_address[address] += 1

    def discard(self, connection: Connection) -> None:
        if (address := self._all.pop(connection, None)) is not None:
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    def count(self) -> int:
        return len(self._all)

    def kinds(self) -> Counter[str]:
        return Counter(connection.kind for connection in self._all)

    def dismiss_all(self) -> None:
        self.closing = True
        for connection in list(self._all):
            connection.dismiss(Refused(ServerReason.RESTARTING))

    async def check_liveness(self) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            now = time.monotonic()
            for number, connection in enumerate([each for each in self._all if each.check_at <= now], 1):
                if connection.check_at <= now:  # It may have been heard during a pause.
                    connection.check(now)
                if number % _CHECKED_AT_ONCE == 0:
                    await asyncio.sleep(0.005)  # After a restart, all the sockets fall due together.


CONNECTIONS = web.AppKey("connections", Connections)
