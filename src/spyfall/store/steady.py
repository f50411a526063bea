"""Time that a step of the machine's clock leaves alone."""

import time
from collections.abc import Callable
from functools import partial

# It runs while the machine sleeps, as `time.monotonic` does only on Windows.
_KIND = getattr(time, "CLOCK_BOOTTIME", None) or getattr(time, "CLOCK_MONOTONIC", None)
steady_time: Callable[[], float] = time.monotonic if _KIND is None else partial(time.clock_gettime, _KIND)


class TimeOfDay:
    """It takes a leap forward only when told to, so that what was dated before can be moved along first."""

    def __init__(self) -> None:
        self.accept_leap()

    def now(self) -> float:
        return min(time.time(), steady_time() + self._ahead)

    def leap(self) -> float:
        return time.time() - steady_time() - self._ahead

    def accept_leap(self) -> None:
        self._ahead = time.time() - steady_time()
