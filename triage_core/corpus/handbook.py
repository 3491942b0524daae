"""The handbook's text, and its priority table as code."""

from datetime import date, datetime, timedelta
from functools import cache, lru_cache

from triage_core.data_files import DATA

PRIORITY_RULES = {
    1: "harm is under way and the owner must act",
    2: "the deadline is past, or within 4 hours",
    3: "the deadline is later today",
    4: "the deadline is by the end of the next working day",
    5: "the deadline is within 7 days",
    6: "the deadline is more than 7 days away",
    7: "something is asked, with no deadline",
    8: "nothing is asked",
    9: "routine bulk or automated mail",
    10: "spam",
}


@cache
def handbook_text(backlog: bool = False) -> str:
    paths = [DATA / "handbook.txt", *([DATA / "backlog" / "handbook.txt"] if backlog else [])]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


@lru_cache(maxsize=20_000)
def add_workdays(start: date, count: int) -> date:
    step = timedelta(days=1 if count > 0 else -1)
    for _ in range(abs(count)):
        start += step
        while start.weekday() > 4:
            start += step
    return start


def deadline_priority(deadline: datetime, now: datetime) -> int:
    today = now.date()
    if deadline <= now + timedelta(hours=4):
        return 2
    if deadline.date() == today:
        return 3
    if deadline.date() <= add_workdays(today, 1):
        return 4
    return 5 if (deadline.date() - today).days <= 7 else 6


def priority_of(now: datetime, *, spam: bool, harm: bool, deadline: datetime | None, asked: bool, bulk: bool) -> int:
    if spam:
        return 10
    if harm:
        return 1
    if deadline is not None:
        return deadline_priority(deadline, now)
    return 7 if asked else 9 if bulk else 8
