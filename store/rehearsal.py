"""Telling whether the database can store moves, by a means that no request can spoil."""

from contextlib import suppress
from dataclasses import replace
from uuid import UUID, uuid4

import asyncpg

from ..engine.board import Board
from ..engine.clicks import Action, Click
from ..engine.game import deal
from ..engine.grid import Grid
from ..engine.kinds import ClickKind, Mode
from . import game_rows, players, spans
from .database import Connection
from .game_rows import LoggedClick
from .stored_game import StoredGame

# Not here: waits, deadlocks and bad values, which a caller might bring on their own move.
_STORAGE_FAULTS = (
    asyncpg.DiskFullError,
    asyncpg.OutOfMemoryError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.InsufficientPrivilegeError,  # a read-only file system, too
    asyncpg.PostgresSystemError,  # input or output failed
    asyncpg.InternalServerError,  # a quota, or damaged data
)
_PATIENCE_MS = 2000
# On a full disk, one move may still fit in a page that has room. This writes a file of 300 KB.
_TAKE_SOME_DISK = "SET LOCAL work_mem = '64kB'; SELECT count(*) FROM generate_series(1, 20000)"
# Winners share rows of these, so they are only locked. No request locks a table against writers.
_LOCK_AS_AN_ENDING_DOES = """
    LOCK games_to_pack, records, graded_records, summaries, daily_runs, best_times, win_counts
    IN ROW EXCLUSIVE MODE
"""


def is_storage_fault(error: BaseException | None) -> bool:
    """Whether the error alone shows that the database is to blame."""
    return isinstance(error, _STORAGE_FAULTS)


async def rehearse_a_move(connection: Connection, now: int) -> None:
    """Stores a player, a game and a click that nobody else can see, and rolls them back.

    If it raises, the connection may still be in the transaction, and must be dropped.
    """
    with suppress(asyncpg.ConfigurationLimitExceededError):  # the host's `temp_file_limit`
        await connection.execute(_TAKE_SOME_DISK)
    await connection.execute(f"BEGIN; SET LOCAL statement_timeout = {_PATIENCE_MS}")
    dealt = _any_game(await players.create(connection, now), now)
    await game_rows.insert(connection, dealt)
    click = LoggedClick(Click(ClickKind.UNFLAG, 0, 0, 0, counted=False), Action.UNFLAG, b"key")
    await game_rows.swap(connection, replace(dealt, revision=1, clicks=1), click)
    await connection.execute(_LOCK_AS_AN_ENDING_DOES)
    await connection.execute("ROLLBACK")


def _any_game(player_id: UUID, now: int) -> StoredGame:
    board = Board(Grid(2, 2), mine_count=1)
    return StoredGame(
        id=uuid4(),
        player_id=player_id,
        game=deal(board, size=None, mode=Mode.PRACTICE, no_guess=False, at=now),
        as_dealt=board,
        idle_at=now,
        absent_at=now,
        heard_by=spans.NONE,
        clicked_at=now,
    )
