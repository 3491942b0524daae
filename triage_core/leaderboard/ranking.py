"""Turns a board's standings into ranked entries."""

from bisect import bisect_left
from heapq import merge
from typing import Any

import sqlalchemy as sa

from triage_core.evaluation.statistics import paired_rank_ranges, unpaired_rank_ranges
from triage_core.leaderboard.schema import entrants, standings

MAX_ENTRIES = 1000
_SHOWN = (
    *(entrants.c.name, entrants.c.kind, standings.c.score, standings.c.ci_low, standings.c.ci_high, standings.c.n),
    *(standings.c.runs, standings.c.harms, standings.c.unparsed, standings.c.method, entrants.c.login),
)


def _measure(human: bool) -> sa.Column[float]:
    return standings.c.ci_low if human else standings.c.score


def _group(board: int, human: bool, *columns: Any) -> sa.Select[Any]:
    in_group = (entrants.c.kind == "human") if human else (entrants.c.kind != "human")
    return sa.select(*columns).select_from(standings.join(entrants)).where(standings.c.board_id == board, in_group)


def ranked_entries(connection: sa.Connection, board: int, paired: bool) -> list[dict[str, Any]]:
    """Models and baselines rank by score; people rank apart, by their lower end, and stand among them."""
    groups = [_ranked_group(connection, board, human, paired and not human) for human in (False, True)]
    return list(merge(*groups, key=lambda entry: -entry["score"]))


def _ranked_group(connection: sa.Connection, board: int, human: bool, paired: bool) -> list[dict[str, Any]]:
    query = _group(board, human, *_SHOWN, *([standings.c.units] if paired else []))
    rows = connection.execute(query.order_by(_measure(human).desc(), entrants.c.id)).all()
    if not rows:
        return []
    if paired:
        ranges = paired_rank_ranges([row.units for row in rows], MAX_ENTRIES)
    else:
        ranges = unpaired_rank_ranges([(row.ci_low, row.ci_high) for row in rows], MAX_ENTRIES)
    order = [-(row.ci_low if human else row.score) for row in rows]
    entries = []
    for row, measure, (best, worst) in zip(rows, order, ranges, strict=False):
        rank = bisect_left(order, measure) + 1
        entry = {"rank": rank, **{column.name: getattr(row, column.name) for column in _SHOWN}}
        entries.append(
            entry | {"rank_low": min(best, rank), "rank_high": max(worst, rank), "verified": bool(row.login)}
        )
    return entries


def place_of(connection: sa.Connection, board: int, entrant: int, human: bool) -> dict[str, Any]:
    row = connection.execute(_group(board, human, *_SHOWN).where(entrants.c.id == entrant)).one()
    ahead = _measure(human) > (row.ci_low if human else row.score)
    return row._asdict() | {
        "rank": 1 + connection.execute(_group(board, human, sa.func.count()).where(ahead)).scalar_one()
    }
