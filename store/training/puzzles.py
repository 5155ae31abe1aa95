"""The puzzles that a player was last set, and their answers."""

from dataclasses import astuple, dataclass
from uuid import UUID

from asyncpg import Record

from ...engine.techniques import Technique
from ...engine.training.puzzle import Answer, Puzzle
from ..database import Connection
from . import puzzle_json
from .mistakes import Origin

MOST_ANSWERED = 50
_MISTAKES = "MISTAKES"
_SELECT = """
    SELECT id, puzzle, mistake_key, game_id, click, made_at, answered_at, x, y, is_mine, returns_at
    FROM training_puzzles WHERE player_id = $1
"""


@dataclass(frozen=True, slots=True)
class Reply:
    at: int
    # None if the player gave up.
    answer: Answer | None
    # When the mistake comes back.
    returns_at: int | None = None


@dataclass(frozen=True, slots=True)
class SetPuzzle:
    id: UUID
    puzzle: Puzzle
    # None for an endless puzzle.
    origin: Origin | None = None
    reply: Reply | None = None


async def add(connection: Connection, player_id: UUID, new: SetPuzzle) -> None:
    await connection.execute(
        """
        INSERT INTO training_puzzles
            (id, player_id, series, puzzle, mistake_key, game_id, click, made_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
        """,
        new.id,
        player_id,
        _MISTAKES if new.origin else new.puzzle.technique,
        puzzle_json.write(new.puzzle),
        *(astuple(new.origin) if new.origin else [None] * 4),
    )


async def unanswered(
    connection: Connection, player_id: UUID, technique: Technique | None
) -> SetPuzzle | None:
    """The endless puzzle of that technique, or with None the mistake."""
    query = f"{_SELECT} AND series = $2 AND answered_at IS NULL"
    row = await connection.fetchrow(query, player_id, technique or _MISTAKES)
    return None if row is None else _set_puzzle(row)


async def find(connection: Connection, player_id: UUID, puzzle_id: UUID) -> SetPuzzle | None:
    row = await connection.fetchrow(f"{_SELECT} AND id = $2", player_id, puzzle_id)
    return None if row is None else _set_puzzle(row)


async def of_player(connection: Connection, player_id: UUID) -> list[SetPuzzle]:
    rows = await connection.fetch(f"{_SELECT} ORDER BY serial", player_id)
    return [_set_puzzle(row) for row in rows]


async def put_reply(connection: Connection, player_id: UUID, puzzle_id: UUID, reply: Reply) -> None:
    said = (*reply.answer.cell, reply.answer.is_mine) if reply.answer else [None] * 3
    await connection.execute(
        """
        UPDATE training_puzzles SET (answered_at, returns_at, x, y, is_mine) = ($2, $3, $4, $5, $6)
        WHERE id = $1
        """,
        puzzle_id,
        reply.at,
        reply.returns_at,
        *said,
    )
    await _trim(connection, player_id)


async def hand_over(connection: Connection, guest_id: UUID, member_id: UUID) -> None:
    """Where both have a puzzle waiting, the guest's is the one on the screen."""
    await connection.execute(
        """
        DELETE FROM training_puzzles WHERE player_id = $2 AND answered_at IS NULL AND series IN (
            SELECT series FROM training_puzzles WHERE player_id = $1 AND answered_at IS NULL
        )
        """,
        guest_id,
        member_id,
    )
    query = "UPDATE training_puzzles SET player_id = $2 WHERE player_id = $1"
    await connection.execute(query, guest_id, member_id)
    await _trim(connection, member_id)


async def _trim(connection: Connection, player_id: UUID) -> None:
    await connection.execute(
        """
        DELETE FROM training_puzzles WHERE id = ANY(ARRAY(
            SELECT id FROM training_puzzles WHERE player_id = $1 AND answered_at IS NOT NULL
            ORDER BY answered_at DESC, serial DESC OFFSET $2
        ))
        """,
        player_id,
        MOST_ANSWERED,
    )


def _set_puzzle(row: Record) -> SetPuzzle:
    origin = reply = None
    if row["mistake_key"] is not None:
        origin = Origin(row["mistake_key"], row["game_id"], row["click"], row["made_at"])
    if row["answered_at"] is not None:
        answer = None if row["x"] is None else Answer((row["x"], row["y"]), row["is_mine"])
        reply = Reply(row["answered_at"], answer, row["returns_at"])
    return SetPuzzle(row["id"], puzzle_json.read(row["puzzle"]), origin, reply)
