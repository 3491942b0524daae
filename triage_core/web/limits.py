"""How much one visitor may send, and how often."""

import math
import re
import threading
import time
from itertools import accumulate

from cachetools import LRUCache

from triage_core.errors import TooLargeError, TooManyError, TriageError
from triage_core.settings import is_loopback, number_setting, setting

MAX_BODY = 8_000_000
MAX_NESTING = 32
MAX_VISITORS = 50_000
_STRINGS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.S)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def check_size(size: int) -> None:
    if size > MAX_BODY:
        raise TooLargeError(f"The body is over {MAX_BODY:,} bytes. Send it in several smaller calls.")


def check_nesting(body: bytes) -> None:
    if body.count(b"[") + body.count(b"{") > MAX_NESTING:
        brackets = _STRINGS.sub(b"", body).translate(None, _NOT_BRACKETS)
        if any(depth > MAX_NESTING for depth in accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)):
            raise TriageError(f"The JSON nests more than {MAX_NESTING} levels deep. No call needs that many.")


class RateLimit:
    """A token bucket for each visitor. The host's own machine is exempt unless the setting is given."""

    def __init__(self, name: str, what: str, default: int, seconds: int) -> None:
        self._burst, self._seconds, self._what = number_setting(name, default), seconds, what
        self._spare_loopback = not setting(name)
        self._buckets: LRUCache[str, tuple[float, float]] = LRUCache(MAX_VISITORS)
        self._lock = threading.Lock()

    def spend(self, visitor: str, cost: float = 1) -> None:
        if not self._burst or (self._spare_loopback and is_loopback(visitor)):
            return
        rate, cost = self._burst / self._seconds, min(cost, self._burst)
        with self._lock:
            now = time.monotonic()
            left, then = self._buckets.get(visitor, (self._burst, now))
            left = min(self._burst, left + (now - then) * rate)
            self._buckets[visitor] = (left - cost if left >= cost else left, now)
        if left < cost:
            wait = math.ceil((cost - left) / rate)
            raise TooManyError(f"The limit is {self._burst:,} {self._what}. Wait {wait} s and try again.", wait)
