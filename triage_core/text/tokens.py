"""Splits text into words and values, grouped in clauses and sentences."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import NamedTuple

import Stemmer
from text_to_num import alpha2digit

from triage_core.text import values
from triage_core.text.values import DATE_KINDS, Value, read_value


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


FUNCTION_WORDS = word_set(
    """a an the and or nor but of to for from in into on onto at by with without about re as is are was were be been am
    it its this that these those my our your their his her i we you he she they me us them him will would can could
    should must may shall do does did have has had not no if so then than please pls up out off back over before after
    until per via when once s w"""
)
_CLAUSE_OPENERS = word_set(
    "but so because since although though however whereas while which then therefore please pls hence otherwise"
)

LONGEST_WORD = 40
_SHORT_UNITS = {"min": "minute", "mins": "minutes", "hr": "hour", "hrs": "hours", "wk": "week", "wks": "weeks"}

_TOKEN = re.compile(
    # Most words cannot start a value. Taking those first spares them every pattern.
    rf"(?P<plain>(?!{values.OPENINGS})[a-z]+(?![^\W\d_])) | "
    + values.PATTERN
    + r"| (?P<word>[^\W\d_]+) | (?P<stop>[.!?]{1,8}(?=\s|$)|\n) | (?P<pause>[,;:()\[\]]|\ -+\ |-+>|=>)"
    r"| (?P<sign>[/&+£$€%])",
    re.VERBOSE,
)
_PLAIN = str.maketrans(
    {"\u2018": "'", "\u2019": "'", "\u2013": "-", "\u2212": "-", "\u2010": "-", "\u2014": " - ", "\u2192": " -> "}
    | {"*": "", "`": "", "\r": "", "\t": " "}
)
_CONTRACTIONS = re.compile(
    r"\b(?:can'?t|cannot)\b|\bwon'?t\b|n't\b|\b(?:do|does|did|is|are|was|has|have|should|would|could)nt\b"
    r"|'(?:s|ll|d|re|ve|m)\b|\b(?:no|nr|ref|inv|ext|approx|incl?|excl?|dr|mrs?|ms|e\.g|i\.e|vs)\.(?= ?\d)"
    r"|\b(?:approx|incl?|excl?|dr|mrs?|ms|bal|e\.g|i\.e|vs)\.|\bno(?= \d{3})| {2,}"
)
_NUMBER_WORD = re.compile(
    r"\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twel|thir[dt]|fift|forty|twent|zero|ninth)"
)
# Not after an initial or a short form such as "Mr." or "no.", nor before a number that one may introduce.
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Za-z]\.)(?<!\b[DM][rs]\.)(?<!\bMrs\.) +(?![\d ])|\n")
_ONE_AS_AN_HOUR = re.compile(r"(?<=past )one\b|(?<=half )one\b|\bone(?=[ -]?(?:o'?clock|[ap]\.?m\b|thirty|fifteen))")
_HYPHEN_AFTER_A_NUMBER = re.compile(r"(?<=\w)-(?=(?:minute|hour|day|week|month|year|page|word|fifteen|thirty|forty)\b)")
# These two are left as words elsewhere, where they seldom mean a day.
_FIRST_OR_SECOND = re.compile(rf"\b(?:(?P<month>{values.MONTH} (?:the )?)|(?=\w+ of {values.MONTH}))(first|second)\b")
_AND_A_HALF = re.compile(r"\b(\d+) and a half\b")
_POUNDS_AND_PENCE = re.compile(r"\b(\d+) (?:pounds|euros|dollars) (?:and )?(\d\d)\b")
_DIGIT_BY_DIGIT = re.compile(r"(?<![\d.,:/])\d(?: \d){2,}(?![\d:/]|[.,]\d)")
_SCALE_AFTER_DIGITS = re.compile(r"(?<=\d )(?:1000000|1000)\b(?![,.]\d)")


@dataclass(slots=True)
class Token:
    text: str
    kind: str
    stem: str
    values: tuple[Value, ...]
    clause: int
    sentence: int
    # In the normalised text.
    start: int
    is_content: bool = False

    def span(self, offset: int = 0) -> tuple[int, int]:
        return offset + self.start, offset + self.start + len(self.text)

    @property
    def terms(self) -> tuple[object, ...]:
        """What it can be matched by. Words of grammar and marks have none."""
        return self.values or ((self.stem,) if self.is_content else ())

    @property
    def is_date(self) -> bool:
        return self.kind in DATE_KINDS

    @property
    def is_mark(self) -> bool:
        return self.kind in ("stop", "pause", "sign")


def stem(word: str) -> str:
    """Anything longer than a word is left as it is, and out of the cache."""
    return _stem(word) if len(word) <= LONGEST_WORD else word


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    word = _SHORT_UNITS.get(word, word).replace("photograph", "photo")
    # A stemmer cannot be shared between threads, and a new one is cheap.
    return Stemmer.Stemmer("english", 0).stemWord(re.sub(r"(?<=\w{3})iz(?=e|ation|ing)", "is", word))


def _spell_out(match: re.Match[str]) -> str:
    text = match[0]
    if text.startswith(("can", "won")):
        return "can not" if text[0] == "c" else "will not"
    if text.endswith(("n't", "nt")):
        return f"{text.removesuffix('nt').removesuffix('n' + chr(39) + 't')} not"
    if text.startswith("'"):
        return {"'s": " s", "'ll": " will", "'d": " would", "'re": " are", "'ve": " have", "'m": " am"}[text]
    return "number " if text in ("no", "no.") else text.replace(".", "").strip() or " "


def normalise(text: str) -> str:
    if not text.isascii():
        # Accents and invisible characters are dropped, so that neither hides a word.
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf", "Cs"))
    text = _CONTRACTIONS.sub(_spell_out, text.translate(_PLAIN).lower())
    text = _ONE_AS_AN_HOUR.sub("1", text) if "one" in text else text
    if _NUMBER_WORD.search(text):
        spelt = _AND_A_HALF.sub(r"\1.5", alpha2digit(_HYPHEN_AFTER_A_NUMBER.sub(" ", text), "en", 2))
        if "thousand" in text or "million" in text:
            spelt = _SCALE_AFTER_DIGITS.sub(lambda scale: "thousand" if scale[0] == "1000" else "million", spelt)
        spelt = _POUNDS_AND_PENCE.sub(r"\1.\2", spelt)
        text = _DIGIT_BY_DIGIT.sub(lambda digits: digits[0].replace(" ", ""), spelt)
    return _FIRST_OR_SECOND.sub(_as_a_day, text) if "first" in text or "second" in text else text


def _as_a_day(match: re.Match[str]) -> str:
    month = match["month"] or ""
    # "You may first want to..."
    return match[0] if month == "may " else month + ("1st" if match[2] == "first" else "2nd")


class Wording(NamedTuple):
    """A normalised text and its tokens."""

    text: str
    tokens: list[Token]


def wording(text: str, today: date) -> Wording:
    normalised = normalise(text.strip())
    return Wording(normalised, tokenise_normalised(normalised, today))


def sentences_of(text: str) -> list[str]:
    return [sentence for part in _SENTENCE_END.split(text) if (sentence := part.strip())]


def tokenise(text: str, today: date) -> list[Token]:
    return tokenise_normalised(normalise(text), today)


def tokenise_normalised(text: str, today: date) -> list[Token]:
    tokens = []
    clause = sentence = 0
    for match in _TOKEN.finditer(text):
        kind, word = match.lastgroup or "", match[0]
        if kind == "plain" or kind == "word":
            clause += word in _CLAUSE_OPENERS
            tokens.append(
                Token(word, "word", stem(word), (), clause, sentence, match.start(), word not in FUNCTION_WORDS)
            )
        elif kind in ("stop", "pause"):
            tokens.append(Token(word.strip(" "), kind, "", (), clause + 1, sentence, match.start()))
            clause += 2
            sentence += kind == "stop"
        else:
            found = () if kind == "sign" else read_value(match, today)
            # A number's stem is its value, so that an alias "2660" finds "2,660".
            plain = f"{found[0]:.15g}" if kind == "number" else word
            tokens.append(Token(word, kind, plain, found, clause, sentence, match.start()))
    return tokens
