"""Hearing of other processes' saves, on a channel for each room, so that a process hears only of its own."""

import asyncio
from contextlib import suppress

from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from spyfall.store.protocol import Listener

PING_SECONDS = 5.0
RECONNECT_SECONDS = 0.25


class News:
    def __init__(self, redis: Redis, prefix: str, own_name: str) -> None:
        self._redis = redis
        self._prefix = prefix
        self._own_name = own_name.encode()
        self._followed: set[str] = set()
        self._unsettled: set[str] = set()  # Followed or unfollowed since Redis was last told.
        self._wanted = asyncio.Event()

    def follow(self, code: str) -> None:
        self._followed.add(code)
        self._unsettle(code)

    def unfollow(self, code: str) -> None:
        self._followed.discard(code)
        self._unsettle(code)

    async def listen(self, hear: Listener) -> None:
        while True:
            try:
                async with self._redis.pubsub() as channels, asyncio.TaskGroup() as both:
                    await channels.subscribe(self._prefix)  # No room's: it holds the connection open.
                    both.create_task(self._subscribe(channels))
                    both.create_task(self._read(channels, hear))
            except* (RedisError, OSError):
                await asyncio.sleep(RECONNECT_SECONDS)

    def _unsettle(self, code: str) -> None:
        self._unsettled.add(code)
        self._wanted.set()

    async def _subscribe(self, channels: PubSub) -> None:
        self._unsettled = set(self._followed)
        while True:
            codes, self._unsettled = self._unsettled, set()
            self._wanted.clear()
            joining, leaving = codes & self._followed, codes - self._followed
            if joining:
                await channels.subscribe(*(self._prefix + code for code in joining))
            if leaving:
                await channels.unsubscribe(*(self._prefix + code for code in leaving))
            if not codes:
                await channels.ping()
            with suppress(TimeoutError):
                async with asyncio.timeout(PING_SECONDS):
                    await self._wanted.wait()

    async def _read(self, channels: PubSub, hear: Listener) -> None:
        while message := await channels.get_message(timeout=PING_SECONDS * 3):
            if message["type"] == "subscribe":  # Whatever was published before this moment is lost.
                version = None
            elif message["type"] == "message":
                sender, _, number = message["data"].partition(b" ")
                if sender == self._own_name:
                    continue
                version = int(number) if number.isdigit() else None
            else:
                continue
            if code := message["channel"].decode().removeprefix(self._prefix):
                hear(code, version)
        raise ConnectionError("not even a ping was answered")
