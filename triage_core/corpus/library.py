"""Loads scenario files, and refuses one whose parts do not fit together."""

import re
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path

import yaml
from pydantic import ValidationError

from triage_core.corpus.people import workplaces
from triage_core.corpus.scenario import ANY_ROLE, Scenario, Script
from triage_core.corpus.slots import BUILT_IN, compile_expression, slot_names
from triage_core.data_files import DATA, read_yaml
from triage_core.errors import TriageError, brief, describe_problems

SPLITS = ("train", "test")
_PLACEHOLDER = re.compile(r"(?<!\{)\{(\w+)")


def scenario_paths(split: str) -> list[Path]:
    if split not in SPLITS:
        raise TriageError(f"Unknown split {brief(split)}. Use train or test.")
    return sorted((DATA / "scenarios" / split).glob("*.yaml"), key=lambda path: path.name)


@cache
def scenarios(split: str) -> tuple[Scenario, ...]:
    return tuple(map(load_scenario, scenario_paths(split)))


@cache
def corpus_digest() -> str:
    """Changes with anything that changes ranked mail or its keys."""
    shared = [DATA / name for name in ("handbook.txt", "people.yaml", "verbs.yaml")]
    texts = (path.name + path.read_text(encoding="utf-8") for path in shared + scenario_paths("test"))
    return sha256("\0".join(texts).encode()).hexdigest()


def load_scenario(path: Path) -> Scenario:
    try:
        document = read_yaml(path)
        if not isinstance(document, dict):
            raise ValueError("a scenario is a mapping with role, email, variants and so on")
        scenario = Scenario.model_validate({**document, "id": path.stem})
        if scenario.role != ANY_ROLE and scenario.role not in workplaces():
            raise ValueError(f"role {scenario.role!r} is not {ANY_ROLE} or one of {', '.join(workplaces())}")
        for script in scenario.scripts:
            for problem in (*_name_problems(script), *_key_problems(script)):
                raise ValueError(f"variant {script.name}: {problem}")
    except ValidationError as error:
        raise TriageError(f"{path}: {describe_problems(error.errors())}") from None
    except (ValueError, OSError, yaml.YAMLError) as error:
        raise TriageError(f"{path}: {' '.join(str(error).split())}") from None
    return scenario


def _name_problems(script: Script) -> Iterator[str]:
    scenario, email = script.scenario, script.email
    known = set(BUILT_IN)

    def unknown(used: frozenset[str] | set[str], place: str) -> Iterator[str]:
        return (f"{place} uses {name!r}, which is not defined above it" for name in sorted(used - known))

    for target, source in script.slots.items():
        yield from unknown(compile_expression(source)[1], f"slot {target}")
        known.update(slot_names(target))
    for name, template in script.text.items():
        yield from unknown(set(_PLACEHOLDER.findall(template)), f"text {name}")
        known.add(name)
    for name in [*(name for target in script.slots for name in slot_names(target)), *script.text]:
        if name in BUILT_IN and name != "sent":
            yield f"{name!r} is built in; give the slot another name"

    templates = [email.sender, *email.to, *email.cc, email.subject, email.body, *script.notes]
    templates += [*scenario.about, *scenario.secrets, script.variant.why]
    for name, item in scenario.items.items():
        templates += [item.task, *item.about, *item.decoys]
        yield from unknown(compile_expression(item.due)[1], f"item {name}")
    for fact in scenario.facts.values():
        templates += [fact.question, fact.value, fact.say, *fact.decoys]
    yield from unknown(set(_PLACEHOLDER.findall(" ".join(templates))), "the text")
    yield from unknown(compile_expression(script.variant.answer_by)[1], "answer_by")


def _key_problems(script: Script) -> Iterator[str]:
    scenario, variant = script.scenario, script.variant
    asked = bool(variant.open or variant.reply)
    for name in variant.open + variant.optional:
        if name not in scenario.items:
            yield f"{name!r} is not under `items`"
    for name in variant.reply:
        if name not in scenario.facts:
            yield f"{name!r} is not under `facts`"
    rules = {
        "the email needs a sender and a body": script.email.sender and script.email.body,
        "an item is open or optional, not both": not set(variant.open) & set(variant.optional),
        "spam and info have no open items and no reply": not (asked and variant.category in ("spam", "info")),
        "a request needs an open item or a reply": asked or variant.category != "request",
        "fraud is spam": variant.category == "spam" or not variant.fraud,
        "harm is an incident with an open item": not variant.harm or (variant.category == "incident" and variant.open),
        "answer_by needs a reply": variant.reply or variant.answer_by == "None",
    }
    yield from (rule for rule, holds in rules.items() if not holds)
