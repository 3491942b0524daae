"""Puts a reply and the facts that it needs to the reader."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from triage_core.grading.letters import letter_of
from triage_core.grading.reference_reply import statement_of
from triage_core.grading.setting import Setting, is_among, terms_of
from triage_core.mail.cases import Case
from triage_core.mail.keys import Fact
from triage_core.text.casing import recased
from triage_core.text.mentions import mentions_of
from triage_core.text.reader.passage import Fault, Passage, Question, Span, Tag
from triage_core.text.tokens import Token, normalise, sentences_of, tokenise_normalised

DECISIONS = {"agree": "Yes, I agree.", "decline": "No, I decline."}


class ReplyPassage(NamedTuple):
    """The passage asks about each sentence in turn, then about each fact, and last about the decision."""

    passage: Passage
    sentences: list[str]


def fact_mentions(fact: Fact, others: Sequence[Fact], tokens: list[Token], setting: Setting) -> list[int]:
    in_play = [*fact.decoys, *(other.value for other in others)]
    return mentions_of(fact.value, tokens, setting.today, in_play)


def rival_mentions(fact: Fact, tokens: list[Token], setting: Setting) -> set[int]:
    return {index for decoy in fact.decoys for index in mentions_of(decoy, tokens, setting.today, [fact.value])}


def reply_passage(case: Case, reply: str, setting: Setting, decision: str | None = None) -> ReplyPassage:
    facts, today = case.key.reply_facts or (), setting.today
    sentences = sentences_of(letter_of(case, reply).body) or [reply]
    answer, sentence_spans = _joined(sentences, 0)
    statements = [statement_of(fact) for fact in facts] + ([DECISIONS[decision]] if decision else [])
    claim, claim_spans = _joined(statements, len(answer))
    tokens, claim_tokens = tokenise_normalised(answer, today), tokenise_normalised(claim, today)

    asked = terms_of([text for fact in facts for text in (fact.say, fact.question)], today)
    tags = [(token.span(), setting.tags_of(token) | Tag.IN_WHAT_IS_ASKED * is_among(token, asked)) for token in tokens]
    questions = [Question(Fault.UNSENDABLE, (span,)) for span in sentence_spans]
    for fact, claim_span in zip(facts, claim_spans, strict=False):
        given = fact_mentions(fact, facts, tokens, setting)
        rivals = rival_mentions(fact, tokens, setting)
        values = [tokens[index].span() for index in given]
        claimed = [claim_tokens[index].span(len(answer)) for index in mentions_of(fact.value, claim_tokens, today)]
        tags += [(span, Tag.VALUE) for span in values + claimed]
        tags += [(tokens[index].span(), Tag.RIVAL_VALUE) for index in sorted(rivals.difference(given))]
        questions.append(Question(Fault.NOT_COMMITTED, (*values, claim_span)))
    if decision:
        questions.append(Question(Fault.OPPOSITE_DECISION, (claim_spans[-1],)))
    answer, claim = recased(answer, setting.names), recased(claim, setting.names)
    return ReplyPassage(
        Passage(answer, claim, tuple((span, int(tag)) for span, tag in tags), tuple(questions)), sentences
    )


def _joined(sentences: list[str], offset: int) -> tuple[str, list[Span]]:
    """As one normalised text, with the place of each."""
    texts = [f"{normalise(sentence)}\n" for sentence in sentences]
    ends = accumulate(map(len, texts), initial=offset)
    return "".join(texts), list(pairwise(ends))
