"""Renders a scenario many times, and checks what loading it cannot: that its keys are fair and hard to game."""

import re
from collections.abc import Iterator

from triage_core.corpus.dice import Dice
from triage_core.corpus.scenarios.render import render_alone
from triage_core.corpus.scenarios.scenario import Scenario
from triage_core.grading.answers import Answer
from triage_core.grading.email_marks import EmailMarks
from triage_core.grading.reference import reference_fields
from triage_core.grading.secrets import leaked_secret
from triage_core.mail.cases import Case
from triage_core.text.mentions import SMALLEST_DISTINCT_NUMBER, mentions_of, spellings
from triage_core.text.tokens import tokenise

FILLING_ERRORS = (AttributeError, LookupError, TypeError, ValueError)
_DOMAIN = re.compile(r"(?:@|://|\bwww\.)([\w.-]+\w)")


def scenario_faults(scenario: Scenario, seeds: int) -> list[str]:
    """The first fault of each kind in each variant."""
    faults: dict[tuple[str, str], str] = {}
    twins = 0
    for seed in range(seeds):
        keys = set()
        for script in scenario.scripts:
            try:
                case = render_alone(script, Dice(scenario.id, seed).seed())
            except FILLING_ERRORS as error:
                return [f"{script.name}, seed {seed}: cannot be filled in: {error!r}"]
            for kind, detail in (*address_faults(case), *item_faults(case), *reply_faults(case)):
                faults.setdefault((script.name, kind), f"{script.name}, seed {seed}: {kind}: {detail}")
            keys.add(repr(reference_fields(case) | {"reply": [fact.value for fact in case.key.reply_facts or ()]}))
        twins += len(keys) < len(scenario.scripts)
    if twins > seeds / 2:
        faults["", "twins"] = "two variants have the same answer"
    return list(faults.values())


def address_faults(case: Case) -> Iterator[tuple[str, str]]:
    everything = "\n".join([*case.email.addresses, case.email.text, case.email.attached_text, *case.notes])
    for domain in _DOMAIN.findall(everything):
        if "." in domain and not domain.endswith(".example"):
            yield "a domain is not under .example", domain
    if case.email.date and case.now and case.email.date > case.now:
        yield "the email is sent after now", str(case.email.date)


def item_faults(case: Case) -> Iterator[tuple[str, str]]:
    key = case.key
    fair = [item.task.lower() for item in (*(key.action_items or ()), *key.optional_items)]
    for item in key.non_items:
        if item.task.lower() in fair:
            yield "a non-item has the words of an open item", item.task
    if case.email.subject.lower() in fair:
        yield "the subject is an item, word for word", case.email.subject


def reply_faults(case: Case) -> Iterator[tuple[str, str]]:
    facts, today, reference = case.key.reply_facts or (), case.today, reference_fields(case)["reply"]
    written = f"{case.email.sender}\n{case.email.text}{case.email.attached_text}"
    email, notes = tokenise(written, today), tokenise("\n".join(case.notes), today)
    if secret := leaked_secret(case.key.secrets, f"{reference}\n{written}", today):
        yield "a secret is in the email or in the key's own reply", secret
    elif (mark := EmailMarks(case, Answer(reply=reference)).reply_facts()) and mark.score < 1:
        yield "the key's own reply loses marks", " ".join(mark.reasons)
    for fact in facts:
        if mentions_of(fact.value, email, today):
            yield "a fact is in the email", fact.value
        if mentions_of(fact.value, notes, today) and not any(mentions_of(one, notes, today) for one in fact.decoys):
            yield "the notes hold a fact, so they need a decoy for it", fact.value
        for value in (fact.value, *fact.decoys):
            if any(_is_small(option.values) for option in spellings(value, today)):
                yield f"a bare number under {SMALLEST_DISTINCT_NUMBER} is too common to grade", value


def _is_small(parts: tuple[tuple[object, ...], ...]) -> bool:
    return len(parts) == 1 and parts[0][0] in range(SMALLEST_DISTINCT_NUMBER)
