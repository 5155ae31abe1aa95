"""The games table: reading a game's row, and writing each next state."""

from dataclasses import dataclass
from datetime import date
from uuid import UUID

from asyncpg import Record

from ..engine.clicks import Action, Click
from ..engine.kinds import Size
from .database import Connection, run_patiently
from .history import HistoryFilter as HistoryFilter  # both were here in 1.0.0
from .history import history as history
from .stored_game import COLUMNS, StoredGame, pack

_SELECT = f"SELECT {COLUMNS} FROM games"
# Swaps only on the revision that the new state was made from. A contact does not change the
# revision, so a later one may have been stored meanwhile.
_SWAP = """
    UPDATE games SET
        revision = $2, version = $3, status = $4, hinted = $5, mines = $6, opened = $7,
        flagged = $8, exploded = $9, moves = $10, clicks = $11, started_at = $12,
        clicked_at = $13, ended_at = $14, idle_at = $15, absent_at = greatest(absent_at, $16),
        heard_by = CASE WHEN $16 >= absent_at THEN $17 ELSE heard_by END
    WHERE id = $1 AND revision = $2 - 1
"""
_SWAP_AND_LOG = f"""
    WITH swapped AS (
        {_SWAP} AND NOT EXISTS (SELECT FROM clicks WHERE game_id = $1 AND key = $24)
        RETURNING id
    )
    INSERT INTO clicks (game_id, number, at_ms, x, y, counted, action, kind, key)
    SELECT id, $11, $18, $19, $20, $21, $22, $23, $24 FROM swapped
    RETURNING true
"""


@dataclass(frozen=True, slots=True)
class LoggedClick:
    click: Click
    action: Action
    key: bytes | None


async def insert(connection: Connection, stored: StoredGame) -> None:
    game, board = stored.game, stored.as_dealt
    await connection.execute(
        """
        INSERT INTO games (
            id, revision, version, status, hinted, mines, opened, flagged, exploded, moves, clicks,
            started_at, clicked_at, ended_at, idle_at, absent_at, heard_by,
            player_id, dealt_mode, size, width, height, mine_count, no_guess, day, dealt_again,
            laid_at_deal, dealt_opened, dealt_flagged, dealt_at, sealed_day, opening, grade,
            match_id, origin
        ) VALUES (
            $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17,
            $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29, $30, $31, $32, $33, $34,
            $35
        )
        """,
        *_state(stored),
        stored.player_id,
        game.dealt_mode,
        game.size,
        board.grid.width,
        board.grid.height,
        board.mine_count,
        game.no_guess,
        stored.day,
        stored.dealt_again,
        board.is_laid,
        pack(board.opened),
        pack(board.flagged),
        game.dealt_at,
        stored.sealed_day,
        None if stored.opening is None else pack(stored.opening),
        game.grade,
        stored.match_id,
        stored.origin,
    )


async def swap(connection: Connection, stored: StoredGame, logged: LoggedClick | None) -> bool:
    """Stores the next state with its click. False if it lost a race, or the key has been used."""
    if logged is None:
        return await connection.execute(_SWAP, *_state(stored)) == "UPDATE 1"
    click = logged.click
    entry = click.at_ms, click.x, click.y, click.counted, logged.action, click.kind, logged.key
    return bool(await connection.fetchval(_SWAP_AND_LOG, *_state(stored), *entry))


async def mark_unplayed(connection: Connection, game_id: UUID) -> None:
    await connection.execute("UPDATE games SET unplayed = true WHERE id = $1", game_id)


async def mark_dealt_again(connection: Connection, game_id: UUID) -> None:
    """The new revision makes a process that remembers the game read it afresh."""
    query = "UPDATE games SET dealt_again = true, revision = revision + 1 WHERE id = $1"
    await connection.execute(query, game_id)


async def mark_unstored(connection: Connection, game_id: UUID, player_id: UUID, at: int) -> None:
    """Notes that a move was not stored, if it was the player's own and came in time."""
    query = """
        UPDATE games SET unstored_revision = revision + 1
        WHERE id = $1 AND player_id = $2 AND ended_at IS NULL AND least(idle_at, absent_at) > $3
    """
    await connection.execute(query, game_id, player_id, at)


