"""Clients of every habit and a hostile one, on loopback: `python -m benchmarks.soak [MINUTES] [CLIENTS]`."""

import asyncio
import json
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

import aiohttp
import uvloop
from processes import Server

from benchmarks.hostile import ATTACKS, start_attack
from triage_core.tasks.table import TASKS

SECONDS_OF_THOUGHT = 70
# Between the peak of the first half and the peak of the second.
MOST_GROWTH = 1.1
MOST_MEGABYTES = 1300
ONE_ACTION = [task.id for task in TASKS.values() if not task.tools]
WITH_TOOLS = [task.id for task in TASKS.values() if task.tools]
TEXT = {
    "content": (
        '{"category": "request", "priority": 4, "action": "reply", "urgency": "high", "label": "normal", '
        '"labels": {}, "action_items": ["Sign the form by Friday"], "reply": "Hello, 19 March."}'
    )
}
BAD = [
    ("/step", "{"),
    ("/reset", '{"task": "nope"}'),
    ("/step", '{"episode_id": "x"}'),
    ("/runs", "[" * 999),
    ("/leaderboard", '{"score": 1}'),
    ("/grade", " " * 300_000 + "x"),
]


class Crowd:
    def __init__(self, url: str, seconds: float) -> None:
        self.url, self.ends = url, time.monotonic() + seconds
        self.statuses: Counter[int] = Counter()
        self.acknowledged: set[tuple[str, int]] = set()
        self.finished: set[str] = set()
        self.sittings = 0

    async def client(self, number: int) -> None:
        dice = Random(number)
        habits = (
            [self.practise] * 30
            + [self.abandon] * 25
            + [self.drop_socket] * 15
            + [self.blunder] * 15
            + [self.read] * 10
            + [self.rank] * 5
            + [self.assist] * 3
        )
        # The server trusts loopback to name the visitor, so each client is one of its own, with a visitor's limits.
        visitor, connector = {"X-Forwarded-For": f"198.51.100.{number + 1}"}, aiohttp.TCPConnector(keepalive_timeout=2)
        async with aiohttp.ClientSession(self.url, headers=visitor, connector=connector) as session:
            if number == 0:
                await self.think(session)
            while time.monotonic() < self.ends:
                await dice.choice(habits)(session, dice, number)
                await asyncio.sleep(dice.uniform(0, 0.5))

    async def post(self, session: aiohttp.ClientSession, path: str, body: Any) -> dict | None:
        async with session.post(path, data=body if isinstance(body, str) else json.dumps(body)) as response:
            self.statuses[response.status] += 1
            return await response.json() if response.ok else None

    async def abandon(self, session: aiohttp.ClientSession, dice: Random, number: int) -> dict | None:
        return await self.post(session, "/reset", {"task_id": dice.choice(ONE_ACTION)})

    async def practise(self, session: aiohttp.ClientSession, dice: Random, number: int) -> None:
        turn = await self.abandon(session, dice, number)
        while turn and not turn["done"]:
            turn = await self.post(session, "/step", {"episode_id": turn["episode_id"], **TEXT})

    async def assist(self, session: aiohttp.ClientSession, dice: Random, number: int) -> None:
        """A sitting over MCP, in practice or ranked."""
        call = {"task_id": dice.choice(WITH_TOOLS)}
        entry = {"name": f"human {number}", "kind": "human", "token": "t" * 20}
        is_ranked = dice.random() < 0.3
        if not (started := await self.post(session, *(("/runs", call | entry) if is_ranked else ("/reset", call)))):
            return
        sitting = started["items"][0] if is_ranked else started
        emails = sitting["observation"].get("emails") or [{"id": "m1"}]
        for name, arguments in (
            ("search_mail", {"query": "invoice"}),
            ("read_thread", {"email_id": emails[0]["id"]}),
            ("reply", {"email_id": emails[0]["id"], "body": f"Hello, yes, {dice.randint(1, 28)} March suits us."}),
            ("finish", {}),
        ):
            message = {"id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
            await self.post(session, sitting["mcp_url"].removeprefix(self.url), message)
        self.sittings += 1
        if is_ranked and await self.post(session, "/leaderboard", {"run_id": started["run_id"]}):
            self.acknowledged.add((started["run_id"], 0))
            self.finished.add(started["run_id"])

    async def think(self, session: aiohttp.ClientSession) -> None:
        """Reads nothing between its reset and its step, so it answers no ping, like a client with a blocked loop."""
        async with session.ws_connect("/ws") as socket:
            await socket.send_json({"type": "reset", "data": {"task_id": "classify"}})
            await socket.receive_json()
            await asyncio.sleep(SECONDS_OF_THOUGHT)
            await socket.send_json({"type": "step", "data": TEXT})
            assert (await socket.receive_json())["type"] == "observation"

    async def drop_socket(self, session: aiohttp.ClientSession, dice: Random, number: int) -> None:
        socket = await session.ws_connect("/ws")
        for message in (
            {"type": "reset", "data": {"task_id": dice.choice(ONE_ACTION)}},
            [],
            {"type": "step", "data": TEXT},
        ):
            await socket.send_json(message)
        await socket.receive()
        with socket.get_extra_info("socket").dup() as raw:
            raw.shutdown(2)
        await socket.close()

    async def blunder(self, session: aiohttp.ClientSession, dice: Random, number: int) -> None:
        await self.post(session, *dice.choice(BAD))

    async def read(self, session: aiohttp.ClientSession, dice: Random, number: int) -> None:
        async with session.get(
            dice.choice(["/", "/stats", *(f"/leaderboard?task_id={task_id}" for task_id in TASKS)])
        ) as response:
            self.statuses[response.status] += 1
            await response.read()

    async def rank(self, session: aiohttp.ClientSession, dice: Random, number: int) -> None:
        kind = "model" if dice.random() < 0.05 else "human"
        call = {"task_id": dice.choice(ONE_ACTION), "name": f"{kind} {number}", "kind": kind, "token": "t" * 20}
        if not (run := await self.post(session, "/runs", call)):
            return
        places, batch = range(len(run["items"])), 1 if kind == "human" else 100
        for start in places[::batch]:
            answers = {f"item_{place + 1}": TEXT for place in places[start : start + batch]}
            if await self.post(session, f"/runs/{run['run_id']}/answers", {"answers": answers}):
                self.acknowledged.update((run["run_id"], place) for place in places[start : start + batch])
        if dice.random() < 0.9 and await self.post(session, "/leaderboard", {"run_id": run["run_id"]}):
            self.finished.add(run["run_id"])


async def soak(server: Server, crowd: Crowd, seconds: float, size: int) -> list[int]:
    clients, megabytes = asyncio.gather(*map(crowd.client, range(size))), []
    while not clients.done():
        await asyncio.wait([clients], timeout=seconds / 10)
        megabytes.append(
            int(Path(f"/proc/{server.process.pid}/status").read_text().split("VmRSS:")[1].split()[0]) // 1024
        )
    await clients
    return megabytes


def main() -> int:
    seconds = 60 * float(sys.argv[1]) if sys.argv[1:] else 600
    size = int(sys.argv[2]) if sys.argv[2:] else 200
    with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch)) as server:
        for task_id in TASKS:
            server.rows(task_id)
        crowd = Crowd(server.url, seconds)
        with start_attack(server.url, "2001:db8:0", list(ATTACKS) * 4, seconds) as attacker:
            megabytes = uvloop.run(soak(server, crowd, seconds, size))
            hostile = {int(status): count for status, count in json.loads(attacker.communicate()[0]).items()}
        with closing(sqlite3.connect(Path(scratch, "leaderboard.db"))) as database:
            lost = crowd.acknowledged - set(database.execute("SELECT run_id, position FROM items WHERE done"))
            unranked = crowd.finished - {run_id for (run_id,) in database.execute("SELECT run_id FROM results")}
        tracebacks = server.log.count("Traceback")
        print(server.log[-3000:] if tracebacks else "", end="")
    print(f"statuses: {dict(crowd.statuses)}; of the hostile client: {hostile}; tracebacks in the log: {tracebacks}")
    print(f"assistant sittings: {crowd.sittings}")
    print(
        f"answers: {len(crowd.acknowledged)} acknowledged, {len(lost)} lost; runs: "
        f"{len(crowd.finished)} finished, {len(unranked)} lost"
    )
    print(f"memory at each tenth of the time, MB: {megabytes}")
    has_grown = max(megabytes[5:]) > MOST_GROWTH * max(megabytes[:5]) or max(megabytes) > MOST_MEGABYTES
    return int(bool(lost or unranked or tracebacks or max(*crowd.statuses, *hostile) >= 500 or has_grown))


if __name__ == "__main__":
    raise SystemExit(main())
