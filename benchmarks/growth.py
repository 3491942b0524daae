"""Each feature at its usual size and at ten times that, and how long it keeps other visitors waiting.

`python -m benchmarks.growth [episodes] [sittings] [stalls] [commands]`
"""

import secrets
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import median

import httpx
from gradio_client import Client
from openenv.core.generic_client import GenericEnvClient
from processes import TRIAGE, Server, environment

from benchmarks.boards import fill_board
from benchmarks.load import fresh_seeds
from benchmarks.speed import prepared
from benchmarks.timing import seconds
from triage_core import make
from triage_core.tasks.table import TASKS

# A child's peak memory starts from its parent's, so the command is started by a process that holds next to nothing.
PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stdout=2); "
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)
Interface = tuple[Callable[..., object], Callable[..., object]]


def interfaces(server: Server, socket: GenericEnvClient, client: Client) -> dict[str, Interface]:
    """For each, a reset that returns a handle, and a step that takes it."""

    def in_python(task_id: str, seed: int, size: int) -> object:
        env = make(task_id, size=size)
        return env.reset(seed) and env

    return {
        "Python": (in_python, lambda env, action: env.step(action)),
        "HTTP": (
            lambda task_id, seed, size: server.post("/reset", task_id=task_id, seed=seed, size=size)["episode_id"],
            lambda episode_id, action: server.post("/step", episode_id=episode_id, action=action),
        ),
        "WebSocket": (
            lambda task_id, seed, size: socket.reset(task_id=task_id, seed=seed, size=size),
            lambda _, action: socket.step(action),
        ),
        "gradio_client": (
            lambda *arguments: client.predict(*arguments, api_name="/reset")["episode_id"],
            lambda episode_id, action: client.predict(episode_id, action, api_name="/step"),
        ),
    }


def reworded(action: dict) -> dict:
    """The reference's own words pass by rule. These have to be read."""

    def reply(text: str) -> str:
        return text and f"{text}\nSent from my phone"

    action["action_items"] = [item | {"task": f"Remember to {item['task']}"} for item in action["action_items"]]
    if "replies" in action:
        return action | {"replies": {email_id: reply(text) for email_id, text in action["replies"].items()}}
    return action | {"reply": reply(action["reply"])}


def episode_rows(server: Server) -> Iterator[str]:
    with GenericEnvClient(base_url=server.url).sync() as socket:
        ways = interfaces(server, socket, Client(server.url, verbose=False))
        yield f"| reset / step, ms | {' | '.join(ways)} |\n|---{'|---' * len(ways)}|"
        for task_id, size, wording in [
            *((task.id, task.size, None) for task in TASKS.values()),
            ("triage", 120, None),
            ("assistant", 25, None),
            ("triage", 12, reworded),
            ("backlog", 50, reworded),
            ("backlog", 500, reworded),
        ]:
            cells = []
            for reset, step in ways.values():
                env, readings = make(task_id, size=size), []
                for seed in islice(fresh_seeds(), 9):
                    action = env.reset(seed) and env.reference_action()
                    action = wording(action) if wording else action
                    started = time.perf_counter()
                    handle = reset(task_id, seed, size)
                    readings.append((time.perf_counter() - started, seconds(step, handle, action)))
                cells.append(" / ".join(f"{1000 * median(side):.2f}" for side in zip(*readings, strict=True)))
            yield f"| {task_id}, size {size}{', reworded' if wording else ''} | {' | '.join(cells)} |"


def sitting_rows(server: Server) -> Iterator[str]:
    """Every call of a perfect sitting, from its reset to its score."""

    def over_mcp(url: str, action: dict) -> None:
        call = {"name": action["tool"], "arguments": action["arguments"]}
        server.post(url, id=1, method="tools/call", params=call)

    def mcp_url(task_id: str, seed: int, size: int) -> str:
        return server.post("/reset", task_id=task_id, seed=seed, size=size)["mcp_url"]

    def play(way: Interface, seed: int, size: int) -> float:
        env, actions = make("assistant", size=size), []
        env.reset(seed)
        while not env.state().done:
            actions.append(env.reference_action())
            env.step(actions[-1])
        (reset, step), started = way, time.perf_counter()
        handle = reset("assistant", seed, size)
        for action in actions:
            step(handle, action)
        return time.perf_counter() - started

    with GenericEnvClient(base_url=server.url).sync() as socket:
        ways = interfaces(server, socket, Client(server.url, verbose=False)) | {"MCP": (mcp_url, over_mcp)}
        yield f"| a whole sitting, s | {' | '.join(ways)} |\n|---{'|---' * len(ways)}|"
        for size in (2, 8, 20):
            cells = (median(play(way, seed, size) for seed in islice(fresh_seeds(), 3)) for way in ways.values())
            yield f"| {size} messages | {' | '.join(f'{one:.2f}' for one in cells)} |"


