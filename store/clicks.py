"""Reading the click log. `game_rows.swap` writes it, together with the game."""

from uuid import UUID

from ..engine.clicks import Action, Click, Move
from ..engine.kinds import ClickKind
from ..engine.recording import Recording
from .database import Connection
from .stored_game import StoredGame


async def of_game(connection: Connection, game_id: UUID) -> list[Click]:
    rows = await connection.fetch(
        "SELECT kind, x, y, at_ms, counted FROM clicks WHERE game_id = $1 ORDER BY number", game_id
    )
    return [Click(ClickKind(kind), x, y, at_ms, counted) for kind, x, y, at_ms, counted in rows]


async def recording_of(connection: Connection, ended: StoredGame) -> Recording:
    return Recording(ended.starting_board, tuple(await of_game(connection, ended.id)))


async def with_key(connection: Connection, game_id: UUID, key: bytes) -> tuple[Move, bool] | None:
    """The move that used this key, and whether it counted."""
    row = await connection.fetchrow(
        "SELECT action, x, y, counted FROM clicks WHERE game_id = $1 AND key = $2", game_id, key
    )
    if row is None:
        return None
    return Move(Action(row["action"]), row["x"], row["y"]), row["counted"]
