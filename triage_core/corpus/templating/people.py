"""Inbox owners, and the invented people and firms that write to them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, TypeVar

from triage_core.caching import cached_property
from triage_core.corpus.dice import Dice
from triage_core.data_files import DATA, read_yaml

T = TypeVar("T")
MAX_REDRAWS = 50
PHONE_PREFIXES = ("01632 960", "020 79460", "0161 4960", "0121 4960", "0113 4960", "0117 4960")
# These describe a contact, but nobody signs with them.
PLACEHOLDER_TITLES = ("office", "accounts and orders", "head of department")
SIGNATURES = (
    "{name}\n{title}\n{firm}\nT: {phone}",
    "{name} | {title}\n{firm}\n{phone} | www.{firm.domain}",
    "{name}\n{title}, {firm}\nM {mobile}",
    "{name}\n{title}\n{firm}\nDDI {phone}  Mob {mobile}",
    "{name}\n{title} | {firm}",
)


@dataclass(frozen=True, slots=True)
class Firm:
    """Prints as `Halden Steel`."""

    name: str
    domain: str

    def __str__(self) -> str:
        return self.name

    @property
    def short(self) -> str:
        return self.name.split()[0]


@dataclass(frozen=True)
class Person:
    """Prints as `Karl Weiss`."""

    first: str
    last: str
    firm: Firm
    title: str = ""

    def __str__(self) -> str:
        return f"{self.first} {self.last}"

    def at(self, firm: Firm) -> "Person":
        return Person(self.first, self.last, firm)

    @property
    def initial(self) -> str:
        return self.first[0]

    @property
    def he(self) -> str:
        return "she" if self.first in names_of("women") else "he"

    @property
    def He(self) -> str:
        return self.he.capitalize()

    @property
    def him(self) -> str:
        return "her" if self.he == "she" else "him"

    @property
    def his(self) -> str:
        return "her" if self.he == "she" else "his"

    @cached_property
    def email(self) -> str:
        local = f"{self.first}.{self.last}" if self.firm in PRIVATE_MAIL else self.first
        return f"{local.lower()}@{self.firm.domain}"

    @cached_property
    def mailbox(self) -> str:
        return f"{self} <{self.email}>"

    @cached_property
    def signature(self) -> str:
        """A firm has one layout. The numbers are from ranges that are kept for fiction."""
        house, own = Dice(self.firm.name), Dice(self.firm.name, self.first)
        words = [] if self.title in PLACEHOLDER_TITLES else self.title.split()
        title = " ".join(word if word in ("and", "of", "the", "to") else word[0].upper() + word[1:] for word in words)
        phone = f"{house.pick(PHONE_PREFIXES)}{own.between(100, 999)}"
        mobile = f"07700 900{own.between(100, 999)}"
        lines = house.pick(SIGNATURES).format(name=self, title=title, firm=self.firm, phone=phone, mobile=mobile)
        return "\n".join(filter(None, (line.strip(" |,") for line in lines.splitlines())))


@dataclass(frozen=True, slots=True)
class Workplace:
    owner: Person
    boss: Person


PRIVATE_MAIL = tuple(Firm(name, f"{name}.example") for name in ("post", "mailbox", "letterly", "inkmail"))


@lru_cache(maxsize=20_000)
def firm_named(name: str) -> Firm:
    return Firm(name, "".join(filter(str.isalnum, name.lower())) + ".example")


def person_named(name: str, firm: Firm, title: str = "") -> Person:
    first, last = name.split()
    return Person(first, last, firm, title)


@cache
def _people() -> dict[str, Any]:
    return read_yaml(DATA / "people.yaml")


@cache
def names_of(kind: str) -> list[str]:
    return _people()[kind].split()


@cache
def workplaces() -> dict[str, Workplace]:
    """By role."""
    found = {}
    for role, owner in _people()["owners"].items():
        firm = firm_named(owner["firm"])
        found[role] = Workplace(person_named(owner["name"], firm, owner["title"]), person_named(owner["boss"], firm))
    return found


@cache
def roles() -> list[str]:
    return list(workplaces())


class Cast:
    """Draws names and numbers that differ from all it has drawn, so that none is mistaken for another."""

    def __init__(self) -> None:
        self.drawn: set[object] = set()

    def fresh(self, draw: Callable[[], T]) -> T:
        for _ in range(MAX_REDRAWS):
            value = draw()
            if not self.is_taken(value):
                break
        self.drawn.add(value)
        return value

    def is_taken(self, value: object) -> bool:
        return value in self.drawn

    def name(self, kind: str, dice: Dice) -> str:
        return self.fresh(lambda: dice.pick(names_of(kind)))
