"""Collecting garbage without holding up the rooms.

Python makes a full collection whenever the heap has grown by a quarter. With 12,000 sockets it takes a
second and frees nothing. It also counts only net growth, so while rooms merely replace their states the
young objects pile up, until collecting just those takes a fifth of a second. The structs that every
command replaces hold no cycles, and say `gc=False` so that they are not walked.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

YOUNG_SECONDS = 0.25
_YOUNG_PER_LOOK = 40  # Measuring the heap takes a few milliseconds.
_NEVER = 2**31 - 1
_EMPTY_SERVER = 1000  # It holds about as many objects as this many connections do.


async def collect_when_worth_it(connections: Callable[[], int]) -> None:
    """A full collection is worth it when the heap has doubled, beyond what more connections account for."""

    def heap_per_connection() -> float:
        return sys.getallocatedblocks() / (_EMPTY_SERVER + connections())

    gc.collect()
    gc.freeze()
    gc.set_threshold(5000, 1, _NEVER)
    usual = heap_per_connection()
    while True:
        for _ in range(_YOUNG_PER_LOOK):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
        if heap_per_connection() > 2 * usual:
            gc.collect()
            usual = heap_per_connection()
