"""Whether one written action item is one of the key's tasks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import pairwise

from triage_core.grading.aliases import aliases, any_verb, find, verb_families, verbs
from triage_core.grading.mentions import alternative_to, firmness, spellings, values_of
from triage_core.grading.stance import ASSERTED, read
from triage_core.grading.tokens import FUNCTION_WORDS, Token, stem, tokenise, word_set
from triage_core.mail.keys import KeyItem

MAX_WORDS = 70
MIN_JACCARD = 0.4
_COORDINATORS = word_set("and or then also plus , ; & + /")
_CALLED_OFF = re.compile(
    r"\b(?:no longer|not) (?:needed|required|necessary)|\balready (?:done|handled|sorted)|\bno action\b|\bno need\b"
    r"|(?:\b(?:is|was|been|now) |^- )(?:cancelled|withdrawn|dropped)$|^- done$|\bnot (?:my|mine|me|for me)\b"
)
_UNDOING_VERBS = word_set("cancel decline refuse reject postpone delay defer stop undo withdraw")
_HANDED_OVER = re.compile(
    r"^(?:(?:ask|tell|get|have|remind|let|leave|chase|wait for|delegate to) (?:\w+ ){1,3}(?:to|will) $"
    r"|(?:have|let) (?P<helper>\w+) $|(?:wait|await|check (?:that|if|whether)) .*"
    r"|(?P<subject>\w+) (?:\w+ )?(?:will|should|must|needs to|has to|is to|is going to|can|has|is|to) (?:be )?$)"
)
_OWNERS_OWN = word_set(
    """i we you owner need needs have remember try make plan aim got want please time reminder be do also still task
    todo action urgent note follow prepare go arrange log login ensure"""
)


@dataclass(frozen=True, slots=True)
class Match:
    fit: float
    about_at: tuple[int, ...] = ()
    verb_at: tuple[int, ...] = ()


class Index:
    """A key's tasks by how their words begin, so that an item is compared with the few that it could be."""

    def __init__(self, items: Sequence[KeyItem]) -> None:
        self.items = items
        self._plain = [place for place, item in enumerate(items) if not item.about]
        self._by_beginning: dict[str, list[int]] = {}
        for place, item in enumerate(items):
            for beginning in aliases(item.about[0]).beginnings if item.about else ():
                self._by_beginning.setdefault(beginning, []).append(place)

    def matches(self, tokens: list[Token], today: date) -> Iterator[tuple[int, KeyItem, Match]]:
        beginnings = {word[:length] for token in tokens for word in (token.text, token.stem) for length in (2, 3)}
        places = {place for beginning in beginnings for place in self._by_beginning.get(beginning, ())}
        for place in sorted(places.union(self._plain)):
            if found := _match(self.items[place], tokens, today):
                yield place, self.items[place], found


def _match(item: KeyItem, tokens: list[Token], today: date) -> Match | None:
    """Whether the text is about this task. `fault` says whether it then gets the task right."""
    if not item.about:
        overlap = _overlap(item, tokens, today)
        return Match(overlap) if overlap >= MIN_JACCARD else None
    about_at: list[int] = []
    for group in item.about:
        if not (found := find(aliases(group), tokens)):
            return None
        about_at += found
    verb_at = find(verbs(item.does), tokens, gap=7) if item.does else []
    # One word cannot be both the thing and what is done to it: "report" alone is no task.
    if len(set(about_at)) <= len(item.about):
        verb_at = [index for index in verb_at if index not in about_at]
    if item.does and not verb_at:
        return None
    return Match(
        len(item.about) + len(set(about_at)) / 4 + _overlap(item, tokens, today), tuple(about_at), tuple(verb_at)
    )


def fault(item: KeyItem, found: Match, tokens: list[Token], today: date, owner: str) -> str | None:
    task = tokenise(item.task, today)
    words = [token.text for token in tokens]
    wanted = _task_stems(item.task, today)
    shared = [index for index, token in enumerate(tokens) if token.is_content and _family(token.stem) in wanted]
    acts = found.verb_at or sorted([*shared, *found.about_at])[:1]
    forbids = any(token.text in ("not", "never", "no") for token in task[:3])
    if not forbids and (not any(tokens[index].weight for index in acts[:1]) or _called_off(tokens, found)):
        return "is negated"
    if words[0] in _UNDOING_VERBS and 0 not in acts and words[0] != task[0].text:
        return "does the opposite"
    if acts and _handed_over(tokens, acts[0], owner) and not _handed_over(task, len(task), owner):
        return "is someone else's task"
    return _wrong_value(item, task, tokens, today)


