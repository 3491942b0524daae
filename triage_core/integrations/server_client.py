"""Calls a running server's HTTP API."""

import asyncio
import json
from typing import Any, Self

import httpx

from triage_core.errors import TriageError, UnavailableError

TRIES = 4
MAX_WAIT = 60


class Server:
    def __init__(self, url: str) -> None:
        self.url = url if "://" in url else f"http://{url}"
        try:
            self._client = httpx.AsyncClient(base_url=self.url, timeout=httpx.Timeout(600, connect=20))
        except httpx.InvalidURL:
            raise TriageError("The server's address should look like http://127.0.0.1:7860.") from None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._client.aclose()

    async def get(self, path: str) -> Any:
        return await self._call("GET", path, None)

    async def post(self, path: str, body: dict[str, Any]) -> Any:
        return await self._call("POST", path, body)

    async def _call(self, method: str, path: str, body: dict[str, Any] | None) -> Any:
        """Tries again only when the server has said that it did nothing."""
        for tried in range(1, TRIES + 1):
            try:
                response = await self._client.request(method, path, json=body)
            except httpx.TransportError:
                raise UnavailableError(
                    f"Cannot reach {self.url}. Start it with `triage serve`, or check the address."
                ) from None
            wait = response.headers.get("Retry-After", "")
            if response.status_code != 429 or tried == TRIES or not wait.isdecimal() or int(wait) > MAX_WAIT:
                break
            await asyncio.sleep(int(wait))
        try:
            answer = response.json()
            if response.is_success:
                return answer
            raise TriageError(f"The server answered {response.status_code}: {answer['detail']}")
        except (json.JSONDecodeError, KeyError, TypeError):
            raise UnavailableError(
                f"{self.url} answered {response.status_code}, and not as this benchmark does. Check the address."
            ) from None
