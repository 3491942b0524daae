"""`triage check`: tries scenario files."""

from argparse import Namespace

from triage_core.corpus.dice import Dice
from triage_core.corpus.library import load_scenario
from triage_core.corpus.render import render_alone
from triage_core.errors import TriageError
from triage_core.evaluation.makeup import describe_makeup
from triage_core.evaluation.scenario_check import scenario_problems
from triage_core.grading.reference import reference_fields
from triage_core.mail.cases import Case


def run(options: Namespace) -> int:
    sound = []
    for path in options.files:
        try:
            scenario = load_scenario(path)
            problems = [f"{path}: {problem}" for problem in scenario_problems(scenario, options.seeds)]
        except TriageError as error:
            problems = [str(error)]
        if options.show is not None and not problems:
            for script in scenario.scripts:
                print(_shown(render_alone(script, Dice(scenario.id, options.show))))
        for problem in problems:
            print(problem)
        if not problems:
            sound.append(scenario)
    if len(sound) > 1:
        print(describe_makeup(sound))
    print(f"{len(sound)} of {len(options.files)} scenarios are sound.")
    return int(len(sound) < len(options.files))


def _shown(case: Case) -> str:
    shown, key = case.model_dump(mode="json"), case.key
    email = shown["email"]
    return "\n".join(
        [
            f"=== {case.scenario} / {case.variant}: now {shown['now']}, {case.owner}",
            *(f"note: {note}" for note in case.notes),
            f"from {email['sender']} to {', '.join(email['to'])} cc {', '.join(email['cc']) or '-'}, {email['date']}",
            case.email.text,
            f"--- {key.category}, priority {key.priority}, {key.action}. {key.why}",
            *(f"item: {item['task']} (due {item['due']})" for item in reference_fields(case)["action_items"]),
            *(f"fact: {fact.value} (not {', '.join(fact.decoys)})" for fact in key.reply_facts or ()),
            "",
        ]
    )