def _called_off(tokens: list[Token], found: Match) -> bool:
    """Only a remark on this task counts, not one such as "(the parking permit is no longer needed)"."""
    clauses: dict[int, list[Token]] = {}
    for token in tokens:
        clauses.setdefault(token.clause, []).append(token)
    main = {tokens[index].clause for index in found.verb_at[:1]}
    for number, clause in clauses.items():
        line = "- " + " ".join(token.text for token in clause)
        remark = _CALLED_OFF.search(line)
        if remark and (number in main or set(line.replace(remark[0], "").split()) <= FUNCTION_WORDS | {"-", "any"}):
            return True
    return False


def _handed_over(tokens: list[Token], verb_at: int, owner: str) -> bool:
    lead = "".join(f"{token.text} " for token in tokens[:verb_at] if not token.is_mark)
    handed = _HANDED_OVER.match(lead)
    if not handed:
        return False
    subject = handed["subject"] or handed["helper"]
    if subject is None:
        return True
    passive = verb_at < len(tokens) and (lead.endswith(" be ") or tokens[verb_at].text.endswith("ed"))
    own = subject in _OWNERS_OWN or subject in FUNCTION_WORDS - {"he", "she", "they"} or subject == owner
    return not (own or passive or stem(subject) in any_verb().stems)


def _wrong_value(item: KeyItem, task: list[Token], tokens: list[Token], today: date) -> str | None:
    own_words = _task_stems(item.task, today)
    for decoy in item.decoys:
        options = spellings(decoy, today)
        weight, at = firmness(options, tokens, values_of(options))
        if weight >= ASSERTED and not all(tokens[index].stem in own_words for index in at):
            return f"names {decoy.split('|')[0]}"
    wanted = {token.values[0]: token for token in task if token.kind == "number"}
    given = [(index, token) for index, token in enumerate(tokens) if token.kind == "number" and token.weight > 0]
    absent = [token for value, token in wanted.items() if not any(value in other.values for _, other in given)]
    for index, token in given:
        if wanted.keys() & set(token.values):
            if other := alternative_to(index, tokens, set(wanted)):
                return f"hedges between {token.text} and {other.text}"
        elif len(token.values) == 1 and (right := next((t for t in absent if _shape(t) == _shape(token)), None)):
            return f"has {token.text} for {right.text}"
    return None


def _shape(number: Token) -> int:
    return len(str(number.values[0]).split(".")[0])


def joins(first: Match, second: Match, tokens: list[Token]) -> bool:
    """Whether the text lists two tasks side by side, not one task that shares words with another."""
    own = [index for index in second.about_at if index not in first.about_at and tokens[index].weight >= ASSERTED]
    part_of = [0]
    for token in tokens:
        part_of.append(part_of[-1] + (token.text in _COORDINATORS or token.kind == "stop"))
    elsewhere = {part_of[index] for index in own} - {part_of[index] for index in first.about_at[:1] + first.verb_at[:1]}
    return any(
        any(part_of[verb] == part and tokens[verb].weight for verb in second.verb_at)
        or (
            first.verb_at[:1] == second.verb_at[:1]
            and not _verbs_in([t for i, t in enumerate(tokens) if part_of[i] == part][:2])
        )
        for part in elsewhere
    )


def is_heap(tokens: list[Token]) -> bool:
    """Keywords with no sentence around them, or more words than one task has."""
    words = [token for token in tokens if token.kind == "word"]
    if len(words) > MAX_WORDS:
        return True
    is_verb = [token.is_content and token.stem in any_verb().stems for token in words]
    if any(all(is_verb[index : index + 5]) for index in range(len(words) - 4)):
        return True
    grammar = sum(not token.is_content for token in words)
    if len(words) >= 9:
        return grammar * 12 < len(words)
    after_heading = [after for mark, after in pairwise(tokens) if mark.text in (":", "-", "->")]
    return len(words) >= 5 and not grammar and not _verbs_in(words[:1] + after_heading)


def _verbs_in(tokens: list[Token]) -> bool:
    return any(token.stem in any_verb().stems for token in tokens)


def content_stems(tokens: list[Token]) -> frozenset[str]:
    return frozenset(_family(token.stem) for token in tokens if token.is_content or token.kind == "number")


@lru_cache(maxsize=20_000)
def _task_stems(task: str, today: date) -> frozenset[str]:
    return content_stems(read(task, today))


@lru_cache(maxsize=50_000)
def _family(word: str) -> str:
    """Verbs that mean the same count as one word."""
    heads = [name for name in verb_families() if word == stem(name)]
    return stem(next(iter(heads or [name for name in verb_families() if word in verbs(name).stems]), word))


def _overlap(item: KeyItem, tokens: list[Token], today: date) -> float:
    """Jaccard similarity of content words."""
    first, second = content_stems(tokens), _task_stems(item.task, today)
    return len(first & second) / len(first | second) if first or second else 0.0
