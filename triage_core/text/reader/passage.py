"""What the reader is asked."""

from enum import IntEnum, IntFlag, auto
from typing import NamedTuple

Span = tuple[int, int]


class Fault(IntEnum):
    NOT_THE_TASK = 0
    UNWANTED_EXTRA = 1
    NOT_COMMITTED = 2
    UNSENDABLE = 3
    OPPOSITE_DECISION = 4


OF_ITEMS = (Fault.NOT_THE_TASK, Fault.UNWANTED_EXTRA)


class Tag(IntFlag):
    """What rules know of a word. It tells the model what the mail and the key say, without its reading them."""

    IN_ANSWER = auto()
    IN_MAIL = auto()
    IN_NOTES = auto()
    IN_OPEN_TASK = auto()
    IN_CLOSED_TASK = auto()
    IN_WHAT_IS_ASKED = auto()
    ALIAS = auto()
    VALUE = auto()
    RIVAL_VALUE = auto()
    OWNER = auto()
    FROM_NOWHERE = auto()


class Question(NamedTuple):
    """Whether these stretches have this fault. With no spans it is about the whole answer."""

    fault: Fault
    spans: tuple[Span, ...] = ()


class Passage(NamedTuple):
    """Spans count characters through the answer and on into the claim, as if the two were one string."""

    answer: str
    claim: str
    tags: tuple[tuple[Span, int], ...]
    questions: tuple[Question, ...]