def stall_rows(server: Server) -> Iterator[str]:
    items = prepared("triage", 10_000)
    long_answer = {
        "category": "info",
        "priority": 8,
        "action": "reply",
        "action_items": ["send the form and " * 12] * 1000,
        "reply": "not 12 March or 3pm " * 999,
    }
    yield "| long call | takes, s | another visitor's reset: median, worst, ms |\n|---|---|---|"
    for name, work in {
        "POST /grade, 10,000 triage answers": lambda: server.post("/grade", items=items),
        "the longest allowed answer": lambda: server.post(
            "/step", episode_id=server.post("/reset")["episode_id"], **long_answer
        ),
        "a ranked backlog run at 300": lambda: server.finish_run(
            secrets.token_hex(6), "backlog", {"action_items": []}, "model", size=300
        ),
        "a board's first read": lambda: server.rows("triage"),
        "backlog's first read": lambda: server.rows("backlog"),
        "assistant's first read": lambda: server.rows("assistant"),
    }.items():
        with ThreadPoolExecutor(1) as pool, httpx.Client(base_url=server.url) as other:
            took, waits = pool.submit(seconds, work), []
            while not took.done():
                waits.append(1000 * seconds(other.post, "/reset"))
                time.sleep(0.01)
        yield f"| {name} | {took.result():.2f} | {median(waits):.0f}, {max(waits):.0f} |"


def command_rows(folder: Path) -> Iterator[str]:
    def cost(*arguments: object, **settings: str) -> str:
        started = time.perf_counter()
        command = [sys.executable, "-c", PEAK, *TRIAGE, *map(str, arguments)]
        peak = subprocess.run(
            command, cwd=folder, env=environment(folder, **settings), check=True, capture_output=True
        ).stdout
        return f"{time.perf_counter() - started:.1f} s, {int(peak) // 1024} MB"

    def regrading(count: int) -> str:
        path = folder / f"{count}.db"
        fill_board(path, count)
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("UPDATE boards SET version = '0' || substr(version, instr(version, '-'))")
        return cost("regrade", DATABASE_URL=f"sqlite:///{path}")

    yield "| command | usual size | time, peak memory | at ten times the size |\n|---|---|---|---|"
    for name, usual, run in (
        ("export, JSON Lines", 2000, lambda count: cost("export", "--count", count, "--out", "rows.jsonl")),
        ("export, Parquet", 2000, lambda count: cost("export", "--count", count, "--out", "rows.parquet")),
        ("eval, rules", 400, lambda count: cost("eval", "--agent", "rules", "--count", count, "--out", count)),
        ("compare", 400, lambda count: cost("compare", count, count)),
        ("report", 400, lambda count: cost("report", count)),
        (
            "eval, assistant's reference",
            10,
            lambda count: cost(
                "eval", "--task", "assistant", "--agent", "reference", "--count", count, "--out", f"a{count}"
            ),
        ),
        ("its report", 10, lambda count: cost("report", f"a{count}")),
        ("regrade, runs", 10, regrading),
        (
            "copy, runs",
            10,
            lambda count: cost("copy", f"{count}-copy.db", DATABASE_URL=f"sqlite:///{folder}/{count}.db"),
        ),
    ):
        yield f"| {name} | {usual:,} | {run(usual)} | {run(10 * usual)} |"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as running:
        tables = {
            "episodes": episode_rows(running),
            "sittings": sitting_rows(running),
            "stalls": stall_rows(running),
            "commands": command_rows(Path(scratch)),
        }
        for table in sys.argv[1:] or tables:
            for row in tables[table]:
                print(row, flush=True)
            print()
