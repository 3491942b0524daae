"""The values that an email can be given, and those that follow from its priority."""

from typing import Literal, get_args

Category = Literal["incident", "request", "collaboration", "info", "spam"]
Urgency = Literal["low", "medium", "high", "critical"]
Label = Literal["urgent", "normal", "spam"]
Handling = Literal["reply", "archive", "delete"]

CATEGORIES: tuple[Category, ...] = get_args(Category)
URGENCIES: tuple[Urgency, ...] = get_args(Urgency)
LABELS: tuple[Label, ...] = get_args(Label)
HANDLINGS: tuple[Handling, ...] = get_args(Handling)
PRIORITIES = range(1, 11)


def urgency_of(priority: int) -> Urgency:
    return "critical" if priority <= 2 else "high" if priority <= 4 else "medium" if priority <= 6 else "low"


def label_of(category: Category | None, urgency: Urgency | None) -> Label | None:
    if category == "spam":
        return "spam"
    if urgency is None:
        return None
    return "urgent" if urgency in ("critical", "high") else "normal"
