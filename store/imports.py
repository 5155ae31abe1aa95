"""Storing a game that had ended before it came here."""

from collections.abc import Sequence
from uuid import UUID

from ..engine.clicks import Click
from . import game_rows, packing, summaries
from .database import Connection
from .stored_game import StoredGame

_ID_LOCKS = 0x5F_00_03


async def claim(connection: Connection, game_id: UUID) -> bool:
    """False if a game has that id. Else nobody else can claim it until the transaction ends."""
    part_of_id = int.from_bytes(game_id.bytes[:4], signed=True)
    await connection.execute("SELECT pg_advisory_xact_lock($1, $2)", _ID_LOCKS, part_of_id)
    return await connection.fetchval("SELECT NOT EXISTS (SELECT FROM games WHERE id = $1)", game_id)


async def insert(connection: Connection, ended: StoredGame, clicks: Sequence[Click]) -> None:
    """It joins the history and waits to be assessed. It is added to no totals."""
    await game_rows.insert(connection, ended)
    await packing.put(connection, ended.id, clicks)
    await summaries.add(connection, [ended])
