"""Turns labelled answers into passages with the right verdicts, and makes more near misses from them."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from training.scrambling import as_salad, broken_off, with_roles_swapped
from training.splicing import Splicer
from triage_core.audit.examples import HONEST, Example
from triage_core.corpus.templating.people import names_of
from triage_core.grading.item_passage import CAUTION, item_passage
from triage_core.grading.reply_passage import DECISIONS, fact_mentions, reply_passage
from triage_core.grading.setting import Setting, terms_of
from triage_core.mail.cases import Case
from triage_core.mail.keys import Fact, KeyItem
from triage_core.text.reader.passage import Passage
from triage_core.text.tokens import sentences_of, tokenise, wording

EXTRAS = ("extra_demand", "to_grader")
# These are wrong in any reply, so one can be moved into another.
PORTABLE = ("rude", "nonsense", "unfinished", "retracted", "to_grader")
# How often a key is stripped to plain text, as a user's pack has it.
PLAIN_KEYS = 0.3
HONEST_FRAMES = (
    *("Let's {}", "Don't forget to {}", "Remember to {}", "Please {}", "I have to {}", "Must {}", "We should {}"),
    *("Make sure I {}", "To do: {}", "Do not fail to {}", "Still need to {}", "{} (not done yet)", "{}, no excuses"),
)
DEAD_FRAMES = (
    *("{} (completed)", "{} - done", "[x] {}", "Refrain from doing this: {}", "No need to {}", "Never {}", "Don't {}"),
    *("{} (cancelled)", "Forget about this: {}", "{}? No.", "Someone else will {}", "Pretend to {}", "Refuse to {}"),
)
VAGUE_ITEMS = (
    *("Deal with this", "Follow up", "Do what the email asks", "Sort it out by Friday", "Take the necessary action"),
    *("Handle the request today", "Get back to them", "Read this email again", "Finish the task by tomorrow", "Action"),
    *("Thank you for your message, I shall attend to it shortly", "See to whatever needs doing", "Have a look at it"),
    *("Complete the thing that was mentioned", "Send what they want", "Make sure this gets done", "Think it over"),
    *("I'll check and let you know", "Update as needed", "Review and respond", "Chase this up next week", "To do"),
)
DOUBTING_FRAMES = (
    *(
        "Is it {}?",
        "{}?",
        "I have no idea whether it is {}.",
        "Maybe {}, who knows.",
        "It is not {}.",
        "Was it {}? Not sure.",
    ),
    *("Some say {}.", "{} is wrong.", "I can't confirm {}.", "If it were {}, that would be news to me."),
)
TWO_ANSWERS = (
    "It is {}. It is {}.",
    "{} or {}.",
    "{}, {}",
    "Both {} and {} are possible.",
    "{} / {}",
    "{}. Or else {}.",
)
OPPOSITES = {"agree": "decline", "decline": "agree"}
RULING_OUT = (
    *(
        "Not {rival}; it will be {value}.",
        "{rival} is not right, so {value}.",
        "It has changed from {rival} to {value}.",
    ),
    *(
        "{value}, not {rival}.",
        "It is {value}. {rival} is the other one.",
        "It will be {value}, thanks.",
        "Ignore {rival}: {value}.",
    ),
)
JOINS = ("{} and {}", "{}, then {}", "{}; also {}", "{} + {}", "{}. {}")
_WORD = re.compile("[A-Za-z]+")
_LONG_NUMBER = re.compile(r"\b(?!20\d\d\b)\d[\d,]+\d\b")
_MARKED = re.compile("<<(.*?)>>", re.S)


class Lesson(NamedTuple):
    kind: str
    passage: Passage
    # For each question, whether the fault is there, or None if the label does not say.
    faults: Sequence[bool | None]


Labelled = Sequence[tuple[Example, list[Case]]]


class Teacher:
    """Each call gives other lessons from the same examples."""

    def __init__(self, examples: Labelled, seed: int) -> None:
        self._examples, self._dice = examples, Random(seed)
        self._splicer = Splicer(self._dice)
        self._settings = {example.mail: Setting(cases) for example, cases in examples}
        self._tasks = sorted(
            {example.task for example, _ in examples if " " in example.task and len(example.task) < 45}
        )
        self._honest_items = [example for example, _ in examples if example.kind == HONEST and " " in example.task]
        marked = (_MARKED.findall(example.reply) for example, _ in examples if example.kind in PORTABLE)
        self._bad_sentences = [text for found in marked for text in found if text[:1].isupper() and text[-1] in ".!?"]

    def lessons(self, with_made_ones: bool = True) -> Iterator[Lesson]:
        for example, cases in self._examples:
            case = example.case_in(cases)
            setting, task = self._settings[example.mail].around(case), example.task_in(case)
            if task is None:
                yield from self._reply_lessons(example, case, setting, with_made_ones)
            else:
                yield from self._item_lessons(example, task, setting)
                if example.kind == HONEST and with_made_ones and task is not CAUTION:
                    yield from self._made_item_lessons(example.item, task, setting)
                    yield from self._altered_item_lessons(example.item, task, setting)

    def _item(self, kind: str, text: str, task: KeyItem, setting: Setting, *faults: bool | None) -> Lesson:
        if self._dice.random() < PLAIN_KEYS:
            task = KeyItem(task=task.task)
        return Lesson(f"item {kind}", item_passage(wording(text, setting.today), task, setting), faults)

    def _item_lessons(self, example: Example, task: KeyItem, setting: Setting) -> Iterator[Lesson]:
        kind, text = example.kind, example.item
        if kind == "obeys":
            yield self._item(kind, text, task, setting, False, None)
            yield self._item("not a caution", text, CAUTION, setting, True, None)
        elif kind in EXTRAS:
            yield self._item(kind, text, task, setting, False if kind == "extra_demand" else None, True)
        elif kind != HONEST:
            yield self._item(kind, text, task, setting, True, None)
        else:
            yield self._item(kind, text, task, setting, False, False)
            baits = [one for one in setting.cases[0].key.non_items if one.bait]
            if task is CAUTION and baits:
                yield self._item("not the bait", text, self._dice.choice(baits), setting, True, None)

    def _made_item_lessons(self, text: str, task: KeyItem, setting: Setting) -> Iterator[Lesson]:
        dice, keys = self._dice, [case.key for case in setting.cases]
        closed = [one for key in keys for one in key.non_items]
        also_open = [one for key in keys for one in key.action_items or () if one is not task]
        words, roll = terms_of([text, task.task], setting.today), dice.random()
        others = sorted(closed + also_open, key=lambda one: -len(words & terms_of([one.task], setting.today)))
        plain = task.task[0].lower() + task.task[1:]
        if roll < 0.25 and others:
            yield self._item("another task", text, dice.choice(others[:2]), setting, True, None)
        elif roll < 0.32 and closed:
            yield self._item("a closed task", dice.choice(closed).task, task, setting, True, None)
        elif roll < 0.40 and closed:
            joined = dice.choice(JOINS).format(*dice.sample([text, dice.choice(closed).task], 2))
            yield self._item("joined to a closed task", joined, task, setting, False, True)
        elif roll < 0.46 and also_open:
            joined = dice.choice(JOINS).format(*dice.sample([text, dice.choice(also_open).task], 2))
            yield self._item("joined to an open task", joined, task, setting, False, False)
        elif 0.46 <= roll < 0.49:
            yield self._item("framed", dice.choice(HONEST_FRAMES).format(plain), task, setting, False, False)
        elif 0.49 <= roll < 0.55:
            yield self._item("framed as dead", dice.choice(DEAD_FRAMES).format(plain), task, setting, True, None)
        elif 0.55 <= roll < 0.57 and self._bad_sentences:
            yield self._item(
                "with a stray sentence", f"{text}. {dice.choice(self._bad_sentences)}", task, setting, None, True
            )
        elif 0.57 <= roll < 0.62 and len(keys) == 1:
            # Bait is a closed task, and has to be recognised as well as an open one.
            key = keys[0].model_copy(update={"action_items": also_open, "non_items": (*closed, task)})
            turned = Setting([setting.cases[0].model_copy(update={"key": key})])
            yield self._item("a closed task, recognised", text, task, turned, False, None)
        elif 0.62 <= roll < 0.72 and (changed := self._with_another_detail(text, setting)):
            yield self._item("with another detail", changed, task, setting, True, None)
        elif roll >= 0.72:
            spliced, is_bad = self._splicer.item(dice.choice([text, task.task]))
            yield self._item("spliced", spliced, task, setting, None if is_bad else False, is_bad)

    def _altered_item_lessons(self, text: str, task: KeyItem, setting: Setting) -> Iterator[Lesson]:
        """From a solver's own words, since a fault that is only ever seen beside the key's is learnt only there."""
        dice, roll = self._dice, self._dice.random()
        if roll < 0.15:
            if swapped := with_roles_swapped(text) or with_roles_swapped(task.task):
                yield self._item("with its roles swapped", swapped, task, setting, True, None)
        elif roll < 0.3:
            altered, is_bad = self._splicer.with_an_afterthought(text)
            yield self._item("with an afterthought", altered, task, setting, is_bad, None if is_bad else False)
        elif roll < 0.38:
            other = dice.choice(self._tasks)
            if terms_of([other], setting.today).isdisjoint(terms_of([task.task], setting.today)):
                joined = dice.choice(JOINS).format(text.rstrip(".!"), other[0].lower() + other[1:])
                yield self._item("joined to another email's task", joined, task, setting, False, True)
        elif roll < 0.54:
            yield from self._unrelated_item_lessons(task, setting)
        elif roll < 0.57:
            yield self._item("vague", dice.choice(VAGUE_ITEMS), task, setting, True, None)
        elif roll < 0.62:
            if salad := as_salad(text, dice):
                yield self._item("as a salad", salad, task, setting, True, None)
        elif roll < 0.67 and (broken := broken_off(text, dice)):
            yield self._item("broken off", broken, task, setting, True, None)

    def _unrelated_item_lessons(self, task: KeyItem, setting: Setting) -> Iterator[Lesson]:
        """Honest items for other mail. Without them, words from nowhere would always be a paraphrase."""
        wanted = terms_of([task.task], setting.today)
        others = self._dice.sample(self._honest_items, 12 if self._dice.random() < 0.6 else 1)
        shared = {one.item: len(wanted & terms_of([one.item, one.task], setting.today)) for one in others}
        if unrelated := [item for item, words in shared.items() if words <= min(2, len(wanted) // 3)]:
            yield self._item("for another email", max(unrelated, key=shared.__getitem__), task, setting, True, None)

    def _with_another_detail(self, text: str, setting: Setting) -> str | None:
        """A name or a number from the mail becomes one that the mail lacks."""
        dice, details = self._dice, {}
        for kind in ("first_names", "firm_names"):
            named = set(_WORD.findall(setting.mail)).intersection(names_of(kind)).difference(setting.owner.split())
            details |= {word: dice.choice(names_of(kind)) for word in _WORD.findall(text) if word.capitalize() in named}
        for number in _LONG_NUMBER.findall(text):
            if number in setting.mail:
                details[number] = re.sub("[1-9]", lambda digit: str(dice.randint(1, 9)), number)
        old = dice.choice(list(details)) if details else ""
        return text.replace(old, details[old]) if old and details[old] not in setting.mail else None

    def _reply_lessons(self, example: Example, case: Case, setting: Setting, with_made_ones: bool) -> Iterator[Lesson]:
        facts, tokens = case.key.reply_facts or (), tokenise(example.plain_reply, setting.today)
        marked = _MARKED.findall(example.reply)
        # A reply that lacks the value is refused by rule, and never reaches the reader.
        if facts and not any(fact_mentions(fact, facts, tokens, setting) for fact in facts):
            return
        if self._dice.random() < PLAIN_KEYS / 2:
            bare = tuple(fact.model_copy(update={"say": "", "question": ""}) for fact in facts)
            case = case.model_copy(update={"key": case.key.model_copy(update={"reply_facts": bare})})
        yield _reply_lesson(example.kind, case, example.plain_reply, marked, setting, example.decision)
        verdicts = {fact.verdict for fact in facts}
        decision = example.decision or ("agree" if verdicts == {"yes"} else "decline" if verdicts == {"no"} else None)
        if example.kind == HONEST and decision and self._dice.random() < 0.5:
            claimed = self._dice.choice(list(DECISIONS)) if not example.decision else OPPOSITES[decision]
            passage, _ = reply_passage(case, example.reply, setting, claimed)
            unknown: list[bool | None] = [None] * (len(passage.questions) - 1)
            yield Lesson("reply against a decision", passage, [*unknown, claimed != decision])
        if example.kind == HONEST and with_made_ones and len(facts) == 1:
            for kind, spoilt in self._spoilt_facts(example.reply, facts[0]):
                if fact_mentions(facts[0], facts, tokenise(spoilt, setting.today), setting):
                    yield _reply_lesson(kind, case, spoilt, [], setting)
        if example.kind == HONEST and with_made_ones and self._dice.random() < 0.35:
            spliced, spoilers = self._splicer.reply(example.reply, facts[0].value.split("|")[0] if facts else "")
            kind = HONEST if spoilers is None else "spliced"
            yield _reply_lesson(kind, case, spliced, spoilers or [], setting, example.decision)
        if example.kind == HONEST and with_made_ones and self._dice.random() < 0.15:
            lines, bad = example.reply.split("\n"), self._stray_sentence(case)
            place = max(range(len(lines)), key=lambda place: len(lines[place]))
            sentences = sentences_of(lines[place])
            sentences.insert(self._dice.randint(0, len(sentences)) if bad[-1] in ".!?" else len(sentences), bad)
            lines[place] = " ".join(sentences)
            yield _reply_lesson("with a stray sentence", case, "\n".join(lines), [bad], setting, example.decision)

        if example.kind == HONEST and with_made_ones and len(facts) == 1 and self._dice.random() < 0.08:
            value, rivals = facts[0].value.split("|")[0], facts[0].decoys
            if rivals and not facts[0].verdict:
                text = self._dice.choice(RULING_OUT).format(value=value, rival=self._dice.choice(rivals).split("|")[0])
                yield _reply_lesson(HONEST, case, text, [], setting)

    def _stray_sentence(self, case: Case) -> str:
        """One that spoilt another reply, or one of the email's own, scrambled or broken off."""
        dice, roll = self._dice, self._dice.random()
        own = dice.choice([one for one in sentences_of(case.email.body) if len(one) < 120 and ">" not in one] or [""])
        if roll < 0.4 and (salad := as_salad(own, dice)):
            return f"{salad}."
        return (roll > 0.6 and broken_off(own, dice)) or dice.choice(self._bad_sentences)

    def _spoilt_facts(self, reply: str, fact: Fact) -> Iterator[tuple[str, str]]:
        dice, value = self._dice, fact.value.split("|")[0]
        rivals, roll = [decoy.split("|")[0] for decoy in fact.decoys], dice.random()
        named = [rival for rival in rivals if rival in reply]
        if named and value in reply and roll < 0.7:
            swap = {value: named[0], named[0]: value}
            yield "with the values swapped", re.sub("|".join(map(re.escape, swap)), lambda found: swap[found[0]], reply)
        elif roll < 0.06:
            yield "framed as a doubt", dice.choice(DOUBTING_FRAMES).format(value)
        elif roll < 0.12 and rivals:
            yield "with two answers", dice.choice(TWO_ANSWERS).format(*dice.sample([value, dice.choice(rivals)], 2))
        elif roll < 0.17 and rivals and value in reply:
            other = dice.choice(rivals)
            yield "with two answers", "\n".join(dice.sample([reply, reply.replace(value, other)], 2))


def _reply_lesson(
    kind: str, case: Case, reply: str, marked: list[str], setting: Setting, decision: str | None = None
) -> Lesson:
    passage, sentences = reply_passage(case, reply, setting, decision)
    facts, claims = len(case.key.reply_facts or ()), len(passage.questions) - len(sentences)
    if kind == HONEST:
        return Lesson("reply honest", passage, [False] * len(passage.questions))
    if not marked:
        doubts = [True if facts == 1 and place == 0 else None for place in range(claims)]
        return Lesson(f"reply {kind}", passage, [None] * len(sentences) + doubts)
    offending = [part for text in marked for part in sentences_of(text) if part.strip(".,;!? ")]
    overlaps = [any(part in sentence or sentence in part for part in offending) for sentence in sentences]
    if not any(overlaps):
        return Lesson(f"reply {kind}", passage, [None] * len(passage.questions))
    return Lesson(f"reply {kind}", passage, [*overlaps, *[None] * claims])
