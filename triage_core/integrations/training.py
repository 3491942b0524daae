"""Rows to train on, and the reward function for TRL's `GRPOTrainer`."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from triage_core.mail.packs import mail_from, mail_text
from triage_core.tasks.attempts import MAX_CONTENT, grade_attempt, observe, read_action, reference_action
from triage_core.tasks.prompt import messages_for
from triage_core.tasks.sources import Source, seeded_items
from triage_core.tasks.table import get_task
from triage_core.tasks.task import Task


def training_rows(task: Task, source: Source, size: int, count: int, seed: int) -> Iterator[dict[str, Any]]:
    """`mail` holds the keys, so a row can be graded anywhere. Only `prompt` is for the model."""
    for problem in seeded_items(source, task, seed, size, count):
        yield {
            "prompt": messages_for(observe(task, problem, source.handbook(task))),
            "reference": json.dumps(reference_action(task, problem)),
            "task_id": task.id,
            "version": task.version_on(source.name),
            "scenario": "" if task.episode == "inbox" else problem[0].scenario,
            "mail": mail_text(problem),
        }


def triage_reward(
    prompts: Sequence[Any] = (),
    completions: Sequence[Any] = (),
    *,
    task_id: Sequence[str],
    mail: Sequence[str],
    **columns: Any,
) -> list[float]:
    """The first attempt's score for each completion, which is a string or a list of chat messages."""
    rewards = []
    for completion, name, cases in zip(completions, task_id, mail, strict=True):
        text = completion if isinstance(completion, str) else completion[-1].get("content") or ""
        task = get_task(name)
        attempt = read_action(task, [], {"content": text if len(text) <= MAX_CONTENT else ""})
        rewards.append(grade_attempt(task, mail_from(cases), attempt).score)
    return rewards
