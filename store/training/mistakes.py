"""The mistakes that are to come back."""

from dataclasses import astuple, dataclass
from typing import NamedTuple
from uuid import UUID

from asyncpg import Record

from ...engine.training.puzzle import Puzzle
from ..database import Connection
from . import puzzle_json

# Counted apart, so that a run of bad games cannot push out those that are being learnt.
MOST_UNSEEN = 50
MOST_SEEN = 100

_COLUMNS = """key, game_id, click, made_at, stability, difficulty, reviewed_at, due_at,
    puzzle, times_shown"""
# Made again, a mistake starts its schedule afresh, and keeps its place among the turns.
_UNLESS_MADE_SINCE = """
    ON CONFLICT (player_id, key) DO UPDATE SET
        (game_id, click, made_at, stability, difficulty, reviewed_at, due_at) = (
            excluded.game_id, excluded.click, excluded.made_at,
            excluded.stability, excluded.difficulty, excluded.reviewed_at, excluded.due_at
        )
    WHERE excluded.made_at >= training_mistakes.made_at
"""


@dataclass(frozen=True, slots=True)
class Origin:
    key: bytes
    game_id: UUID
    click: int
    made_at: int


@dataclass(frozen=True, slots=True)
class Schedule:
    """How well a mistake is learnt, in the terms of FSRS, and when it is next due."""

    stability: float
    difficulty: float
    reviewed_at: int
    due_at: int


@dataclass(frozen=True, slots=True)
class KeptMistake:
    origin: Origin
    schedule: Schedule
    # As it lay in the game.
    puzzle: Puzzle
    times_shown: int = 0


class Backlog(NamedTuple):
    kept: int
    due: int
    next_due_at: int | None


async def add(connection: Connection, player_id: UUID, mistakes: list[KeptMistake]) -> None:
    await connection.executemany(
        f"""
        INSERT INTO training_mistakes (player_id, {_COLUMNS})
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) {_UNLESS_MADE_SINCE}
        """,
        [
            (
                player_id,
                *astuple(each.origin),
                *astuple(each.schedule),
                puzzle_json.write(each.puzzle),
                each.times_shown,
            )
            for each in mistakes
        ],
    )
    await _trim(connection, player_id)


async def latest_due(connection: Connection, player_id: UUID, now: int) -> KeptMistake | None:
    row = await connection.fetchrow(
        f"""
        SELECT {_COLUMNS} FROM training_mistakes WHERE player_id = $1 AND due_at <= $2
        ORDER BY made_at DESC, click DESC LIMIT 1
        """,
        player_id,
        now,
    )
    return None if row is None else _kept(row)


async def find(connection: Connection, player_id: UUID, key: bytes) -> KeptMistake | None:
    query = f"SELECT {_COLUMNS} FROM training_mistakes WHERE player_id = $1 AND key = $2"
    row = await connection.fetchrow(query, player_id, key)
    return None if row is None else _kept(row)


async def of_player(connection: Connection, player_id: UUID) -> list[KeptMistake]:
    query = f"SELECT {_COLUMNS} FROM training_mistakes WHERE player_id = $1 ORDER BY made_at, click"
    return [_kept(row) for row in await connection.fetch(query, player_id)]


async def backlog(connection: Connection, player_id: UUID, now: int) -> Backlog:
    [row] = await connection.fetch(
        """
        SELECT count(*), count(*) FILTER (WHERE due_at <= $2),
               min(due_at) FILTER (WHERE due_at > $2)
        FROM training_mistakes WHERE player_id = $1
        """,
        player_id,
        now,
    )
    return Backlog(*row)


async def count_showing(connection: Connection, player_id: UUID, key: bytes) -> None:
    await connection.execute(
        """
        UPDATE training_mistakes SET times_shown = times_shown + 1
        WHERE player_id = $1 AND key = $2
        """,
        player_id,
        key,
    )


async def reschedule(
    connection: Connection, player_id: UUID, key: bytes, schedule: Schedule
) -> None:
    await connection.execute(
        """
        UPDATE training_mistakes SET (stability, difficulty, reviewed_at, due_at) = ($3, $4, $5, $6)
        WHERE player_id = $1 AND key = $2
        """,
        player_id,
        key,
        *astuple(schedule),
    )
    await _trim(connection, player_id)


async def hand_over(connection: Connection, guest_id: UUID, member_id: UUID) -> None:
    await connection.execute(
        f"""
        INSERT INTO training_mistakes (player_id, {_COLUMNS})
        SELECT $2, {_COLUMNS} FROM training_mistakes WHERE player_id = $1 {_UNLESS_MADE_SINCE}
        """,
        guest_id,
        member_id,
    )
    await _trim(connection, member_id)


async def _trim(connection: Connection, player_id: UUID) -> None:
    """Drops the oldest of the unseen, and the best learnt of the seen."""
    await connection.execute(
        """
        DELETE FROM training_mistakes WHERE player_id = $1 AND key IN (
            (SELECT key FROM training_mistakes WHERE player_id = $1 AND times_shown = 0
             ORDER BY made_at DESC, click DESC OFFSET $2)
            UNION ALL
            (SELECT key FROM training_mistakes WHERE player_id = $1 AND times_shown > 0
             ORDER BY stability, made_at DESC OFFSET $3)
        )
        """,
        player_id,
        MOST_UNSEEN,
        MOST_SEEN,
    )


def _kept(row: Record) -> KeptMistake:
    return KeptMistake(
        Origin(row["key"], row["game_id"], row["click"], row["made_at"]),
        Schedule(row["stability"], row["difficulty"], row["reviewed_at"], row["due_at"]),
        puzzle_json.read(row["puzzle"]),
        row["times_shown"],
    )
