"""The measurements: many rooms at a steady rate, and the bytes of one room's match."""

import asyncio
import gc
import time
from collections.abc import Awaitable, Callable, Sequence
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from aiohttp import ClientSession, TCPConnector

from bench.load.processes import Running, Subject, cpu_seconds, running
from bench.load.rooms import PHONES, Action, GameRoom, RelayRoom

QUESTIONS_A_ROUND = 12  # An exchange every 40 s of an 8-minute round.
HEAD_START = 74  # Actions in two rounds. Each room is played this far at most before the measurement.
_ROOMS_AT_ONCE = 16


class Load(NamedTuple):
    actions_a_second: float
    cpu_microseconds: float
    redis_microseconds: float
    p50_milliseconds: float
    p99_milliseconds: float
    kilobytes_a_phone: float


class Traffic(NamedTuple):
    bytes_an_action: float
    first_question: int
    two_hundredth_question: int


async def measure_load(subject: Subject, count: int, rate: int, seconds: float) -> Load:
    rng = Random(1)

    async def get_going(room: RelayRoom) -> None:
        await room.open()
        for _ in range(rng.randrange(HEAD_START) if subject != "relay" else 1):
            await room.act()
        while not room.can_wait:
            await room.act()

    with running(subject) as up:
        async with _session(up) as session:
            (await session.get("/")).close()  # Answered once it has finished starting.
            empty = up.server.memory_info().rss
            rooms = [
                RelayRoom(session, number)
                if subject == "relay"
                else GameRoom(session, number, QUESTIONS_A_ROUND)
                for number in range(count)
            ]
            await _for_each(rooms, get_going)
            gc.collect()
            gc.disable()  # A pause in this process would be blamed on the server.
            await _play(rooms, rate, seconds / 2, rng)
            cpu, redis_cpu = cpu_seconds(up.server), cpu_seconds(up.redis)
            actions = await _play(rooms, rate, seconds, rng)
            cpu, redis_cpu = cpu_seconds(up.server) - cpu, cpu_seconds(up.redis) - redis_cpu
            grown = up.server.memory_info().rss - empty
            gc.enable()
            await _for_each(rooms, RelayRoom.close)
    percentiles = quantiles((action.seconds * 1000 for action in actions), n=100)
    return Load(
        len(actions) / seconds,
        cpu * 1e6 / len(actions),
        redis_cpu * 1e6 / len(actions),
        percentiles[49],
        percentiles[98],
        grown / 1000 / (count * PHONES),
    )


async def measure_traffic(subject: Subject) -> Traffic:
    with running(subject) as up:
        async with _session(up) as session:
            usual, endless = GameRoom(session, 1, QUESTIONS_A_ROUND), GameRoom(session, 2, 200)
            match = await _play_until(usual, "over")
            asked = [action.size for action in await _play_until(endless, "result") if action.kind == "ask"]
    return Traffic(fmean(action.size for action in match), asked[0], asked[199])


def _session(up: Running) -> ClientSession:
    return ClientSession(up.url, connector=TCPConnector(limit=0))


async def _play_until(room: GameRoom, phase: str) -> list[Action]:
    await room.open()
    actions = []
    while room.players.view["phase"] != phase:
        actions.append(await room.act())
    await room.close()
    return actions


async def _for_each(rooms: Sequence[RelayRoom], work: Callable[[RelayRoom], Awaitable[None]]) -> None:
    waiting = iter(rooms)

    async def worker() -> None:
        for room in waiting:
            await work(room)

    await asyncio.gather(*(worker() for _ in range(_ROOMS_AT_ONCE)))


async def _play(rooms: Sequence[RelayRoom], rate: int, seconds: float, rng: Random) -> list[Action]:
    """Taps arrive at random, in random rooms, whether or not the server is keeping up with earlier ones."""
    idle, actions = list(rooms), []

    async def tap(room: RelayRoom) -> None:
        actions.append(await room.act())
        idle.append(room)

    due = start = time.perf_counter()
    async with asyncio.TaskGroup() as taps:
        while (due := due + rng.expovariate(rate)) < start + seconds:
            if (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            if idle:
                taps.create_task(tap(idle.pop(rng.randrange(len(idle)))))
    return actions
