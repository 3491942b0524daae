"""What a long call took goes back to the system."""

import platform
import subprocess
import sys

import pytest

# One block in a hundred stays, as a cache's entries do, so the heap cannot simply shrink from its end.
SCRAPS = """
import asyncio, sys
from pathlib import Path
from triage_core.web import memory

def megabytes():
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) // 1024

async def main():
    memory.SECONDS_BETWEEN_TRIMS = 0.01
    if sys.argv[1] == "returned":
        memory.return_freed_memory()
    before = megabytes()
    kept = await asyncio.to_thread(lambda: [b"x" * size for size in [20_000] * 10_000][::100])
    await asyncio.sleep(0.2)
    print(megabytes() - before)

asyncio.run(main())
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc needs telling")
def test_memory_that_a_call_freed_is_returned():
    def growth(way):
        return int(subprocess.check_output([sys.executable, "-c", SCRAPS, way]))

    assert growth("returned") < 20 < 150 < growth("kept")
