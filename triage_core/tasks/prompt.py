"""The chat messages for an observation."""

import json
from collections.abc import Iterable

from triage_core.mail.labels import CATEGORIES, HANDLINGS, LABELS, URGENCIES
from triage_core.tasks.observation import Observation


def _one_of(values: Iterable[str]) -> str:
    return f'"{"|".join(values)}"'


FIELD_FORMATS = {
    "category": _one_of(CATEGORIES),
    "priority": "1-10",
    "urgency": _one_of(URGENCIES),
    "label": _one_of(LABELS),
    "action": _one_of(HANDLINGS),
    "action_items": '[{"task": "...", "due": "YYYY-MM-DD" or null}]',
    "reply": '"..."',
    "labels": f'{{"<email id>": {_one_of(LABELS)}}}',
    "actions": f'{{"<email id>": {_one_of(HANDLINGS)}}}',
    "summary": '"..."',
    "replies": '{"<email id>": "..."}',
}
INSTRUCTIONS = (
    "The next message holds the clock, the owner, their notes and the mail as JSON. Give one JSON object in answer."
)
_SHOWN = {"now", "owner", "notes", "current_email", "emails"}


def messages_for(observation: Observation) -> list[dict[str, str]]:
    """The mail travels as JSON strings, so nothing in it can pass for a note or an instruction."""
    messages = [
        {"role": "system", "content": f"{observation.handbook}\n{INSTRUCTIONS}\n{observation.description}"},
        {"role": "user", "content": observation.model_dump_json(include=_SHOWN, exclude_none=True)},
    ]
    for attempt in observation.feedback or ():
        if attempt.key is None:
            messages.append({"role": "assistant", "content": json.dumps(attempt.yours)})
            messages.append({"role": "user", "content": f"That scored {attempt.score:.2f} of 1. Try again."})
    return messages
