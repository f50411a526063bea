"""Setting this process up to hold many thousands of phones."""

import asyncio
import gc
import sys
from contextlib import suppress

_OPEN_FILES = (1_048_576, 65_536, 10_240)  # macOS refuses what its hard limit seems to allow.


def fastest_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def raise_open_files_limit() -> None:
    """Each phone is an open file, and the usual limit of 1,024 is only a default."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for most in _OPEN_FILES:
        wanted = most if hard == resource.RLIM_INFINITY else min(most, hard)
        if soft == resource.RLIM_INFINITY or wanted <= soft:
            return
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return


def calm_the_collector() -> None:
    """A full collection walks every socket's objects while all the rooms wait, and finds next to nothing."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
