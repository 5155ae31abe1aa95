"""Many rows at once, by SQL, for tests and benchmarks that need a full ranking or history."""

from collections.abc import Awaitable, Callable
from datetime import date
from typing import Any
from uuid import UUID

from surefoot.store.stored_game import COLUMNS

Sql = Callable[..., Awaitable[list[Any]]]


async def add_wins(sql: Sql, day: str, size: str, count: int, first_ms: int = 100_000) -> None:
    """New members who win a second apart. Each is named after their time: `Won in 100000`."""
    await sql(
        """
        WITH winners AS MATERIALIZED (
            SELECT gen_random_uuid() AS id, $4 + 1000 * number AS ms
            FROM generate_series(0, $3 - 1) AS number
        ), players AS (
            INSERT INTO players (id, created_at) SELECT id, now() FROM winners
        ), members AS (
            INSERT INTO members (
                player_id, name, folded_name, password_hash, recovery_hash, joined_at
            )
            SELECT id, 'Won in ' || ms, id::text, '', '', now() FROM winners
        )
        INSERT INTO best_times (player_id, day, size, elapsed_ms, moves, dealt_again, too_fast)
        SELECT id, $1, $2, ms, 200, false, false FROM winners
        """,
        date.fromisoformat(day),
        size,
        count,
        first_ms,
    )


async def repeat_game(sql: Sql, game_id: str, count: int) -> None:
    """Copies of an ended game, without its clicks."""
    columns = COLUMNS.strip().removeprefix("id,")
    await sql(
        f"""
        INSERT INTO games (id, {columns})
        SELECT gen_random_uuid(), {columns.replace("clicks,", "0,")}
        FROM games, generate_series(1, $2) WHERE id = $1
        """,
        UUID(game_id),
        count,
    )
