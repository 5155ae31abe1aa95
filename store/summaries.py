"""A narrow row for each game in a history, from which come its order by time and its streaks.

The ending writes it. Release 1.0.0 writes none, so those are added when their player's games are
next gone through. `assessments` fills in the rest of the row.
"""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from ..engine.kinds import Grade, Mode, Size
from ..engine.scoring import Tier, final_ms, streak_mode, tier_of
from ..engine.streaks import Result
from .database import Connection, run_patiently
from .history import IN_HISTORY
from .stored_game import COLUMNS, StoredGame
from .totals import CUSTOM


class Glance(NamedTuple):
    serial: int
    game_id: UUID
    is_live: bool
    lacks_summary: bool


class Summary(NamedTuple):
    serial: int
    is_waiting: bool
    # None if the game counts in no streak.
    result: Result | None


async def add(connection: Connection, ended: Iterable[StoredGame]) -> None:
    """Each game that shows its mines then waits to be assessed."""
    await connection.executemany(
        """
        INSERT INTO summaries (
            game_id, player_id, serial, elapsed_ms, tier, size, mode, grade, streak_mode, waiting
        )
        SELECT id, player_id, serial, $2, $3, $4, $5, $6, $7, $8 FROM games WHERE id = $1
        ON CONFLICT DO NOTHING
        """,
        list(map(_values, ended)),
    )


def _values(ended: StoredGame) -> tuple[object, ...]:
    game = ended.game
    line = game.size or CUSTOM, game.mode, game.grade
    return ended.id, final_ms(game), tier_of(game), *line, streak_mode(game), game.shows_mines


async def add_by_id(connection: Connection, game_ids: list[UUID]) -> None:
    rows = await connection.fetch(f"SELECT {COLUMNS} FROM games WHERE id = ANY($1)", game_ids)
    await add(connection, map(StoredGame.from_row, rows))


async def games_after(
    connection: Connection, player_id: UUID, serial: int, limit: int
) -> list[Glance]:
    """The player's next games of any kind, oldest first."""
    query = f"""
        SELECT serial, id, ended_at IS NULL,
            {IN_HISTORY} AND (SELECT true FROM summaries WHERE game_id = id) IS NULL
        FROM games WHERE player_id = $1 AND serial > $2 ORDER BY serial LIMIT $3
    """
    return list(map(Glance._make, await connection.fetch(query, player_id, serial, limit)))


async def count_ended_after(connection: Connection, player_id: UUID, serial: int, most: int) -> int:
    query = """
        SELECT count(*) FROM (
            SELECT FROM games WHERE player_id = $1 AND serial > $2 AND ended_at IS NOT NULL
            ORDER BY serial LIMIT $3
        ) AS ended
    """
    return await connection.fetchval(query, player_id, serial, most)


async def after(connection: Connection, player_id: UUID, serial: int, limit: int) -> list[Summary]:
    """The player's next summaries, oldest first."""
    query = """
        SELECT serial, waiting, size, streak_mode, grade, tier, guesses FROM summaries
        WHERE player_id = $1 AND serial > $2 ORDER BY serial LIMIT $3
    """
    rows = await connection.fetch(query, player_id, serial, limit)
    return [
        Summary(
            serial,
            waiting,
            mode and Result(Size(size), Mode(mode), Grade(grade), tier == Tier.SOLVED, guesses),
        )
        for serial, waiting, size, mode, grade, tier, guesses in rows
    ]


async def hand_over(connection: Connection, from_player: UUID, to_player: UUID) -> None:
    query = "UPDATE summaries SET player_id = $2 WHERE player_id = $1"
    await run_patiently(connection, query, from_player, to_player)
