"""The ranked daily wins. The database keeps the counts that make a rank cheap."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple
from uuid import UUID

from asyncpg import Record

from ..engine.kinds import Size
from .database import Connection
from .stored_game import COLUMNS as GAME_COLUMNS
from .stored_game import StoredGame

COARSEST_SCALE = 22
# The last time whose count `wins_ahead` adds up from the first bucket: about 37 hours.
_PAST_ANY_WIN_MS = (32 << COARSEST_SCALE) - 1
WIN_COLUMNS = "id, player_id, elapsed_ms, moves, dealt_again, too_fast"


@dataclass(frozen=True, slots=True)
class Ranking:
    day: date
    size: Size
    unmarked_only: bool = False


class Place(NamedTuple):
    """Where a win sorts. The id orders exact ties, which share a rank all the same."""

    elapsed_ms: int
    moves: int
    id: int


@dataclass(frozen=True, slots=True)
class Win:
    elapsed_ms: int
    moves: int
    dealt_again: bool
    too_fast: bool


@dataclass(frozen=True, slots=True)
class Entry:
    rank: int
    place: Place
    player_id: UUID
    name: str
    win: Win


async def add(connection: Connection, player_id: UUID, day: date, size: Size, win: Win) -> None:
    await connection.execute(
        """
        INSERT INTO best_times (
            player_id, day, size, elapsed_ms, moves, dealt_again, too_fast, withheld
        )
        SELECT player_id, $2, $3, $4, $5, $6, $7, CASE WHEN banned THEN 'BANNED' END
        FROM members WHERE player_id = $1
        """,
        player_id,
        day,
        size,
        win.elapsed_ms,
        win.moves,
        win.dealt_again,
        win.too_fast,
    )


async def total(connection: Connection, ranking: Ranking) -> int:
    return await connection.fetchval(
        """
        SELECT coalesce(sum(CASE WHEN $3 THEN unmarked ELSE wins END), 0)
        FROM win_counts WHERE day = $1 AND size = $2 AND scale = $4
        """,
        ranking.day,
        ranking.size,
        ranking.unmarked_only,
        COARSEST_SCALE,
    )


async def faster_than(
    connection: Connection, ranking: Ranking, times_ms: Sequence[int]
) -> tuple[list[int], int]:
    """How many wins took less than each time, and how many there are in all."""
    query = """
        SELECT wins_ahead($1, $2, $3, ms, 0, 0)
        FROM unnest($4::integer[]) WITH ORDINALITY AS times (ms, place) ORDER BY place
    """
    # One more time, which no game reaches, gives the total in the same snapshot.
    asked = ranking.day, ranking.size, ranking.unmarked_only, [*times_ms, _PAST_ANY_WIN_MS]
    *faster, in_all = (row[0] for row in await connection.fetch(query, *asked))
    return faster, in_all


async def page(
    connection: Connection, ranking: Ranking, limit: int, after: Place | None
) -> list[Entry]:
    # Only the first row is ranked by counting; the others follow from it, in the same snapshot.
    rows = await connection.fetch(
        f"""
        WITH page AS (
            SELECT {WIN_COLUMNS} FROM best_times
            WHERE day = $1 AND size = $2 AND withheld IS NULL
              {"AND NOT marked" if ranking.unmarked_only else ""}
              AND (elapsed_ms, moves, id) > ($4, $5, $6)
            ORDER BY elapsed_ms, moves, id LIMIT $7
        ), first AS MATERIALIZED (
            SELECT wins_ahead($1, $2, $3, elapsed_ms, moves, 0) AS better,
                   wins_ahead($1, $2, $3, elapsed_ms, moves, id) AS listed_before
            FROM (SELECT {WIN_COLUMNS} FROM page ORDER BY elapsed_ms, moves, id LIMIT 1) AS top
        )
        SELECT {WIN_COLUMNS}, (SELECT name FROM members WHERE player_id = page.player_id),
               CASE rank() OVER by_time WHEN 1 THEN better ELSE listed_before END
                   + rank() OVER by_time AS rank
        FROM page, first
        WINDOW by_time AS (ORDER BY elapsed_ms, moves)
        ORDER BY elapsed_ms, moves, id
        """,
        ranking.day,
        ranking.size,
        ranking.unmarked_only,
        *(after or Place(0, 0, 0)),
        limit,
    )
    return [entry_of(row) for row in rows]


async def of_player(connection: Connection, ranking: Ranking, player_id: UUID) -> Entry | None:
    return next(iter(await of_players(connection, ranking, [player_id])), None)


async def of_players(connection: Connection, ranking: Ranking, players: list[UUID]) -> list[Entry]:
    rows = await connection.fetch(
        f"""
        SELECT {WIN_COLUMNS}, (SELECT name FROM members WHERE player_id = asked),
               wins_ahead($1, $2, $3, elapsed_ms, moves, 0) + 1 AS rank
        FROM unnest($4::uuid[]) AS asked, LATERAL (
            -- OFFSET keeps the planner to the player's own index, whatever its statistics say.
            SELECT {WIN_COLUMNS}, withheld, marked FROM best_times
            WHERE player_id = asked AND day = $1 AND size = $2 OFFSET 0
        ) AS best_times
        WHERE withheld IS NULL AND NOT ($3 AND marked)
        """,
        ranking.day,
        ranking.size,
        ranking.unmarked_only,
        players,
    )
    return [entry_of(row) for row in rows]


async def games_of(connection: Connection, wins: Collection[int]) -> dict[int, StoredGame]:
    """The game of each win, by the win's id."""
    rows = await connection.fetch(
        f"""
        SELECT asked, {GAME_COLUMNS} FROM unnest($1::bigint[]) AS asked, LATERAL (
            SELECT player_id AS winner, day AS won_on, size AS won_at FROM best_times
            WHERE id = asked OFFSET 0
        ) AS wins, LATERAL (
            SELECT {GAME_COLUMNS} FROM games
            WHERE player_id = winner AND day = won_on AND size = won_at AND status = 'WON' OFFSET 0
        ) AS games
        """,
        list(wins),
    )
    return {row["asked"]: StoredGame.from_row(row) for row in rows}


async def strike(connection: Connection, player_id: UUID, day: date, size: Size) -> bool:
    """False if there is no such win."""
    query = (
        "UPDATE best_times SET withheld = 'STRUCK' WHERE player_id = $1 AND day = $2 AND size = $3"
    )
    return await connection.execute(query, player_id, day, size) == "UPDATE 1"


async def set_banned(connection: Connection, player_id: UUID, banned: bool) -> None:
    """Hides or restores a member's wins. One that was struck stays struck."""
    await connection.execute(
        """
        UPDATE best_times SET withheld = CASE WHEN $2 THEN 'BANNED' END
        WHERE player_id = $1 AND withheld IS DISTINCT FROM 'STRUCK'
        """,
        player_id,
        banned,
    )


def entry_of(row: Record) -> Entry:
    return Entry(
        rank=row["rank"],
        place=Place(row["elapsed_ms"], row["moves"], row["id"]),
        player_id=row["player_id"],
        name=row["name"],
        win=Win(row["elapsed_ms"], row["moves"], row["dealt_again"], row["too_fast"]),
    )
