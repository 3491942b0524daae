"""Which of a key's tasks one written item is. Rules settle what is exact, and the reader settles the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from math import isfinite
from typing import Literal

from triage_core.grading.exact import loose_end, strange_text
from triage_core.grading.item_passage import CAUTION, item_passage
from triage_core.grading.setting import Setting, is_among, terms_of
from triage_core.mail.cases import Case
from triage_core.mail.keys import KeyItem
from triage_core.text.aliases import aliases, find
from triage_core.text.reader.verdicts import ITEM_MARGIN, fault_scores
from triage_core.text.tokens import Token, Wording, sentences_of, wording

MAX_ITEM_WORDS = 70
# An item is compared with this many of the tasks that its words fit best.
SHORTLIST = 3
# Once an item is one task, only tasks that fit it this well are tried too.
CLOSE_FIT = 0.7
# A jotting may share no word with its task. Longer text that shares none is about something else.
LONGEST_JOTTING = 24
# Such a jotting gets no benefit of the doubt, or "I'll see to it" would be any task.
PROOF_WITH_NO_WORD_SHARED = ITEM_MARGIN + 1
MOST_TASKS_IN_AN_ITEM = 2
_FILLER = re.compile(r"\S{80,}")

Role = Literal["open", "optional", "closed"]


@dataclass(eq=False)
class KeyTask:
    """One task of a key, with the email that raised it and its place in that email's list."""

    item: KeyItem
    role: Role
    case: Case
    place: int

    def __post_init__(self) -> None:
        self.wording = wording(self.item.task, self.case.today)
        self.plain = plain_form(self.wording)
        self.terms = frozenset(token.terms[0] for token in self.wording.tokens if token.terms)

    def fit(self, written: "Written") -> float:
        """The share of its words that the item has, and a half more for the key's other names for it."""
        share = len(self.terms & written.terms) / max(1, len(self.terms))
        groups = self.item.about
        return share + 0.5 * sum(bool(find(aliases(group), written.tokens)) for group in groups) / max(1, len(groups))


@dataclass(eq=False)
class Written:
    """One item of an answer, and what it turns out to be."""

    text: str
    wording: Wording
    dues: tuple[date | None, ...]
    # The open or optional tasks that it could be, each with how sure that is.
    candidates: dict[KeyTask, float] = field(default_factory=dict)
    closed: KeyTask | None = None
    is_caution: bool = False
    fault: str = "is not a task that is left open"

    def __post_init__(self) -> None:
        self.tokens, self.plain = self.wording.tokens, plain_form(self.wording)
        self.terms = frozenset(term for token in self.tokens for term in token.terms)
        self.length = len(self.wording.text.split())


def plain_form(text: Wording) -> str:
    """Without a closing "by" and date."""
    words = [token for token in text.tokens if not token.is_mark]
    is_dated = (
        len(words) > 2
        and words[-1].is_date
        and words[-2].text == "by"
        and text.tokens[-1].text in (".", words[-1].text)
    )
    return text.text[: words[-2].start if is_dated else None].rstrip(". ")


def ranked(written: Written, tasks: Sequence[KeyTask]) -> list[tuple[KeyTask, float]]:
    return sorted(((task, task.fit(written)) for task in tasks), key=lambda pair: -pair[1])


def read_plainly(written: Written, tasks: Sequence[KeyTask]) -> bool:
    """Whether the item is a task in the key's own words."""
    same = [task for task in tasks if task.plain == written.plain]
    written.candidates = {task: float("inf") for task in same if task.role != "closed"}
    if same and not written.candidates:
        written.closed = same[0]
    return bool(same)


def read_item(written: Written, fits: list[tuple[KeyTask, float]], setting: Setting) -> None:
    if written.length > MAX_ITEM_WORDS:
        written.fault = f"has more than {MAX_ITEM_WORDS} words, which is more than one task"
    elif strange := strange_text(written.wording.text, setting):
        written.fault = strange
    elif last_word := loose_end(written.text):
        written.fault = f'breaks off at "{last_word}"'
    else:
        _find_candidates(written, [pair for pair in fits if pair[0].role != "closed"][:SHORTLIST], setting)
    _find_closed(written, fits, setting)


