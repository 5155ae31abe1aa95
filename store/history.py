"""Pages of a player's games."""

from dataclasses import dataclass
from uuid import UUID

from ..engine.kinds import Grade, Mode, Size, Status
from ..engine.modes import mode_after
from ..engine.scoring import Tier, is_solved
from .database import Connection
from .stored_game import COLUMNS, StoredGame
from .totals import CUSTOM

# The games that a history lists.
IN_HISTORY = "started_at IS NOT NULL AND ended_at IS NOT NULL AND NOT unplayed"


@dataclass(frozen=True, slots=True)
class HistoryFilter:
    size: Size | None = None
    mode: Mode | None = None
    won_only: bool = False
    # Off, it leaves out live and unplayed games, and those that ended before their first open.
    everything: bool = False
    grade: Grade | None = None


async def history(
    connection: Connection, player_id: UUID, only: HistoryFilter, limit: int, before: int | None
) -> list[tuple[int, StoredGame]]:
    """A player's games, newest first, each with the serial number to page on from."""
    # What a hint does is the engine's to say, so it lists what matches without one and with one.
    modes = [[m for m in Mode if mode_after(m, hinted) is only.mode] for hinted in (False, True)]
    solved = [[s for s in Status if is_solved(s, hinted)] for hinted in (False, True)]
    rows = await connection.fetch(
        f"""
        SELECT serial, {COLUMNS} FROM games
        WHERE player_id = $1 AND serial < coalesce($2, 9223372036854775807)
          AND ($3::text IS NULL OR size = $3)
          AND ($4 OR CASE WHEN hinted THEN dealt_mode = ANY($9) ELSE dealt_mode = ANY($8) END)
          AND (NOT $5 OR CASE WHEN hinted THEN status = ANY($11) ELSE status = ANY($10) END)
          AND ($6 OR ({IN_HISTORY}))
          AND ($12::text IS NULL OR grade = $12)
        ORDER BY serial DESC LIMIT $7
        """,
        player_id,
        before,
        only.size,
        only.mode is None,
        only.won_only,
        only.everything,
        limit,
        *modes,
        *solved,
        only.grade,
    )
    return [(row["serial"], StoredGame.from_row(row)) for row in rows]


async def by_time(
    connection: Connection,
    player_id: UUID,
    only: HistoryFilter,
    limit: int,
    after: tuple[int, ...] | None,
) -> list[tuple[tuple[int, ...], StoredGame]]:
    """A player's summarised games, each with its place to page on from: tier, time and serial.

    It reads a page from the index for each size, mode and grade, and merges them, so that no
    filter makes it read more.
    """
    rows = await connection.fetch(
        f"""
        WITH page AS MATERIALIZED (
            SELECT found.*
            FROM unnest($2::text[]) AS sizes (size), unnest($3::text[]) AS modes (mode),
                unnest($4::text[]) AS grades (grade), LATERAL (
                    SELECT game_id, tier, elapsed_ms, serial FROM summaries
                    WHERE player_id = $1 AND size = sizes.size AND mode = modes.mode
                      AND grade = grades.grade AND tier <= $5
                      AND (tier, elapsed_ms, serial) > ($7::smallint, $8::integer, $9::bigint)
                    ORDER BY tier, elapsed_ms, serial LIMIT $6
                ) AS found
            ORDER BY tier, elapsed_ms, serial LIMIT $6
        )
        SELECT tier, elapsed_ms, page.serial, {COLUMNS} FROM page JOIN games ON id = game_id
        ORDER BY tier, elapsed_ms, page.serial
        """,
        player_id,
        [only.size] if only.size else [*Size, CUSTOM],
        [only.mode] if only.mode else list(Mode),
        [only.grade] if only.grade else list(Grade),
        Tier.SOLVED_AS_PRACTICE if only.won_only else Tier.UNSOLVED,
        limit,
        *(after or (0, 0, 0)),
    )
    return [(tuple(row[:3]), StoredGame.from_row(row)) for row in rows]
