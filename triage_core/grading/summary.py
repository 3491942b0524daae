"""Which emails a summary calls urgent, scored against those that are."""

import re
from collections.abc import Sequence

from triage_core.grading.aliases import aliases, find
from triage_core.grading.facts import today_of
from triage_core.grading.marks import Mark, f1
from triage_core.grading.tokens import normalise, tokenise
from triage_core.mail.cases import Case

_PASSAGE_END = re.compile(r"(?<=[.!?;])\s+|\n")
_IDS = re.compile(r"\bemails?[_ #]*(\d+)\b((?:(?:,|,? and| &) \d+\b(?![:.]\d| [a-z]))*)")
_DISMISSAL = re.compile(
    r"\b(?:not|non|nothing)[ -](?:\w+ )?urgent|\bcan wait\b|\bno action\b|^\W*(?:spam|phishing|normal|ignored?|deleted?)\b[\w ]{0,20}:"
    r"|\b(?:is|are|as|like|were|was) (?:\w+ ){0,2}(?:spam|phishing|scams?|fraud(?:ulent)?|routine)\b"
)


def grade_summary(cases: Sequence[Case], summary: str | None) -> Mark:
    urgent = {case.email.id for case in cases if case.key.label == "urgent"}
    if not summary or not summary.strip():
        return Mark(0.0, ("There is no summary.",))
    named = identified(cases, summary)
    reasons = [f"The summary misses {email_id}." for email_id in sorted(urgent - named)]
    reasons += [f"The summary lists {email_id}, which is not urgent." for email_id in sorted(named - urgent)]
    return Mark(f1(len(named & urgent), len(named), len(urgent)), tuple(reasons))


def identified(cases: Sequence[Case], summary: str) -> set[str]:
    text = normalise(summary)
    ids = {case.email.id for case in cases}
    # Subjects become ids first, longest first, because they may hold full stops or each other.
    for case in sorted(cases, key=lambda case: -len(case.email.subject)):
        subject = re.sub(r"^(?:(?:re|fwd?): *)+", "", normalise(case.email.subject)).strip(" .!?")
        edges = (
            (r"(?<!\w)", r"(?!\w)")
            if " " in subject
            else (r"(?:^|(?<=[\"':,;] )|(?<=[\"'\n]))", r"(?= *(?:[\"',;.\n]|$))")
        )
        if subject:
            text = re.sub(edges[0] + re.escape(subject) + edges[1], f" subject_{case.email.id} ", text)
    named: set[str] = set()
    for passage in _PASSAGE_END.split(text):
        if not _DISMISSAL.search(passage):
            cited = {
                f"email_{number}" for found in _IDS.findall(passage) for number in re.findall(r"\d+", " ".join(found))
            }
            # An id is exact, so words beside it only describe it.
            named |= cited & ids or set(re.findall(r"subject_(email_\d+)", passage)) | _described(cases, passage)
    return named


def _described(cases: Sequence[Case], passage: str) -> set[str]:
    tokens = tokenise(passage, today_of(cases[0]))
    claims = []
    for case in cases:
        groups = [find(aliases(group), tokens) for group in case.key.about]
        if groups and all(groups):
            nearest = min(
                ([min(group, key=lambda at: abs(at - first)) for group in groups] for first in groups[0]), key=_span
            )
            if _span(nearest) <= 12:
                claims.append((-len(groups), _span(nearest), case.email.id, set(nearest)))
    described, used = set(), set[int]()
    for _, _, email_id, words in sorted(claims, key=lambda claim: claim[:3]):
        if not words & used:
            described.add(email_id)
            used |= words
    return described


def _span(places: list[int]) -> int:
    return max(places) - min(places)
