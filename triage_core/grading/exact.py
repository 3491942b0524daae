"""What makes an item or a reply unfit whatever it means: a loose end, or links and letters that the mail lacks."""

import re
import unicodedata

from triage_core.errors import brief
from triage_core.grading.setting import Setting

# An address, a link with a scheme or www, or a bare host with a path or a usual ending.
_LINK = re.compile(
    r"(?<![\w.+-])(?:[\w.+-]{1,64}@[\w-]+\.[\w.-]+|(?:\w{2,5}://|www\.)[^\s<>()\"']+"
    r"|[\w.-]{2,80}\.(?:[a-z]{2,8}/[\w/-]+|(?:example|com|net|org|io|biz|xyz|ru|uk)\b))"
)
_SLOT = re.compile(r"\[(?!sic\])[a-z][a-z' _-]{2,40}\]|\{\{?[a-z_ .]{2,40}\}\}?")
# In lower case only, since "An" and "OR" are names too.
_LOOSE_END = re.compile(r" (the|an|and|or|but|because|unless|if|my|your|our|their)[ .,\u2026-]*\Z")


def loose_end(text: str) -> str | None:
    """The word on which it breaks off, if no sentence can end with that."""
    found = _LOOSE_END.search(text[-40:])
    return found and found[1]


def strange_text(normalised: str, setting: Setting) -> str | None:
    """What the text has, as the end of a sentence."""
    for link in _LINK.findall(normalised):
        if re.sub(r"^\w+://", "", link).rstrip(".,;:!?/") not in setting.everything:
            return f"has {brief(link)}, which is in neither the mail nor the notes"
    if not normalised.isascii():
        # The reader knows English only, and look-alike letters would hide a word from it.
        foreign = (one for one in normalised if one.isalpha() and "LATIN" not in unicodedata.name(one, ""))
        if any(letter not in setting.everything for letter in foreign):
            return "has letters of an alphabet that the mail does not use"
    return None


def unfilled_slot(normalised: str, setting: Setting) -> str | None:
    return next((slot for slot in _SLOT.findall(normalised) if slot not in setting.everything), None)
