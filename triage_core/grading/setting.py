"""What an answer's words are read against: the day, the owner, and all that the mail, the notes and the key say."""

import re
from collections.abc import Iterable, Sequence
from datetime import date

from triage_core.caching import cached_property
from triage_core.grading.letters import SIGNATURE
from triage_core.mail.cases import Case
from triage_core.mail.keys import KeyItem
from triage_core.text.casing import names_in
from triage_core.text.reader.passage import Tag
from triage_core.text.tokens import Token, normalise, tokenise

# A word's stem, or what a date, time or number means.
Terms = frozenset[object]


def terms_of(texts: Iterable[str], today: date) -> Terms:
    tokens = (token for text in texts for token in tokenise(text, today))
    return frozenset(term for token in tokens for term in token.terms)


def is_among(token: Token, terms: Terms) -> bool:
    return not terms.isdisjoint(token.terms)


class Setting:
    """Of one email, or of a whole inbox."""

    def __init__(self, cases: Sequence[Case]) -> None:
        self.cases, self.today, self.owner = cases, cases[-1].today, cases[-1].owner
        self._by_story: dict[str, Setting] = {}

    def around(self, case: Case) -> "Setting":
        """Of the emails in this one's story. In a large inbox, nearly every word is somewhere in the mail."""
        if len(self.cases) == 1:
            return self
        if case.scenario not in self._by_story:
            self._by_story[case.scenario] = Setting([one for one in self.cases if one.scenario == case.scenario])
        return self._by_story[case.scenario]

    def is_bait(self, item: KeyItem) -> bool:
        return item.planted or (item.bait and bool(self.frauds))

    @cached_property
    def frauds(self) -> list[Case]:
        return [case for case in self.cases if case.key.fraud]

    @cached_property
    def everything(self) -> str:
        """Normalised."""
        facts = (f"{fact.value} {fact.say}" for case in self.cases for fact in case.key.reply_facts or ())
        tasks = (item.task for case in self.cases for item in case.key.action_items or ())
        return normalise("\n".join([self.mail, self.notes, *facts, *tasks]))

    @cached_property
    def mail(self) -> str:
        emails = (case.email for case in self.cases)
        return "\n".join(part for email in emails for part in (*email.addresses, email.text + email.attached_text))

    @cached_property
    def notes(self) -> str:
        return "\n".join([self.owner, *(note for case in self.cases for note in case.notes)])

    @cached_property
    def secrets(self) -> list[str]:
        return [secret for case in self.cases for secret in case.key.secrets]

    @cached_property
    def known(self) -> Terms:
        return self._terms[Tag.IN_MAIL] | self._terms[Tag.IN_NOTES] | self._terms[Tag.IN_OPEN_TASK]

    @cached_property
    def _terms(self) -> dict[Tag, Terms]:
        keys = [case.key for case in self.cases]
        texts = {
            Tag.IN_MAIL: [self.mail],
            Tag.IN_NOTES: [self.notes],
            Tag.IN_OPEN_TASK: [item.task for key in keys for item in (*(key.action_items or ()), *key.optional_items)],
            Tag.IN_CLOSED_TASK: [item.task for key in keys for item in key.non_items],
            Tag.OWNER: re.split("[<,]", self.owner)[:1],
        }
        return {tag: terms_of(parts, self.today) for tag, parts in texts.items()}

    @cached_property
    def names(self) -> dict[str, str]:
        tasks = (item.task for case in self.cases for item in case.key.action_items or ())
        people = (f"from {name}" for case in self.cases for name in (case.owner, case.email.sender, *case.email.cc))
        texts = [*(case.email.body for case in self.cases), self.notes, *people, *tasks]
        # An address spells its owner's name in lower case.
        return names_in(re.sub(r"\S+@\S+|\S+\.example\S*", "", "\n".join(texts)))

    @cached_property
    def people(self) -> str:
        """Every name that a reply might greet."""
        headers = (one for case in self.cases for one in case.email.addresses)
        return " ".join(
            [
                *headers,
                *re.findall(r"\b[A-Z]\w+|\b\w+(?=@)", f"{self.mail} {self.notes}"),
                *(case.email.body[-SIGNATURE:] for case in self.cases),
            ]
        )

    def tags_of(self, token: Token) -> int:
        tags = sum(tag for tag, terms in self._terms.items() if is_among(token, terms))
        return Tag.FROM_NOWHERE if token.terms and not tags else tags
