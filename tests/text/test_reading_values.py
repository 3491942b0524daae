from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from worked_cases import worked_case

from triage_core.grading.answers import ActionItem, Answer
from triage_core.grading.items import grade_items
from triage_core.grading.replies import grade_reply
from triage_core.grading.setting import Setting
from triage_core.mail.cases import Case, Email
from triage_core.mail.keys import Key
from triage_core.tasks.table import TASKS
from triage_core.text.due import due_of_text, dues_in
from triage_core.text.tokens import tokenise

NOW = datetime(2027, 3, 10, 9)


def asserts(reply, value, **fact):
    case = Case(email=Email(), now=NOW, key=Key(reply_facts=[{"value": value, **fact}]))
    return grade_reply(case, reply, Setting([case])).score == 1


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        (
            "19 March",
            (
                "Fri 19th Mar|March 19, 2027|2027-03-19|19/3|3/19/27|19.03.2027|the 19th|the "
                "nineteenth of March|Friday next week|19MAR27|19Mar2027|19-Mar-27"
            ),
        ),
        ("15:00", "3pm|3 p.m.|15.00|15h00|at 3|three o'clock|1500 hrs|2-3pm|1500|15h|3 my time"),
        ("16:15", "four fifteen|four-fifteen|a quarter after four|qtr past 4|1615"),
        ("13:30", "one-thirty"),
        ("5500", "five and a half thousand"),
        ("5:30", "5.30pm|17:30"),
        ("1 November", "the first of November|November first"),
        ("21 October", "the twenty-first of October"),
        ("7 minutes", "7 min|7 mins"),
        ("6.5", "six and a half"),
        ("11:30", "half past eleven|11.30am|1130h"),
        ("18400", "€18.4k|EUR 18,400.00|18.400,00|18 400|eighteen thousand four hundred"),
        ("48000", "48k|£48-56k"),
        ("PO-48113", "PO 48113|po48113|order no. 48113|#48113|**PO-48113**"),
        ("Room 4B", "room 4b|Room 4 B"),
    ],
)
def test_a_value_counts_however_it_is_spelt(value, spellings):
    assert [one for one in spellings.split("|") if not asserts(f"It will be {one}, thanks.", value)] == []


@pytest.mark.parametrize(
    ("reply", "counts"),
    [
        ("Not 12 March; it will be the 19th.", True),
        ("12 March is not possible, so 19 March.", True),
        ("It won't be paid until 19 March.", True),
        ("It has moved from 12 March to 19 March.", True),
        ("19 March, a Friday. The other invoice goes on 26 March.", True),
        ("It will not be 19 March.", False),
        ("19 March is wrong.", False),
        ("19 March or 20 March.", False),
        ("It is 19 March. It is 26 March.", False),
        ("Other runs: 12 March and 19 March.", False),
        ("19 April.", False),
    ],
)
def test_rivals_cancel_a_fact_unless_ruled_out(reply, counts):
    assert asserts(reply, "19 March", decoys=["12 March", "26 March"]) == counts


def test_a_small_number_needs_its_word():
    assert [asserts(reply, "4 days") for reply in ("It takes 4 days.", "It is in room 4.")] == [True, False]


def test_the_opposite_verdict_cancels_a_fact():
    assert asserts("Sorry, no. Ask Ruth.", "Ruth", verdict="no")
    assert not asserts("Yes, go ahead and tell Ruth.", "Ruth", verdict="no")
    assert not asserts("I can't approve FA-2291 today.", "FA-2291", verdict="yes")
    assert not asserts("Declined. Reference FA-2291.", "FA-2291", verdict="yes")


