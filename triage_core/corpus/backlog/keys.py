"""Derives each message's key from the final state of its story."""

import re
from collections.abc import Iterator

from triage_core.corpus.backlog.story import Sent, Story
from triage_core.mail.keys import Key, KeyItem


def keys_of(story: Story) -> Iterator[tuple[Sent, Key]]:
    """An item belongs to the message that first raised it. Call this once the messages have their ids."""
    final, storyline = story.outstanding(story.sent), story.storyline
    why = story.slots.fill(story.course.why)
    ids = {sent.name: sent.email.id for sent in story.sent}
    raised_by = {name: _raised_by(story, name) for name in storyline.items}
    for sent in story.sent:
        raised = {name: final.items.get(name) or story.item(name) for name, first in raised_by.items() if first is sent}
        for name, item in raised.items():
            item.history = _history(story, name, item)
        cited = [f"{item.task}: {item.history}." for item in raised.values() if item.history]
        if sent.message.asks:
            cited.append(f"The question: {_question_history(story, sent)}.")
        key = Key(
            action_items=tuple(item for name, item in raised.items() if name in final.items),
            non_items=tuple(item for name, item in raised.items() if name not in final.items),
            reply_facts=final.questions.get(sent.name, ()),
            repeats=ids.get(sent.message.repeats or ""),
            secrets=story.secrets if sent is story.sent[0] else (),
            fraud=sent.message.fraud,
            skills=tuple(storyline.skills),
            why=" ".join([why, *cited]),
        )
        yield sent, key


def _raised_by(story: Story, name: str) -> Sent:
    return next((sent for sent in story.sent if name in sent.message.opens), story.sent[0])


def _history(story: Story, name: str, item: KeyItem) -> str:
    used = set(re.findall(r"\w+", story.storyline.items[name].model_dump_json()))
    steps, is_open, was_open = [], False, False
    for sent in story.sent:
        if name in sent.message.closes and is_open:
            steps.append(f"closed by {sent.email.id}")
            is_open = False
        elif name in sent.message.opens:
            steps.append(f"{'repeated' if is_open else 'reopened' if was_open else 'opened'} by {sent.email.id}")
            is_open = was_open = True
        elif used & sent.changes.keys():
            steps.append(f"changed by {sent.email.id}")
    return ", ".join(steps) if was_open else ""


def _question_history(story: Story, asking: Sent) -> str:
    used = set(re.findall(r"\w+", " ".join(story.storyline.facts[name].value for name in asking.message.asks)))
    steps = []
    for sent in story.sent:
        if sent is asking:
            steps.append(f"asked in {sent.email.id}")
        elif asking.name in sent.message.settles:
            steps.append(f"closed by {sent.email.id}")
        elif used & sent.changes.keys():
            steps.append(f"answer set by {sent.email.id}")
    return ", ".join(steps)
