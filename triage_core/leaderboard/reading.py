"""Boards as visitors read them."""

from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from triage_core.errors import NotFoundError, brief
from triage_core.leaderboard.arena import Arena
from triage_core.leaderboard.baseline_rows import add_baselines
from triage_core.leaderboard.boards import BoardKey, board_id, find_board
from triage_core.leaderboard.names import skeleton
from triage_core.leaderboard.ranking import ranked_entries
from triage_core.leaderboard.schema import boards, entrants, standings
from triage_core.tasks.task import Task


class Boards:
    def __init__(self, arena: Arena) -> None:
        self.arena, self.database = arena, arena.database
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
            add_baselines(self.arena, task, key)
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
