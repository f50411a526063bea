"""How often an address or a device may do a thing."""

import math
import time
from collections import defaultdict
from collections.abc import Callable
from operator import itemgetter

from spyfall.live.refusals import ServerReason
from spyfall.rules.refusal import Refused
from spyfall.server import limits
from spyfall.server.limits import Rate


class Limiter:
    """Token buckets, each kept as one number: the moment at which it will be full again."""

    def __init__(self, *, enabled: bool = True, clock: Callable[[], float] = time.monotonic) -> None:
        self.enabled = enabled
        self._clock = clock
        self._full_at: defaultdict[Rate, dict[str, float]] = defaultdict(dict)

    def charge(self, rate: Rate, key: str, reason: ServerReason = ServerReason.TOO_FAST) -> None:
        """Take one from `key`'s bucket, or raise `Refused` and take nothing."""
        if not self.enabled:
            return
        buckets = self._full_at[rate]
        buckets[key] = self._after_one_more(rate, key, reason)
        if len(buckets) > limits.KEYS_PER_RATE:  # Forgetting only forgives, and these owe the least.
            self._full_at[rate] = dict(sorted(buckets.items(), key=itemgetter(1))[len(buckets) // 2 :])

    def check(self, rate: Rate, key: str, reason: ServerReason = ServerReason.TOO_FAST) -> None:
        """Raise what `charge` would, without taking anything."""
        self._after_one_more(rate, key, reason)

    def _after_one_more(self, rate: Rate, key: str, reason: ServerReason) -> float:
        now, each = self._clock(), 60 / rate.per_minute
        full_at = max(now, self._full_at[rate].get(key, now)) + each
        wait = full_at - now - rate.burst * each
        if wait > each / 1000:  # Not zero, because the sum of many fractions is not exact.
            raise Refused(reason, seconds=max(2, math.ceil(wait)))
        return full_at
