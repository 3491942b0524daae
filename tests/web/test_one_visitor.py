"""One visitor cannot spoil the server for the others, whichever way they come in."""

import asyncio
import json
import socket
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from types import SimpleNamespace

import gradio as gr
import httpx
import pytest
import uvicorn
from fastapi import FastAPI
from gradio_client import Client
from hypothesis import given
from hypothesis import strategies as st
from openenv.core.mcp_client import MCPToolClient
from processes import ROOT, Server, triage, wait_until
from websockets.sync.client import connect

from triage_core import TriageError, make
from triage_core.callers import CALLER, CallerLeftError, stop_if_caller_left
from triage_core.leaderboard.leaderboard import Leaderboard
from triage_core.leaderboard.names import Claim
from triage_core.leaderboard.runs import Runs
from triage_core.leaderboard.store.database import Database
from triage_core.tasks.sources import Corpus
from triage_core.tasks.table import TASKS
from triage_core.web import calls
from triage_core.web.api import gradio_queue
from triage_core.web.api.guard import Guard, visitor_of
from triage_core.web.limits import MAX_NESTING, weigh_json
from triage_core.web.server import server_config
from triage_core.web.service import Service
from triage_core.web.turns import CALLS_AT_ONCE

FLOOD, CALM = ({"X-Forwarded-For": address} for address in ("203.0.113.1", "203.0.113.2"))


class LongWork:
    """Goes on until it is let go, or its caller leaves."""

    def __init__(self):
        self.started, self.stopped, self.let_go = [], [], threading.Event()

    def work(self) -> str:
        self.started.append(CALLER.get().address)
        try:
            while not self.let_go.wait(0.005):
                stop_if_caller_left()
        except CallerLeftError:
            self.stopped.append(CALLER.get().address)
        return "done"


@pytest.fixture
def guarded():
    """The real guard, queue and server, around work that the test controls."""
    job, app = LongWork(), FastAPI()
    app.post("/long")(job.work)
    app.get("/health")(lambda: "well")
    app.post("/short")(lambda: "done")

    class Socket:
        async def __call__(self, scope, receive, send):
            await receive()
            await send({"type": "websocket.accept"})
            while (await receive())["type"] == "websocket.receive":
                await send({"type": "websocket.send", "text": await asyncio.to_thread(job.work)})

    app.router.add_websocket_route("/ws", Socket())
    with gr.Blocks(analytics_enabled=False) as page:
        gr.api(job.work, api_name="long", concurrency_limit=None)
        gr.api(lambda: None, api_name="short")
    gr.mount_gradio_app(app, page.queue(), "/", ssr_mode=False)
    gradio_queue.FairQueue(page)
    app.add_middleware(Guard, private=False)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        job.port, job.queue = listener.getsockname()[1], page._queue
        job.url, server = f"http://127.0.0.1:{job.port}", uvicorn.Server(server_config(app, "127.0.0.1", job.port))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            wait_until(lambda: server.started)
            yield job
        finally:
            job.let_go.set()
            server.should_exit = True
            thread.join()


@contextmanager
def long_call(job, way):
    if way == "socket":
        with connect(f"ws://127.0.0.1:{job.port}/ws", additional_headers=FLOOD) as connection:
            connection.send("{}")
            yield
    else:
        with socket.create_connection(("127.0.0.1", job.port)) as connection:
            connection.sendall(b"POST /long HTTP/1.1\r\nHost: x\r\nX-Forwarded-For: 203.0.113.1\r\n\r\n")
            yield


@pytest.mark.parametrize("way", ["http", "socket"])
def test_a_flood_waits_in_its_own_line_and_its_work_stops_when_it_hangs_up(guarded, way):
    with ExitStack() as flood:
        for _ in range(50):
            flood.enter_context(long_call(guarded, way))
        wait_until(lambda: len(guarded.started) >= CALLS_AT_ONCE)
        assert httpx.post(f"{guarded.url}/short", headers=CALM, timeout=60).is_success
        assert httpx.get(f"{guarded.url}/health", headers=FLOOD, timeout=60).is_success
        assert len(guarded.started) == CALLS_AT_ONCE
    assert httpx.post(f"{guarded.url}/short", headers=FLOOD, timeout=60).is_success
    wait_until(lambda: guarded.stopped == guarded.started)


