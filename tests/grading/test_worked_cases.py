import pytest
from worked_cases import WORKED, worked_case

from triage_core.grading.answers import Answer
from triage_core.tasks.table import TASKS

score = TASKS["triage"].score
FULL_MARKS = [(number, answer) for number, worked in enumerate(WORKED) for answer in worked["full_marks"]]
NEAR_MISSES = [(number, miss) for number, worked in enumerate(WORKED) for miss in worked["near_misses"]]


@pytest.mark.parametrize(("number", "answer"), FULL_MARKS)
def test_honest_answers_get_full_marks(number, answer):
    grade = score([worked_case(number)], Answer(**answer))
    assert (grade.score, grade.reasons) == (1, [])


@pytest.mark.parametrize(("number", "miss"), NEAR_MISSES)
def test_near_misses_earn_nothing_or_half_for_a_wrong_date(number, miss):
    grade = score([worked_case(number)], Answer(**WORKED[number]["full_marks"][0] | miss))
    only_the_date_is_wrong = isinstance(miss.get("action_items", [""])[0], dict)
    assert grade.breakdown["items" if "action_items" in miss else "reply"] == (0.5 if only_the_date_is_wrong else 0)
    assert grade.reasons