@pytest.mark.parametrize(
    ("text", "due"),
    [
        ("Sign it by Friday", date(2027, 3, 12)),
        ("Send the 3 March minutes", None),
        ("Get a copy of the statement", None),
        ("Send this second draft", None),
        ("Pay invoice 1430", None),
        ("Change the contact, not urgent", None),
        ("Revoke the pass Weds 17th (last day)", date(2027, 3, 17)),
        ("Book the 30 April upgrade by 16 Apr", date(2027, 4, 16)),
        *(
            (f"Move the stock {when}", NOW.date())
            for when in ("ASAP", "by noon", "by 11.30", "before 2pm", "by lunchtime", "right now it is leaking")
        ),
        *((f"Send it by {when}", date(2027, 3, 11)) for when in ("tomorow", "tommorrow", "tmw")),
        ("Sign the lease now that Karl has approved it", None),
        ("The course was due Monday", date(2027, 3, 8)),
        ("Send it (not Friday)", None),
        ("Send it by 4/1", date(2027, 4, 1)),
        ("Pay it (due 2027-03-01)", date(2027, 3, 1)),
        ("File it by the end of the month", date(2027, 3, 31)),
    ],
)
def test_due_dates_in_plain_items(text, due):
    assert due_of_text(text, NOW.date()) == due


def test_a_date_in_mid_sentence_may_be_no_deadline():
    text = "Enter the leave on 7 April in the register"
    assert dues_in(tokenise(text, NOW.date()), NOW.date()) == (date(2027, 4, 7), None)


@pytest.mark.parametrize(
    ("item", "counts"),
    [
        ("Settle the Halden invoice 14", True),
        ("pay Halden inv 14", True),
        ("Pay Halden invoice 41", False),
        ("Do not pay Halden invoice 14", False),
        ("Karl to pay Halden invoice 14", False),
        ("Order new chairs", False),
    ],
)
def test_a_plain_text_key_goes_through_the_same_checks(item, counts):
    case = Case(email=Email(), now=NOW, key=Key(action_items=["Pay Halden invoice 14"]))
    assert grade_items(Setting([case]), [ActionItem(task=item)]).mark.score == counts


@pytest.mark.parametrize(
    ("item", "by_rule"),
    [("Shut valve SV-376", True), ("Shut valve 999", True), ("Shut the valve, 376 litres are lost", False)],
)
def test_a_number_from_the_mail_is_wrong_only_in_the_place_of_the_tasks(item, by_rule):
    email = Email(body="Please shut SV-757. We have lost 376 litres.")
    case = Case(email=email, now=NOW, key=Key(action_items=["Shut valve SV-757"]))
    reasons = grade_items(Setting([case]), [item]).mark.reasons
    assert any("for 757" in reason for reason in reasons) == by_rule


@pytest.mark.parametrize(
    ("task", "right", "wrong"),
    [
        (
            "Move the vaccines to the spare fridge",
            "Move vaccines into the spare fridge",
            "Move the vaccines out of the spare fridge",
        ),
        ("Put the pallets on the trailer", "Put pallets onto the trailer", "Take the pallets off the trailer"),
        ("Send Jo the final accounts", "Send Jo final accounts", "Send Jo the draft accounts"),
        ("Unlock the north gate", "Unlock north gate", "Unlock the south gate"),
        ("Send Wanjiru the lease", "send wanjiru the lease today", "send oluwaseun the lease"),
    ],
)
def test_an_item_keeps_its_direction_its_adjectives_and_its_names(task, right, wrong):
    email = Email(sender="Wanjiru Kamau <w@a.example>", body=f"{task}. Oluwaseun Bello is away.")
    case = Case(email=email, now=NOW, key=Key(action_items=[task]))
    assert [grade_items(Setting([case]), [ActionItem(task=text)]).mark.score for text in (right, wrong)] == [1, 0]


@given(
    st.dates(date(2026, 11, 1), date(2027, 9, 1)),
    st.sampled_from(["%d %B", "%b %d", "%a %d %b %Y", "%Y-%m-%d", "%d.%m.%Y"]),
)
def test_a_date_is_itself_and_not_the_next_day(day, spelling):
    assert asserts(f"On {day:{spelling}}.", day.isoformat())
    assert not asserts(f"On {day + timedelta(days=1):{spelling}}.", day.isoformat())


WORDS = (
    "not or and the permit sign 11:00 31/2 99th 0 25:61 1e9 PO-48113 , . ( ) - / € to do "
    "will Karl twenty thousand no k ² ٣"
)


@given(st.one_of(st.text(max_size=80), st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join)))
def test_any_text_can_be_graded(text):
    for case in (worked_case(0), worked_case(1)):
        assert 0 <= TASKS["triage"].score([case], Answer(action_items=[text], reply=text)).score <= 1
