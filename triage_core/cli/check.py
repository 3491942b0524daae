"""`triage check`: tries scenario and storyline files."""

from argparse import Namespace
from pathlib import Path

from triage_core.corpus.backlog.simulation import Weeks
from triage_core.corpus.backlog.storyline import Storyline, load_storyline
from triage_core.corpus.backlog.things import KINDS
from triage_core.corpus.dice import Dice
from triage_core.corpus.library import load_scenario
from triage_core.corpus.render import render_alone
from triage_core.corpus.scenario import Scenario
from triage_core.errors import TriageError
from triage_core.evaluation.makeup import describe_makeup
from triage_core.evaluation.scenario_check import scenario_problems
from triage_core.evaluation.storyline_check import storyline_problems, thing_problems
from triage_core.mail.cases import Case


def run(options: Namespace) -> int:
    failed, scenarios = 0, []
    for path in options.files:
        try:
            loaded, found = _checked(path, options.seeds)
            problems = [f"{path}: {problem}" for problem in found]
        except TriageError as error:
            loaded, problems = None, [str(error)]
        failed += bool(problems)
        for problem in problems:
            print(problem)
        if loaded and not problems and options.show:
            print("\n".join(map(_shown, _samples(loaded))))
        if isinstance(loaded, Scenario) and not problems:
            scenarios.append(loaded)
    if len(scenarios) > 1:
        print(describe_makeup(scenarios))
    print(f"{len(options.files) - failed} of {len(options.files)} files are sound.")
    return int(failed > 0)


def _checked(path: Path, seeds: int) -> tuple[Scenario | Storyline | None, list[str]]:
    folders = path.absolute().parts[-3:-1]
    if folders[-1] == "backlog" and path.stem in KINDS:
        return None, list(thing_problems(path.stem))
    if folders[0] == "backlog":
        storyline = load_storyline(path)
        return storyline, storyline_problems(storyline, seeds)
    scenario = load_scenario(path)
    return scenario, scenario_problems(scenario, seeds)


def _samples(loaded: Scenario | Storyline) -> list[Case]:
    if isinstance(loaded, Scenario):
        return [render_alone(script, Dice(loaded.id).seed()) for script in loaded.scripts]
    cases = []
    for name, course in loaded.courses.items():
        weeks = Weeks(Dice(name), size=300)
        weeks.play(loaded, course)
        cases += [case.model_copy(update={"variant": name}) for case in weeks.backlog().cases]
    return cases


def _shown(case: Case) -> str:
    shown, key = case.model_dump(mode="json"), case.key
    email = shown["email"]
    labels = f"{key.category}, priority {key.priority}, {key.action}. " if key.category else ""
    return "\n".join(
        [
            f"=== {case.scenario} / {case.variant} {case.email.id}: now {shown['now']}, {case.owner}",
            *(f"note: {note}" for note in case.notes),
            f"from {email['sender']} to {', '.join(email['to'])} cc {', '.join(email['cc']) or '-'}, {email['date']}",
            case.email.text,
            f"--- {labels}{key.why}",
            *(f"item: {item.task} (due {item.due})" for item in key.action_items or ()),
            *(f"fact: {fact.value} (not {', '.join(fact.decoys)})" for fact in key.reply_facts or ()),
            "",
        ]
    )
