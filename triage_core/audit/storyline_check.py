"""Plays each course of a storyline and each everyday thread many times, and checks what loading them cannot."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

from triage_core.audit.scenario_check import FILLING_ERRORS, address_faults, item_faults, reply_faults
from triage_core.corpus.backlog.everyday import Everyday, plays_of
from triage_core.corpus.backlog.leave import Leave
from triage_core.corpus.backlog.simulation import Backlog, backlog_of
from triage_core.corpus.backlog.story import Story
from triage_core.corpus.backlog.storyline import Storyline
from triage_core.corpus.dice import Dice
from triage_core.corpus.situations.cast import office_roles
from triage_core.mail.cases import Case

Sample = TypeVar("Sample")


def _leave(roles: list[str], name: str, seed: int, weeks: int) -> Leave:
    dice = Dice(name, seed)
    return Leave(dice.pick(roles or office_roles()), weeks, dice)


def course_sample(storyline: Storyline, course: str, seed: int) -> Backlog:
    leave = _leave(storyline.roles, storyline.id, seed, weeks=1 + seed % 3)
    return backlog_of(leave, [Story(storyline, storyline.courses[course], leave)], [])


def thread_sample(everyday: Everyday, name: str, seed: int) -> list[Case]:
    leave = _leave(everyday.roles, name, seed, weeks=3)
    return backlog_of(leave, [], plays_of(name, everyday.threads[name], leave)).cases


def storyline_faults(storyline: Storyline, seeds: int) -> list[str]:
    return _first_faults(storyline.courses, seeds, partial(course_sample, storyline), _story_faults)


def everyday_faults(everyday: Everyday, seeds: int) -> list[str]:
    return _first_faults(everyday.threads, seeds, partial(thread_sample, everyday), _thread_faults)


def _first_faults(
    names: Iterable[str],
    seeds: int,
    sample: Callable[[str, int], Sample],
    faults_in: Callable[[Sample], Iterator[tuple[str, str]]],
) -> list[str]:
    """The first fault of each kind in each course or thread."""
    faults: dict[tuple[str, str], str] = {}
    for name in names:
        for seed in range(seeds):
            try:
                played = sample(name, seed)
            except FILLING_ERRORS as error:
                return [f"{name}, seed {seed}: cannot be filled in: {error!r}"]
            for kind, detail in faults_in(played):
                faults.setdefault((name, kind), f"{name}, seed {seed}: {kind}: {detail}")
    return list(faults.values())


def _story_faults(backlog: Backlog) -> Iterator[tuple[str, str]]:
    (story,), cases, leave = backlog.stories, backlog.cases, backlog.leave
    yield from (("the owner does not get it", one.name) for one in story.sent if not leave.receives(one.message))
    notes, secrets = cases[0].notes, cases[0].key.secrets
    for case in cases:
        case.notes, case.key.secrets = notes, secrets if case.key.reply_facts else ()
        yield from (*address_faults(case), *item_faults(case), *reply_faults(case))


def _thread_faults(cases: list[Case]) -> Iterator[tuple[str, str]]:
    for case in cases:
        yield from address_faults(case)
    if len({case.email.text for case in cases}) < len(cases):
        yield "it comes twice in the same words", cases[0].email.subject
