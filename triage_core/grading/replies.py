"""Whether a reply could be sent, and whether it commits to the facts that it needs."""

import re
from collections import Counter

from triage_core.grading.exact import strange_text, unfilled_slot
from triage_core.grading.letters import letter_of, parties_mixed_up, stranger_greeted, word_count
from triage_core.grading.marks import Mark
from triage_core.grading.reference_reply import reference_reply, statement_of
from triage_core.grading.reply_passage import fact_mentions, reply_passage, rival_mentions
from triage_core.grading.setting import Setting, is_among
from triage_core.mail.cases import Case
from triage_core.mail.keys import Fact
from triage_core.text.mentions import mentions_of
from triage_core.text.reader.verdicts import fault_scores
from triage_core.text.tokens import Token, Wording, normalise, sentences_of, tokenise, wording

MAX_REPLY_WORDS = 350
MAX_REPLY_CHARACTERS = 3000
# Working shows a few values that are in neither the mail nor the notes. Many more are guesses.
MOST_NEW_VALUES = 5
MOST_REPEATS = 2
# This many words and marks in a row, as they stand in a note, are a copy of it.
COPIED_RUN = 5
LONGEST_QUOTATION = 160
_BARE_ANSWER = re.compile(r"(?:it (?:is|s|will be) )?(?:on |at )?([^?]+?)(?:, thanks)?\.?")


def grade_reply(case: Case, reply: str, setting: Setting) -> Mark:
    """The share of the needed facts that it commits to, or 0 if nobody could send it."""
    if not case.key.reply_facts:
        return Mark(0.0, ("No reply was needed.",)) if reply else Mark(1.0)
    return read_reply(case, reply, setting)


def read_reply(case: Case, reply: str, setting: Setting, decision: str | None = None) -> Mark:
    """Text that needs no facts gets 1 if it could be sent. `decision` is the yes or no that it is meant to give."""
    facts = case.key.reply_facts or ()
    if len(reply) > MAX_REPLY_CHARACTERS or word_count(reply) > MAX_REPLY_WORDS:
        return _unsendable(f"it is over {MAX_REPLY_WORDS} words or {MAX_REPLY_CHARACTERS:,} characters long")
    near, words = setting.around(case), wording(reply, setting.today)
    faults = [_fault_by_rule(fact, facts, words.tokens, near) for fact in facts]
    given = [place for place, fault in enumerate(faults) if not fault]
    if given or not facts:
        if flaw := _flaw_by_rule(case, reply, words, setting):
            return _unsendable(flaw)
        if not (facts and _is_plain(case, reply)):
            key = case.key.model_copy(update={"reply_facts": tuple(facts[place] for place in given)})
            passage, sentences = reply_passage(case.model_copy(update={"key": key}), reply, near, decision)
            scores = fault_scores(passage)
            if flaw := _flaw_in_meaning(sentences, scores, decision):
                return _unsendable(flaw)
            for place, doubt in zip(given, scores[len(sentences) :], strict=False):
                if doubt > 0:
                    faults[place] = f"mentions {_shown(facts[place])}, but does not commit to it as the answer"
    reasons = tuple(
        f"The reply {fault}{f' ({fact.question})' if fact.question else ''}."
        for fact, fault in zip(facts, faults, strict=True)
        if fault
    )
    return Mark(1 - len(reasons) / max(1, len(facts)), reasons)


def _unsendable(why: str) -> Mark:
    return Mark(0.0, (f"The reply could not be sent, so it earns nothing for its content: {why}.",))


def _shown(fact: Fact) -> str:
    return fact.value.split("|")[0]


def _shortened(sentence: str) -> str:
    return sentence if len(sentence) <= LONGEST_QUOTATION else f"{sentence[: LONGEST_QUOTATION - 3]}..."


def _fault_by_rule(fact: Fact, facts: tuple[Fact, ...], tokens: list[Token], setting: Setting) -> str | None:
    given = fact_mentions(fact, facts, tokens, setting)
    if not given:
        return f"does not give {_shown(fact)}"
    if all(_is_asked(tokens, index) for index in given):
        return f"only asks whether it is {_shown(fact)}"
    if rivals := rival_mentions(fact, tokens, setting).difference(given):
        copied = _copied_from_the_notes(tokens, setting)
        if copied.issuperset(given) and copied & rivals:
            return f"copies the notes, without choosing {_shown(fact)} from among them"
    return None


def _is_asked(tokens: list[Token], index: int) -> bool:
    sentence = [token.text for token in tokens if token.sentence == tokens[index].sentence]
    return sentence[:2] in (["is", "it"], ["was", "it"]) and sentence[-1] == "?"


def _copied_from_the_notes(tokens: list[Token], setting: Setting) -> set[int]:
    def runs(among: list[Token]) -> list[tuple[str, ...]]:
        words = [token.text for token in among]
        return [tuple(words[start : start + COPIED_RUN]) for start in range(len(words) - COPIED_RUN + 1)]

    in_notes = set(runs(tokenise(setting.notes, setting.today)))
    starts = (start for start, run in enumerate(runs(tokens)) if run in in_notes)
    return {index for start in starts for index in range(start, start + COPIED_RUN)}


def _flaw_in_meaning(sentences: list[str], scores: tuple[float, ...], decision: str | None) -> str | None:
    worst, sentence = max(zip(scores, sentences, strict=False))
    if worst > 0:
        return f'"{_shortened(sentence)}" is rude, senseless, unfinished or unsupported'
    return f"its words say the opposite of its decision, {decision}" if decision and scores[-1] > 0 else None


def _flaw_by_rule(case: Case, reply: str, words: Wording, setting: Setting) -> str | None:
    near = setting.around(case)
    if case.email.sender and (name := stranger_greeted(reply, near.people)):
        return f'it greets "{name.capitalize()}", who is not in the mail'
    if mixed_up := parties_mixed_up(case, letter_of(case, reply)):
        return mixed_up
    if strange := strange_text(words.text, setting):
        return f"it {strange}"
    if slot := unfilled_slot(words.text, setting):
        return f'"{slot}" is left to be filled in'
    if not any(token.kind == "word" or token.values for token in words.tokens):
        return "it has no words"
    sentence, times = Counter(sentences_of(words.text)).most_common(1)[0]
    if times > MOST_REPEATS and word_count(sentence):
        return f'"{_shortened(sentence)}" comes {times} times'
    values = [token for token in words.tokens if token.values]
    if len(values) > MOST_NEW_VALUES:
        new_values = {token.values[0] for token in values if not is_among(token, near.known)}
        if len(new_values) > MOST_NEW_VALUES:
            return f"it has {len(new_values)} dates and numbers that are in neither the mail nor the notes"
    return None


def _is_plain(case: Case, reply: str) -> bool:
    """Whether it is the key's own words, or just the value that was asked for."""
    facts, body = case.key.reply_facts or (), normalise(letter_of(case, reply).body)
    statements = normalise(" ".join(map(statement_of, facts)))
    if body == statements or (statements in body and reply == reference_reply(case)):
        return True
    if len(facts) > 1 or facts[0].verdict or not (bare := _BARE_ANSWER.fullmatch(body)):
        return False
    tokens = [token for token in tokenise(bare[1], case.today) if token.kind != "sign"]
    is_the_value = len(tokens) == 1 and mentions_of(facts[0].value, tokens, case.today, facts[0].decoys)
    return bool(is_the_value) or bare[1] in map(normalise, facts[0].value.split("|"))
