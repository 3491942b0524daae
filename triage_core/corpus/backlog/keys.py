"""Derives each message's key from the final state of its story."""

from collections.abc import Iterator

from triage_core.corpus.backlog.story import Outstanding, Sent, Story
from triage_core.mail.keys import Key

# Each message, with what was outstanding before it and after it.
Timeline = list[tuple[Sent, Outstanding, Outstanding]]


def keys_of(story: Story) -> Iterator[tuple[Sent, Key]]:
    """An item belongs to the message that first raised it. Call this once the messages have their ids."""
    states, storyline = [Outstanding(), *story.states(story.sent)], story.storyline
    timeline, final = list(zip(story.sent, states, states[1:], strict=False)), states[-1]
    why = story.slots.fill(story.course.why)
    ids = {sent.name: sent.email.id for sent in story.sent}
    raised_by = {name: _raised_by(story, name) for name in storyline.items}
    for sent in story.sent:
        raised = {name: final.items.get(name) or story.item(name) for name, first in raised_by.items() if first is sent}
        raised = {
            name: item.model_copy(update={"history": _item_history(name, timeline)}) for name, item in raised.items()
        }
        cited = [f"{item.task}: {item.history}." for item in raised.values() if item.history]
        if sent.message.asks:
            cited.append(f"The question: {_question_history(sent.name, timeline)}.")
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


def _item_history(name: str, timeline: Timeline) -> str:
    steps, was_open = [], False
    for sent, before, after in timeline:
        old, new = before.items.get(name), after.items.get(name)
        if old != new:
            verb = "closed" if not new else "changed" if old else "reopened" if was_open else "opened"
            steps.append(f"{verb} by {sent.email.id}")
            was_open = True
    return ", ".join(steps)


def _question_history(name: str, timeline: Timeline) -> str:
    steps = []
    for sent, before, after in timeline:
        old, new = before.questions.get(name), after.questions.get(name)
        if old != new:
            steps.append(f"{'closed by' if not new else 'changed by' if old else 'asked in'} {sent.email.id}")
    return ", ".join(steps)
