"""Puts capitals back into normalised text. The reader knows a name by its capital, however the writer typed it."""

import re
from collections.abc import Mapping

_WORD = re.compile(r"[^\W\d_]+")
_MID_SENTENCE = re.compile(r"(?<=[^\s.!?:>-] )[A-Z][^\W\d_]+|\b[A-Z]{2,}\b")
# As in "block A", which without its capital would seem to break off.
_LETTERED = re.compile(r"\b[A-Za-z]{3,20} [Aa]\b")
_SENTENCE_START = re.compile(r"(?:^|(?<=[.!?] )|(?<=\n))[a-z]")
_POSSESSIVE = re.compile(r"(?<=\w) s\b")


def names_in(text: str) -> dict[str, str]:
    """By their lower case: the words that have a capital in mid-sentence, and are never without one."""
    words = set(_WORD.findall(text))
    names = {name.lower(): name for name in _MID_SENTENCE.findall(text) if name.lower() not in words}
    return names | {name.lower(): name for name in _LETTERED.findall(text) if name.endswith("A")}


def recased(normalised: str, names: Mapping[str, str]) -> str:
    """Of the same length, so that places in the text still hold."""

    def spelt(word: re.Match[str]) -> str:
        name = "I" if word[0] == "i" else names.get(word[0], word[0])
        return name if len(name) == len(word[0]) else word[0]

    text = _WORD.sub(spelt, _POSSESSIVE.sub("'s", normalised))
    text = _LETTERED.sub(lambda name: f"{name[0][:-1]}A" if name[0].lower() in names else name[0], text)
    return _SENTENCE_START.sub(lambda letter: letter[0].upper(), text)
