"""The form of a reply: its length, greeting and sign-off."""

import re
from typing import NamedTuple

from triage_core.mail.cases import Case, first_name
from triage_core.text.tokens import word_set

_GREETING = re.compile(
    r"\W*(?:hi|hiya|hello|hey|dear|greetings|good (?:morning|afternoon|evening|day)|morning|afternoon|to whom)\b", re.I
)
_OPENS_WITH_NAME = re.compile(r"\W*(?:(?:[Tt]hanks|[Tt]hank you),? )?((?:[A-Z][\w'.]* ?){1,3}?) ?[,:!\n\u2013\u2014-]")
_SIGN_OFF = re.compile(
    r"\b(?:regards|rgds|sincerely|faithfully|cheers|thanks|thank you|thx|best|wishes|yours|warmly|respectfully"
    r"|take care|(?:talk|speak) soon|br|kr)\b(?![ ,]+(?:for|to|if|way|option|price)\b)",
    re.I,
)
_SUBJECT_LINE = re.compile(r"\A\s*(?:subject|re):.*\n", re.I)
CLOSING_WORDS = 14
# Of a whole letter, in `respond`.
FEWEST_WORDS, MOST_WORDS = 15, 300
_COURTESIES = word_set(
    "hi hello hey dear good morning afternoon mr ms mrs dr thanks many kind best warm regards wishes "
    "cheers yours sincerely"
)
_COURTESY_LINE = re.compile(r"[\w ,.!-]{0,60}")
_LAST_SENTENCE = re.compile(r"(?<=[.!?] )[^.!?]{1,60}[.!]?$")
MOST_CLOSING_LINES = 4
_GREETED = re.compile(r"\W*(?i:hi|hiya|hello|hey|dear),? ((?:[A-Z][\w.]* ?){1,3})[,!\n]")
_ANYBODY = word_set(
    "all both team there everyone folks friend friends colleague colleagues sir sirs madam miss prof professor customer"
)
# A short form of a name keeps this many of its letters.
NICKNAME = 3
# An email's signature is within this many characters of its end.
SIGNATURE = 80
_THANKS = word_set("thanks cheers")


def word_count(reply: str) -> int:
    return sum(any(map(str.isalnum, word)) for word in reply.split())


def has_greeting(case: Case, reply: str) -> bool:
    reply = _SUBJECT_LINE.sub("", reply).strip()[:200]
    if _GREETING.match(reply):
        return True
    opening = _OPENS_WITH_NAME.match(reply)
    sender = re.findall(r"\w+", case.email.sender.split("<")[0])
    return bool(opening and {*sender, *(name[0] for name in sender)} & set(re.findall(r"\w+", opening[1])))


def has_sign_off(case: Case, reply: str) -> bool:
    words = reply.split()
    closing = words[max(2, len(words) - CLOSING_WORDS) :]
    owner = first_name(case.owner)
    names = re.findall(r"\w+", " ".join(closing))
    return bool(_SIGN_OFF.search(" ".join(closing)) or (owner and names and (owner in names or names[-1] == owner[0])))


class Letter(NamedTuple):
    """The greeting and the closing hold only courtesies and the two people's names, on their own lines or not."""

    greeting: str
    body: str
    closing: list[str]


def letter_of(case: Case, reply: str) -> Letter:
    plain = _COURTESIES.union(_words(f"{case.email.sender.split('<')[0]} {case.owner}"))

    def is_plain(line: str) -> bool:
        words = _words(line)
        return bool(_COURTESY_LINE.fullmatch(line)) and plain.issuperset(words) and len(set(words)) == len(words)

    lines = [stripped for line in reply.splitlines() if (stripped := line.strip())] or [""]
    greeting, _, rest = lines[0].partition(", ")
    if rest and is_plain(greeting):
        lines[:1] = [greeting, rest]
    if (closing := _LAST_SENTENCE.search(lines[-1])) and is_plain(closing[0]):
        lines[-1:] = [lines[-1][: closing.start()].strip(), closing[0]]
    start, end = int(len(lines) > 1 and is_plain(lines[0])), len(lines)
    while end > max(start + 1, len(lines) - MOST_CLOSING_LINES) and is_plain(lines[end - 1]):
        end -= 1
    return Letter("".join(lines[:start]), "\n".join(lines[start:end]), lines[end:])


def parties_mixed_up(case: Case, letter: Letter) -> str | None:
    """Whether it is written to the owner, or from the sender. A name that both have proves nothing."""
    owner = set(_words(re.split("[<,]", case.owner)[0]))
    sender = set(_words(case.email.sender.split("<")[0])) - _COURTESIES
    greeted, signed = set(_words(letter.greeting)), set(_words(" ".join(letter.closing)))
    if greeted & owner and greeted.isdisjoint(_words(f"{case.email.sender} {case.email.body[-SIGNATURE:]}")):
        return "it greets the owner, who is the one writing"
    is_thanked = bool(letter.closing) and not _THANKS.isdisjoint(_words(letter.closing[-1]))
    if owner and signed & sender and signed.isdisjoint(_words(case.owner)) and not is_thanked:
        return "it is signed with the name of the person that it answers"
    return None


def stranger_greeted(reply: str, known: str) -> str | None:
    """The name in the greeting, if nobody in the known text has it or a longer form of it."""
    greeting = _GREETED.match(reply)
    names = set(_words(greeting[1])) - _COURTESIES - _ANYBODY if greeting else set()
    starts = {word[:NICKNAME] for word in _words(known)}
    is_known = any(len(name) < NICKNAME or name[:NICKNAME] in starts for name in names)
    return None if is_known else min(names, default=None)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