def test_gradios_queue_takes_turns_too_and_forgets_what_nobody_collects(guarded, monkeypatch):
    def join():
        return httpx.post(f"{guarded.url}/gradio_api/call/long", json={"data": []}, headers=FLOOD, timeout=60)

    monkeypatch.setattr(gradio_queue, "MAX_UNCOLLECTED", 45)
    assert [join().status_code for _ in range(46)] == [200] * 45 + [429]
    wait_until(lambda: len(guarded.started) >= CALLS_AT_ONCE)
    with closing(Client(guarded.url, headers=CALM, verbose=False)) as calm:
        calm.predict(api_name="/short")
    assert guarded.started == ["203.0.113.1"] * CALLS_AT_ONCE

    guarded.let_go.set()
    wait_until(lambda: not guarded.queue.event_ids_to_events)
    monkeypatch.setattr(gradio_queue, "SECONDS_TO_COLLECT", 0)
    assert join().is_success
    assert len(guarded.queue.pending_messages_per_session) <= 2


@contextmanager
def after_hanging_up():
    token = CALLER.set(SimpleNamespace(address="", has_left=True))
    try:
        yield
    finally:
        CALLER.reset(token)


def test_stopped_grading_spends_no_attempt_and_a_ranked_run_is_still_entered(tmp_path):
    service, env = Service(Corpus("train"), Leaderboard(Database(f"sqlite:///{tmp_path}/board.db"))), make("extract")
    run = service.runs.start(TASKS["easy"], Claim("Impatient", "human"))
    env.reset(1)
    with after_hanging_up():
        with pytest.raises(CallerLeftError):
            env.step({"action_items": ["Water the plants in the hall"]})
        with pytest.raises(CallerLeftError):
            service.grade(calls.GradeInBulk(task="easy", items=[{"seed": 1, "action": {"label": "spam"}}]), "")
        answers = {item["item_id"]: {"label": "spam"} for item in run["items"]}
        assert service.runs.finish(run["run_id"], answers)["n"] == 10
    assert (env.state().step_count, env.step(env.reference_action()).reward) == (0, 1)


def test_one_answer_is_graded_while_another_is():
    both = threading.Barrier(2, timeout=60)

    def score(cases, answer):
        both.wait()
        return TASKS["easy"].score(cases, answer)

    env, task = make("easy"), replace(TASKS["easy"], score=score)
    env.reset(1)
    sittings = [task.start(env.episode.sitting.problem).replay([env.reference_action()]) for _ in range(2)]
    with ThreadPoolExecutor(2) as pool:
        assert [grade.score for grade in pool.map(lambda sitting: sitting.grade(), sittings)] == [1, 1]


def test_long_answers_weigh_on_their_sender(tmp_path):
    service = Service(Corpus("train"), Leaderboard(Database(f"sqlite:///{tmp_path}/board.db")))
    calm = service.reset(calls.Reset(task="easy"), "calm").episode_id
    for _ in range(250):
        stored = service.practice.get(service.reset(calls.Reset(task="easy"), "flood").episode_id)
        service.step(stored, {"content": "normal" + " " * 199_000})
    assert service.practice.get(calm)
    assert service.practice.counts()[0].total() <= 201


