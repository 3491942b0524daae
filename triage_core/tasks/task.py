"""What a task declares."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any

from triage_core.corpus.templating.files import SHIPPED
from triage_core.errors import TriageError, brief
from triage_core.tasks.action import Action, check_action
from triage_core.tasks.dealers import Dealer
from triage_core.tasks.episodes import Episode
from triage_core.tasks.observation import Observation
from triage_core.tasks.prompt import INSTRUCTIONS
from triage_core.tasks.sitting import Sitting
from triage_core.text.reader.verdicts import load_reader

# Raise this with any change to the reader or to the code that grades answers, then run `triage regrade`.
GRADER_VERSION = 3
# Raise this with any change to the code that turns a seed into mail.
GENERATOR_VERSION = 2
# And this with any change to the problems that a pack gives.
PACK_VERSION = 1
WRITTEN_FIELDS = frozenset({"action_items", "reply", "replies"})


def with_current_grader(version: str) -> str:
    return f"{GRADER_VERSION}-{version.partition('-')[2]}"


@dataclass(frozen=True, eq=False, kw_only=True)
class Task:
    id: str
    title: str
    goal: str
    formula: str
    action: type[Action]
    dealer: Dealer[Any]
    sitting: type[Sitting[Any]]
    episode: type[Episode] = Episode
    observation: type[Observation] = Observation
    size: int = 1
    sizes: range = range(1, 2)
    ranked_sizes: tuple[int, ...] = ()
    # The emails in a person's ranked problem, where a model's would be too many.
    size_for_a_person: int | None = None
    # The task whose mail it shares, seed for seed.
    same_mail_as: str = ""
    # Their definitions, if its actions are tool calls.
    tools: Sequence[dict[str, Any]] = ()
    # The share of the score that a judge may give instead of the graders.
    judge_weight: float = 0.0

    @cached_property
    def fields(self) -> tuple[str, ...]:
        return tuple(self.action.model_fields)

    @cached_property
    def description(self) -> str:
        return f"{self.goal} Answer with {self.action.shape()}"

    @cached_property
    def needs_reader(self) -> bool:
        """Whether written text is graded, which takes a model and some milliseconds."""
        return not WRITTEN_FIELDS.isdisjoint(self.fields)

    def prepare(self) -> None:
        """Loads what grading needs, so that its absence is known before an answer is spent."""
        if self.needs_reader:
            load_reader()

    @property
    def mail_id(self) -> str:
        return self.same_mail_as or self.id

    def load(self, size: object) -> int:
        return self.dealer.load(self.item_size(size))

    def start(self, problem: Any, handbook: str = "") -> Sitting[Any]:
        return self.sitting(self, problem, handbook)

    def check(self, email_ids: Sequence[str], action: object) -> Action | str:
        return check_action(self.action, self.description, email_ids, action)

    def read_back(self, action: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
        """For a log: the action as it is read, and what could not be."""
        return action, []

    def version_on(self, source: str) -> str:
        """The grader's number, then a digest of the mail and the prompt. A pack's name is its own digest."""
        is_shipped = source in SHIPPED
        mail = f"{GENERATOR_VERSION} {self.dealer.mail_digest(source)}" if is_shipped else f"{PACK_VERSION} {source}"
        inputs = f"{mail} {INSTRUCTIONS} {self.description}{self.tools or ''}"
        return f"{GRADER_VERSION}-{sha256(inputs.encode()).hexdigest()[:8]}"

    def checked_size(self, size: object) -> int:
        if size is None:
            return self.size
        if isinstance(size, bool) or not isinstance(size, int) or size not in self.sizes:
            allowed = f"from {self.sizes[0]} to {self.sizes[-1]}" if len(self.sizes) > 1 else str(self.size)
            raise TriageError(f"The size of {self.id} is {allowed}, not {brief(size)}. Change it or leave it out.")
        return size

    def item_size(self, size: object) -> int:
        """The emails in one item of a run."""
        return self.episode.problem_size(self.checked_size(size))
