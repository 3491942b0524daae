"""Keeps a server's memory near what it uses. glibc would hold on to each thread's largest call for good."""

import asyncio
import ctypes
import platform

SECONDS_BETWEEN_TRIMS = 5
# From malloc.h.
_M_ARENA_MAX = -8


def return_freed_memory() -> None:
    """Call it on the event loop, before its threads start."""
    if platform.libc_ver()[0] != "glibc":
        return
    libc, loop = ctypes.CDLL(None), asyncio.get_running_loop()
    # Python runs one thread at a time, so more heaps would only keep more scraps.
    libc.mallopt(_M_ARENA_MAX, 1)

    def trim() -> None:
        libc.malloc_trim(0)
        loop.call_later(SECONDS_BETWEEN_TRIMS, trim)

    loop.call_later(SECONDS_BETWEEN_TRIMS, trim)