def test_an_unknown_field_in_an_item_is_not_stored(tmp_path):
    runs = Runs(Leaderboard(Database(f"sqlite:///{tmp_path}/board.db")))
    run_id = runs.start(TASKS["extract"], Claim("Padder", "human"))["run_id"]
    runs.answer(run_id, {"item_1": {"action_items": [{"task": "Sign", "padding": "x" * 1_000_000}]}})
    assert runs.load(run_id)[1][0].actions == [{"action_items": [{"task": "Sign"}]}]


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    limits = {"TRIAGE_EMAILS_A_MINUTE": "100", "TRIAGE_STORED_MB_A_DAY": "1", "TRIAGE_SENT_MB_A_MINUTE": "2"}
    with Server(tmp_path_factory.mktemp("strict"), **limits) as server:
        yield server


def from_address(server, address):
    return httpx.Client(base_url=server.url, headers={"X-Forwarded-For": address}, timeout=120)


def test_a_socket_is_held_to_the_limits_on_emails_and_bytes(strict):
    with connect(f"ws://127.0.0.1:{strict.port}/ws", additional_headers=FLOOD, max_size=None) as connection:

        def refusals(**message):
            for _ in range(4):
                connection.send(json.dumps(message))
            return {json.loads(connection.recv())["data"].get("message", "")[:36] for _ in range(4)}

        assert "The limit is 100 practice emails a m" in refusals(type="reset", data={"task": "backlog"})
        assert "The limit is 2 MB sent a minute. Wai" in refusals(type="state", padding=" " * 1_900_000)


def test_an_address_stores_only_so_much_and_others_go_on(strict):
    filler, other = from_address(strict, "203.0.113.3"), from_address(strict, "203.0.113.4")
    run = filler.post("/runs", json={"task": "easy", "name": "Filler", "kind": "human"}).json()
    path, answer = f"/runs/{run['run_id']}/answers", {"content": "x" * 190_000}
    statuses = [filler.post(path, json={"answers": {f"item_{n}": answer}}).status_code for n in range(1, 7)]
    assert (statuses, strict.get(f"/runs/{run['run_id']}")["answered"]) == ([200] * 5 + [429], 5)
    assert other.post(path, json={"answers": {"item_6": answer}}).is_success


def test_abandoned_runs_lock_nobody_out_and_the_host_can_delete_them(strict):
    strict.finish_run("Stayer")
    with closing(sqlite3.connect(strict.folder / "leaderboard.db")) as database, database:
        for number in range(2500):
            name = f"leaver {number}"
            entrant = database.execute("INSERT INTO entrants (name, name_key, kind) VALUES (?, ?, 'human')", [name] * 2)
            database.execute(
                "INSERT INTO runs (id, entrant_id, board_id, method, handbook, is_open, removed, started_at) "
                "VALUES (?, ?, 1, 'human', '', 1, 0, strftime('%s') - 7200)",
                (name, entrant.lastrowid),
            )
    fresh = strict.post("/runs", task="easy", name="Newcomer", kind="human")
    assert "Deleted 2500 " in triage(strict.folder, "remove", "--abandoned", 0.05).stdout
    assert "Deleted 1 " in triage(strict.folder, "remove", "Newcomer", "--abandoned", 0).stdout
    assert strict.http.get(f"/runs/{fresh['run_id']}").status_code == 404
    assert "Stayer" in strict.rows("easy")


ODD_VALUES = ["NaN", "-Infinity", '"\\ud800"', "9" * 5000, "9" * 4000, "1e999"]


@pytest.mark.parametrize("value", ODD_VALUES, ids=lambda value: f"{value[:9]}-{len(value)}")
def test_an_odd_value_gets_an_error_and_costs_no_episode(server, value):
    for path, body in [
        *((f"/email_triage/{route}", '{"split": X}') for route in ("tasks", "num_tasks", "task", "task_range")),
        ("/email_triage/task", '{"split": "train", "index": X}'),
        ("/reset", '{"seed": X}'),
        ("/gradio_api/call/nope", '{"data": [X]}'),
        ("/gradio_api/queue/join", '{"data": X, "fn_index": 0, "session_hash": "a"}'),
        ("/gradio_api/queue/join", '{"data": [], "fn_index": X, "session_hash": "a"}'),
    ]:
        assert server.http.post(
            path, content=body.replace("X", value), headers={"Content-Type": "application/json"}
        ).is_client_error, path
    assert "error" in server.http.post("/mcp", content=f'{{"id": {value}, "method": {value}}}').json()
    with connect(f"ws://127.0.0.1:{server.port}/ws") as connection:
        for message, answer in [
            ('{"type": "reset", "data": {"task": "medium"}}', "observation"),
            ('{"type": "reset", "data": {"seed": X}}', "error"),
            ('{"type": "step", "data": {"label": "spam", "priority": X}}', "error"),
            ('{"type": X}', "error"),
            ('{"type": "step", "data": {"label": "spam", "priority": 9}}', "observation"),
        ]:
            connection.send(message.replace("X", value))
            assert json.loads(connection.recv())["type"] == answer


