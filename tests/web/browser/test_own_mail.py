"""From an mbox, through labelling, to a report that compares two endpoints."""

import json
import re

from mail_files import write_mbox
from playwright.sync_api import expect
from processes import Server, triage
from stand_ins import ModelEndpoint, completion

from browser.visitor import MARKUP
from triage_core.mail.packs import read_pack

GOOD = {
    "Lease": {
        "category": "request",
        "priority": 5,
        "action": "reply",
        "action_items": [{"task": "Get the tenancy signed", "due": "2027-03-12"}],
        "reply": "Use PO 48113.",
    },
    "Prize": {"category": "spam", "priority": 10, "action": "delete"},
}


def test_from_an_mbox_to_a_report(visit, tmp_path, endpoint):
    bodies = {
        "Lease": "Please sign the lease by Friday. Which order number?",
        "Prize": MARKUP,
        "Minutes": "Attached.",
        "Later": "Hello.",
    }
    write_mbox(tmp_path / "Inbox.mbox", bodies)
    assert "4 added" in triage(tmp_path, "import", "Inbox.mbox", "--out", "mine.jsonl").stdout

    with Server(tmp_path, "--pack", "mine.jsonl", DATABASE_URL="sqlite:///public.db") as server:
        you = visit(server)
        you.sees("Number 1 of 4")
        you.keys("q", "5", "r")
        you.fill(owner="Ana Lee <ana@firm.example>", notes="Orders: lease PO-48113, roof PO-48177.")
        you.press("Add this owner and these notes to every email")
        you.is_told("Saved for all 4")
        you.fill(items="Sign the lease by Friday [lease, tenancy]", facts="PO-48113 [not: PO-48177]")
        you.keys("Control+Enter")
        expect(you.shown(".letter")).to_contain_text(MARKUP)
        you.keys("s", "Control+Enter")
        you.sees("Number 3 of 4")
        you.follow("Your handbook")
        expect(you.field("handbook")).to_have_value(re.compile("^You triage"))
        you.fill(handbook="My own rules.")
        you.press("Save the handbook")
        you.is_told("Saved as")
        assert (tmp_path / "mine.jsonl.handbook.txt").read_text() == "My own rules.\n"

        server.restart()
        proposal = ["propose", "--pack", "mine.jsonl", "--model", "helper", "--base-url", endpoint.url]
        assert "labelled 2 emails" in triage(tmp_path, *proposal).stdout
        you.follow("Back to the mail")
        you.sees("helper proposed these labels")
        expect(you.shown('.pick-priority input[value="4"]')).to_be_checked()
        you.press("Save and go on")
        you.sees("Number 4 of 4")
        you.tab("Play")
        expect(you.shown(".desk-notes")).to_contain_text("Ana Lee")
    assert [case.labelled_by for case in read_pack(tmp_path / "mine.jsonl")] == ["", "", "", "helper"]
    assert not (tmp_path / "public.db").exists()

    def good(body, number):
        assert body["messages"][0]["content"].startswith("My own rules.")
        subject = json.loads(body["messages"][1]["content"])["current_email"]["subject"]
        return completion(json.dumps(GOOD[subject])) if subject in GOOD else None

    with ModelEndpoint(good) as better:
        for name, url in (("better", better.url), ("worse", endpoint.url)):
            result = triage(tmp_path, "eval", "--pack", "mine.jsonl", "--model", name, "--base-url", url, "--out", name)
            assert "1 are model-labelled, by helper" in result.stdout
    assert "better: 1.000" in triage(tmp_path, "compare", "better", "worse").stdout
    triage(tmp_path, "report", "better", "worse", "--out", "report.html")
    page = you.page.context.browser.new_page()
    page.goto((tmp_path / "report.html").as_uri())
    for text in ("better - worse = +", "model-labelled", "Missing: Sign the lease", MARKUP):
        expect(page.locator("main")).to_contain_text(text)
    page.close()