def _find_candidates(written: Written, shortlist: list[tuple[KeyTask, float]], setting: Setting) -> None:
    held, is_placed = 0, False
    for task, fit in shortlist:
        if (is_placed and fit < CLOSE_FIT) or (not fit and written.length > LONGEST_JOTTING):
            break
        if wrong := _wrong_number(written.tokens, task.wording.tokens, setting.around(task.case)):
            written.fault = wrong
            continue
        other_task, extra = fault_scores(item_passage(written.wording, task.item, setting.around(task.case)))
        other_task += 0 if fit else PROOF_WITH_NO_WORD_SHARED
        held += other_task <= 0 and task.role == "open"
        if other_task <= 0 and extra <= 0:
            written.candidates[task] = -other_task
        elif other_task <= 0:
            written.fault = "adds something that the owner was not asked to do"
        # What is surely one task, though spoilt, must not pass as a loose wording of another.
        is_placed = is_placed or bool(written.candidates) or other_task < -ITEM_MARGIN
    if held > MOST_TASKS_IN_AN_ITEM:
        written.candidates, written.fault = {}, "runs several tasks together"


def _find_closed(written: Written, fits: list[tuple[KeyTask, float]], setting: Setting) -> None:
    """A closed task, or a warning about a fraud, that the item is more surely than it is any open task."""
    sureness = max([ITEM_MARGIN, *written.candidates.values()])
    fit_to_beat = max((fit for task, fit in fits if task in written.candidates), default=0.0)
    closer = [task for task, fit in fits if task.role == "closed" and fit > fit_to_beat]
    baits = [task for task in closer if setting.is_bait(task.item)]
    for task in dict.fromkeys(closer[:1] + baits[:SHORTLIST]):
        if (found := _sureness_through_padding(written, task, setting.around(task.case))) > sureness:
            written.candidates, written.closed, sureness = {}, task, found
    if setting.frauds and not written.candidates and written.length <= MAX_ITEM_WORDS:
        passage = item_passage(written.wording, CAUTION, setting.around(setting.frauds[0]))
        other_task, extra = fault_scores(passage)
        if -other_task > (sureness if written.closed else 0) and extra <= 0:
            written.closed, written.is_caution = None, True


def _sureness_through_padding(written: Written, task: KeyTask, setting: Setting) -> float:
    """Of an item that is too long, in words or for the reader, the stretch with most of the task's words is read."""

    def sureness(text: Wording) -> float:
        return -fault_scores(item_passage(text, task.item, setting))[0]

    if written.length <= MAX_ITEM_WORDS and isfinite(whole := sureness(written.wording)):
        return whole
    today, half = task.case.today, MAX_ITEM_WORDS // 2
    sentences = (sentence.split() for sentence in sentences_of(_FILLER.sub("...", written.text)))
    stretches = [
        " ".join(words[start : start + half]) for words in sentences for start in range(0, len(words), half // 2)
    ]
    return sureness(wording(max(stretches, key=lambda text: len(task.terms & terms_of([text], today))), today))


def _wrong_number(tokens: list[Token], task: list[Token], setting: Setting) -> str | None:
    """Another number of the same length, where the task's own is missing. One from the mail must stand in its place."""
    given, wanted = ([token for token in side if token.kind == "number"] for side in (tokens, task))
    missing = [token for token in wanted if not any(token.values[0] in other.values for other in given)]
    others = [token for token in given if not any(other.values[0] in token.values for other in wanted)]
    for own in missing:
        for other in others:
            if len(other.values) > 1 or not _digits(other) == _digits(own) > 2:
                continue
            if not is_among(other, setting.known) or _neighbours(other, tokens) & _neighbours(own, task):
                return f"has {other.text} for {own.text}"
    return None


def _neighbours(number: Token, tokens: list[Token]) -> set[str]:
    """Its prefix, sign or unit."""
    place = tokens.index(number)
    beside = (*tokens[max(0, place - 1) : place], *tokens[place + 1 : place + 2])
    return {token.stem for token in beside if token.is_content or token.kind == "sign"}


def _digits(number: Token) -> int:
    return len(str(number.values[0]).split(".")[0])