def test_a_gradio_call_with_a_value_missing_is_refused_and_leaves_no_token_in_the_log(server):
    event_id = server.post("/gradio_api/call/start_run", data=["easy", "Short", "model", "my-secret-token"])["event_id"]
    assert "takes 5 values, not 4" in server.http.get(f"/gradio_api/call/start_run/{event_id}").text
    assert "my-secret-token" not in server.log


def test_under_plain_uvicorn_no_key_to_a_run_or_a_sitting_reaches_the_log(tmp_path):
    server = Server(tmp_path, command=[sys.executable, "-m", "uvicorn", "app:app", "--app-dir", ROOT])
    server.settings["UVICORN_PORT"] = str(server.port)
    with server:
        run_id = server.post("/runs", task_id="easy", name="Ana", kind="human")["run_id"]
        episode_id = server.post("/reset", task_id="assistant", size=1)["episode_id"]
        server.get(f"/runs/{run_id}")
        server.get("/state", episode_id=episode_id)
        server.post(f"/mcp/{episode_id}", id=1, method="tools/list")
    assert ("GET /runs/" in server.log, run_id in server.log, episode_id in server.log) == (True, False, False)


def test_openenvs_task_routes_and_its_mcp_sessions(server):
    assert server.get("/email_triage/splits") == [{"name": "train", "type": "train"}]
    assert server.post("/email_triage/num_tasks", split="train") == {"num_tasks": len(TASKS)}
    assert server.post("/email_triage/task", split="train", index=1)["task"] == server.get("/tasks")["tasks"][1]
    for _ in range(600):
        server.post("/mcp", jsonrpc="2.0", id=1, method="openenv/session/create")
    with MCPToolClient(base_url=server.url, mode="production").sync() as client:
        client.reset(task_id="assistant", size=2)
        assert len(json.loads(client.call_tool("open_inbox")["content"][0]["text"])["emails"]) == 2


def test_a_client_that_answers_no_ping_keeps_its_socket_as_long_as_an_idle_one():
    assert server_config(FastAPI(), "127.0.0.1", 1).ws_ping_timeout >= 3600


def test_an_ipv6_subscriber_is_one_visitor():
    first, second, other, mapped = (
        visitor_of({"client": (host, 1)})
        for host in ("2001:db8::1", "2001:db8::ff:2", "2001:db8:0:1::1", "::ffff:192.0.2.1")
    )
    assert (first == second != other, mapped) == (True, "192.0.2.1")


@given(st.lists(st.text('"\\[]{},a', max_size=6), min_size=MAX_NESTING - 2, max_size=MAX_NESTING + 2))
def test_nesting_is_counted_outside_strings(keys):
    value = 0
    for key in keys:
        value = {key: value, "more": key}
    if len(keys) > MAX_NESTING:
        with pytest.raises(TriageError, match="levels deep"):
            weigh_json(json.dumps(value).encode())
    else:
        assert weigh_json(json.dumps(value).encode()) >= len(json.dumps(value))


def test_a_body_of_too_many_values_is_refused_unparsed():
    with pytest.raises(TriageError, match="250,000 values"):
        weigh_json(b"[" + b"[]," * 300_000 + b"0]")
