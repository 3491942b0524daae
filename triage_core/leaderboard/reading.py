"""Boards as visitors read them."""

import threading
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from triage_core.errors import NotFoundError, brief
from triage_core.evaluation.baselines import BASELINES, baseline_action
from triage_core.evaluation.tally import Outcome, Tally, grade_item
from triage_core.leaderboard.arena import Arena
from triage_core.leaderboard.boards import BASELINE, BoardKey, board_id, find_board, write_standing
from triage_core.leaderboard.database import insert_if_absent
from triage_core.leaderboard.names import find_entrant, skeleton
from triage_core.leaderboard.ranking import ranked_entries
from triage_core.leaderboard.schema import boards, entrants, standings
from triage_core.tasks.attempts import observe
from triage_core.tasks.sources import seeded_items
from triage_core.tasks.task import Task


class Boards:
    def __init__(self, arena: Arena) -> None:
        self.arena, self.database = arena, arena.database
        self._with_baselines: set[BoardKey] = set()
        self._computing = threading.Lock()
        self._entries = lru_cache(maxsize=32)(self._ranked)

    def read(
        self,
        task: Task,
        kind: str | None = None,
        limit: int | None = None,
        size: int | None = None,
        version: str | None = None,
        judge: str | None = None,
    ) -> dict[str, Any]:
        board = self._board(task, size, version, judge)
        entries = self._entries(board.id, board.revision, task.episode != "inbox")
        chosen = [entry for entry in entries if entry["kind"] == kind] if kind else entries
        return BoardKey.of(board)._asdict() | {"entries": chosen[:limit]}

    def details(
        self,
        task: Task,
        names: list[str],
        size: int | None = None,
        version: str | None = None,
        judge: str | None = None,
    ) -> list[dict[str, Any]]:
        """The entrants' rows, with their results by part and by skill unless the keys are secret."""
        board = self._board(task, size, version, judge)
        columns = (column for column in standings.c if column.name not in ("board_id", "entrant_id", "units"))
        query = sa.select(entrants.c.name, entrants.c.kind, entrants.c.login, *columns).select_from(
            standings.join(entrants)
        )
        query = query.where(
            standings.c.board_id == board.id, entrants.c.skeleton.in_([skeleton(name) for name in names])
        )
        with self.database.reading() as connection:
            rows = [row._asdict() for row in connection.execute(query.order_by(standings.c.score.desc()))]
        for row in rows:
            details = row.pop("details")
            row |= {"parts": {}, "skills": {}, "harms_by_kind": {}} if BoardKey.of(board).is_secret else details
        return rows

    def stored(self, task: Task) -> list[BoardKey]:
        """Every board of a task, newest first, with those of old versions."""
        with self.database.reading() as connection:
            rows = connection.execute(sa.select(boards).filter_by(task_id=task.id).order_by(boards.c.id.desc()))
            return [BoardKey.of(row) for row in rows]

    def _board(self, task: Task, size: int | None, version: str | None, judge: str | None) -> sa.Row[Any]:
        key = current = self.arena.board_key(task, size)
        if (version or current.version, judge or "") == (current.version, ""):
            self._add_baselines(task, key)
        else:
            key = self._other_board(task, current, version or current.version, judge or "")
        with self.database.reading() as connection:
            board = find_board(connection, key)
        assert board is not None
        return board

    def _other_board(self, task: Task, current: BoardKey, version: str, judge: str) -> BoardKey:
        stored = [key for key in self.stored(task) if key.size == current.size]
        if key := next((key for key in stored if (key.version, key.judge) == (version, judge)), None):
            return key
        if version != current.version:
            versions = ", ".join(dict.fromkeys([current.version, *(key.version for key in stored)]))
            raise NotFoundError(
                f"{task.id} has no such board at version {brief(version)}. Its versions are: {versions}."
            )
        key = self.arena.board_key(task, current.size, judge)
        with self.database.writing() as connection:
            board_id(connection, key)
        return key

    def _ranked(self, board: int, revision: int, paired: bool) -> list[dict[str, Any]]:
        with self.database.reading() as connection:
            return ranked_entries(connection, board, paired)

    def _add_baselines(self, task: Task, key: BoardKey) -> None:
        """Played the first time that anyone reads the board, and stored."""
        if key in self._with_baselines:
            return
        with self._computing:
            stored = (
                sa.select(sa.func.count()).select_from(standings.join(boards)).where(standings.c.method == BASELINE)
            )
            with self.database.reading() as connection:
                count = connection.scalar(
                    stored.where(*(boards.c[name] == value for name, value in key._asdict().items()))
                )
            if count != len(BASELINES):
                tallies = self._play_baselines(task, key.size)
                with self.database.writing() as connection:
                    board = board_id(connection, key)
                    for name, tally in tallies.items():
                        insert_if_absent(connection, entrants, name=name, skeleton=skeleton(name), kind="baseline")
                        entrant = find_entrant(connection, name)
                        assert entrant is not None
                        write_standing(connection, board, entrant.id, [tally], BASELINE)
            self._with_baselines.add(key)

    def _play_baselines(self, task: Task, size: int) -> dict[str, Tally]:
        source = self.arena.source
        outcomes: dict[str, list[Outcome]] = {name: [] for name in BASELINES}
        for index, problem in enumerate(seeded_items(source, task, 0, size, source.run_length(task, size))):
            observation = observe(task, problem, source.handbook(task))
            for name in BASELINES:
                outcomes[name].append(
                    grade_item(task, problem, baseline_action(name, task, problem, observation), f"inbox {index}")
                )
        return {name: Tally.of(graded) for name, graded in outcomes.items()}