async def has_unstored_move(connection: Connection, game_id: UUID) -> bool:
    """Whether a move failed to be stored, and none has been stored since."""
    query = "SELECT unstored_revision > revision FROM games WHERE id = $1"
    return bool(await connection.fetchval(query, game_id))


async def hand_over(connection: Connection, from_player: UUID, to_player: UUID) -> None:
    """The new revision fails any swap that was made from a state with the old player in it."""
    query = "UPDATE games SET player_id = $2, revision = revision + 1 WHERE player_id = $1"
    await run_patiently(connection, query, from_player, to_player)


def _state(stored: StoredGame) -> tuple[object, ...]:
    game, board = stored.game, stored.game.board
    return (
        stored.id,
        stored.revision,
        game.version,
        game.status,
        game.hinted,
        pack(board.mines),
        pack(board.opened),
        pack(board.flagged),
        pack(board.exploded),
        game.moves,
        stored.clicks,
        game.started_at,
        stored.clicked_at,
        game.ended_at,
        stored.idle_at,
        stored.absent_at,
        stored.heard_by,
    )


async def find(connection: Connection, game_id: UUID) -> StoredGame | None:
    return _game(await connection.fetchrow(f"{_SELECT} WHERE id = $1", game_id))


async def find_newer(connection: Connection, versions: dict[UUID, int]) -> list[StoredGame]:
    """Those of the games that have changed since the given versions."""
    rows = await connection.fetch(
        f"""
        {_SELECT} JOIN unnest($1::uuid[], $2::integer[]) AS known (id, known_version) USING (id)
        WHERE version > known_version
        """,
        list(versions),
        list(versions.values()),
    )
    return [StoredGame.from_row(row) for row in rows]


async def find_live(connection: Connection, player_id: UUID) -> StoredGame | None:
    query = f"{_SELECT} WHERE player_id = $1 AND ended_at IS NULL"
    return _game(await connection.fetchrow(query, player_id))


async def live_ids(connection: Connection, player_ids: list[UUID], now: int) -> dict[UUID, UUID]:
    """The live game of each of these players who has one that is not overdue."""
    query = """
        SELECT player_id, id FROM games
        WHERE player_id = ANY($1) AND ended_at IS NULL AND least(idle_at, absent_at) > $2
    """
    return {row["player_id"]: row["id"] for row in await connection.fetch(query, player_ids, now)}


async def lock(connection: Connection, game_id: UUID) -> StoredGame | None:
    query = f"{_SELECT} WHERE id = $1 FOR NO KEY UPDATE"
    return _game(await connection.fetchrow(query, game_id))


async def lock_live(connection: Connection, player_id: UUID) -> StoredGame | None:
    query = f"{_SELECT} WHERE player_id = $1 AND ended_at IS NULL FOR NO KEY UPDATE"
    return _game(await connection.fetchrow(query, player_id))


async def delete_live(connection: Connection, player_id: UUID) -> None:
    query = "DELETE FROM games WHERE player_id = $1 AND ended_at IS NULL"
    await connection.execute(query, player_id)


async def lock_any_overdue(connection: Connection, now: int) -> StoredGame | None:
    query = f"""
        {_SELECT} WHERE ended_at IS NULL AND least(idle_at, absent_at) <= $1
        ORDER BY player_id -- walks the index of live games
        LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
    """
    return _game(await connection.fetchrow(query, now))


async def latest_attempts(
    connection: Connection, player_id: UUID, day: date
) -> dict[Size, StoredGame]:
    rows = await connection.fetch(
        f"{_SELECT} WHERE player_id = $1 AND day = $2 ORDER BY serial", player_id, day
    )
    return {Size(row["size"]): StoredGame.from_row(row) for row in rows}


async def is_daily_in_play(connection: Connection, day: date, size: Size, now: int) -> bool:
    query = """
        SELECT EXISTS (
            SELECT FROM games
            WHERE day = $1 AND size = $2 AND ended_at IS NULL AND least(idle_at, absent_at) > $3
        )
    """
    return await connection.fetchval(query, day, size, now)


def _game(row: Record | None) -> StoredGame | None:
    return None if row is None else StoredGame.from_row(row)
