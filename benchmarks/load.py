"""Sixteen clients playing one-step episodes as fast as a server lets them. Both sides of a ratio use the same code."""

import asyncio
import json
import secrets
import time
from collections.abc import Awaitable, Callable, Iterator
from itertools import count

import aiohttp
import uvloop

CLIENTS, SECONDS = 16, 3
GUESS = {"urgency": "high", "category": "request"}


def fresh_seeds() -> Iterator[int]:
    """Mail that nothing has been tuned to, or has seen before."""
    return count(secrets.randbelow(10**12))


def _rate(client: Callable[[aiohttp.ClientSession, Iterator[int]], Awaitable[None]]) -> float:
    async def main() -> float:
        played, started, seeds = count(), time.perf_counter(), fresh_seeds()

        def until_time_is_up() -> Iterator[int]:
            while time.perf_counter() - started < SECONDS:
                next(played)
                yield next(seeds)

        async with aiohttp.ClientSession(raise_for_status=True) as session:
            await asyncio.gather(*(client(session, until_time_is_up()) for _ in range(CLIENTS)))
        return next(played) / (time.perf_counter() - started)

    return uvloop.run(main())


def socket_rate(url: str) -> float:
    async def client(session: aiohttp.ClientSession, seeds: Iterator[int]) -> None:
        async with session.ws_connect(f"{url}/ws") as socket:
            for seed in seeds:
                for kind, data in (("reset", {"task_id": "classify", "seed": seed}), ("step", GUESS)):
                    await socket.send_str(json.dumps({"type": kind, "data": data}))
                    assert (await socket.receive_json())["type"] == "observation"

    return _rate(client)


def http_rate(url: str) -> float:
    async def client(session: aiohttp.ClientSession, seeds: Iterator[int]) -> None:
        for seed in seeds:
            turn = await (await session.post(f"{url}/reset", json={"task_id": "classify", "seed": seed})).json()
            await (await session.post(f"{url}/step", json={"episode_id": turn["episode_id"], **GUESS})).json()

    return _rate(client)
