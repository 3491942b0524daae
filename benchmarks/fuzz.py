"""Fuzzes our own parsers under caps on time and memory: `python -m benchmarks.fuzz [SECONDS_EACH] [SEED]`."""

import resource
import secrets
import signal
import sys
import time
from itertools import count
from random import Random

from fuzzing import TARGETS, Target, hostile_text

from triage_core.tasks.table import TASKS

MAX_SECONDS, MAX_MEGABYTES = 1.0, 100


def _give_up(*_: object) -> None:
    raise TimeoutError("ten times the cap on time")


def _peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def fuzz(name: str, target: Target, seconds: float, seed: str) -> int:
    """Prints each text that fails, and returns how many did."""
    for task in TASKS.values():
        task.prepare()
    target.parse("invoice", Random(0))
    ends, slowest, failures = time.process_time() + seconds, 0.0, 0
    for case in count(1):
        dice = Random(f"{seed} {case}")
        text, fault = hostile_text(target, dice, target.longest), ""
        started, memory = time.process_time(), _peak_megabytes()
        signal.setitimer(signal.ITIMER_PROF, 10 * MAX_SECONDS)
        try:
            target.parse(text, dice)
        except Exception as error:
            fault = repr(error)[:120]
        signal.setitimer(signal.ITIMER_PROF, 0)
        took, grew = time.process_time() - started, _peak_megabytes() - memory
        slowest = max(slowest, took)
        if fault or took > MAX_SECONDS or grew > MAX_MEGABYTES:
            failures += 1
            print(f"  case {case}: {took:.1f} s, {grew:.0f} MB, {fault} on {len(text):,} characters: {text[:70]!a}")
        if time.process_time() > ends:
            break
    print(f"{name}: {case:,} texts, {failures} failed, the slowest took {slowest:.2f} s", flush=True)
    return failures


if __name__ == "__main__":
    signal.signal(signal.SIGPROF, _give_up)
    seconds, seed = float(sys.argv[1]) if sys.argv[1:] else 30, sys.argv[2] if sys.argv[2:] else secrets.token_hex(4)
    print(f"seed {seed}")
    raise SystemExit(bool(sum(fuzz(name, target, seconds, seed) for name, target in TARGETS.items())))
