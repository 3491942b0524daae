"""Visitors' practice episodes: bounded, expiring, and out of each other's way."""

import threading
import time
from collections import Counter, OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field

from triage_core.errors import NotFoundError
from triage_core.tasks.episode import Episode

# Counted in emails, since one inbox holds as much as hundreds of single emails.
MAX_OPEN_EMAILS = 10_000
MAX_FINISHED_EMAILS = 2_000
SECONDS_IDLE = 3600


@dataclass(slots=True)
class Held:
    episode: Episode
    visitor: str
    touched: float
    weight: int
    lock: threading.Lock = field(default_factory=threading.Lock)


class _Shelf:
    """When full, it drops the stalest episode of whoever holds the most, so a flood costs only its sender."""

    def __init__(self, capacity: int, on_drop: Callable[[Held], None]) -> None:
        self.capacity, self._on_drop = capacity, on_drop
        self.held: OrderedDict[str, Held] = OrderedDict()
        self._by_visitor: dict[str, OrderedDict[str, None]] = {}
        self._weights: Counter[str] = Counter()
        self._total = 0

    def put(self, held: Held) -> None:
        self.held[held.episode.id] = held
        self._by_visitor.setdefault(held.visitor, OrderedDict())[held.episode.id] = None
        self._weights[held.visitor] += held.weight
        self._total += held.weight
        while self._total > self.capacity:
            heaviest = max(self._weights, key=self._weights.__getitem__)
            self._on_drop(self.take(next(iter(self._by_visitor[heaviest]))))

    def take(self, episode_id: str) -> Held:
        held = self.held.pop(episode_id)
        del self._by_visitor[held.visitor][episode_id]
        self._weights[held.visitor] -= held.weight
        self._total -= held.weight
        if not self._weights[held.visitor]:
            del self._weights[held.visitor], self._by_visitor[held.visitor]
        return held

    def expire(self, before: float) -> None:
        while self.held and (oldest := next(iter(self.held.values()))).touched < before:
            self._on_drop(self.take(oldest.episode.id))


class Practice:
    def __init__(self, capacity: int = MAX_OPEN_EMAILS, seconds_idle: float = SECONDS_IDLE) -> None:
        self._open, self._finished = _Shelf(capacity, self._forget), _Shelf(MAX_FINISHED_EMAILS, self._forget)
        self._seconds_idle = seconds_idle
        self._latest: dict[tuple[str, str], str] = {}
        self._lock = threading.Lock()
        self._started: Counter[str] = Counter()
        # Episodes that a WebSocket holds itself.
        self._on_sockets: Counter[str] = Counter()

    def add(self, episode: Episode, visitor: str, as_latest: bool) -> None:
        with self._lock:
            now = self._expire()
            self._started[episode.task.id] += 1
            if as_latest:
                self._latest[visitor, episode.task.id] = episode.id
            self._open.put(Held(episode, visitor, now, len(episode.problem)))

    def get(self, episode_id: str) -> Held:
        with self._lock:
            now = self._expire()
            shelf = self._open if episode_id in self._open.held else self._finished
            if episode_id not in shelf.held:
                raise NotFoundError("That episode is unknown or has expired. Reset to start another.")
            held = shelf.take(episode_id)
            held.touched = now
            shelf.put(held)
            return held

    def latest(self, visitor: str, task_id: str) -> str:
        if episode_id := self._latest.get((visitor, task_id)):
            return episode_id
        raise NotFoundError(f"You have no episode of {task_id}, or it has expired. POST /reset with this task first.")

    def retire(self, episode_id: str) -> None:
        """A finished episode makes way for open ones, but stays a while to be looked at."""
        with self._lock:
            if episode_id in self._open.held:
                self._finished.put(self._open.take(episode_id))

    def count_socket_episode(self, task_id: str, change: int) -> None:
        with self._lock:
            self._on_sockets[task_id] += change
            self._started[task_id] += change > 0

    def counts(self) -> tuple[Counter[str], Counter[str]]:
        """Active and total episodes, by task."""
        with self._lock:
            self._expire()
            return Counter(
                held.episode.task.id for held in self._open.held.values()
            ) + self._on_sockets, self._started.copy()

    def _expire(self) -> float:
        now = time.monotonic()
        self._open.expire(now - self._seconds_idle)
        self._finished.expire(now - self._seconds_idle)
        return now

    def _forget(self, held: Held) -> None:
        key = held.visitor, held.episode.task.id
        if self._latest.get(key) == held.episode.id:
            del self._latest[key]
