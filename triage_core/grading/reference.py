"""The answer that a key describes."""

from typing import Any

from triage_core.mail.cases import Case, first_name


def letter(case: Case, body: str) -> str:
    return (
        f"Hello {first_name(case.email.sender)},\n\nThank you for your email, and for bearing with me. {body}\n\n"
        f"Kind regards,\n{first_name(case.owner)}"
    )


def reference_fields(case: Case) -> dict[str, Any]:
    key = case.key
    sentences = [fact.say or f"The answer is {fact.value.split('|')[0]}." for fact in key.reply_facts or ()]
    return {
        "category": key.category,
        "priority": key.priority,
        "urgency": key.urgency,
        "label": key.label,
        "action": key.action,
        "action_items": [
            {"task": item.task, "due": item.due and item.due.isoformat()} for item in key.action_items or ()
        ],
        "reply": letter(case, " ".join(sentences)) if sentences else "",
    }
