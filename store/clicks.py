"""Reading the click log. `game_rows.swap` writes it, and `packing` shrinks it after the ending.

Each read asks both tables in one statement, so that it sees a game before its packing or after.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from uuid import UUID

from asyncpg import Record

from ..engine.clicks import Action, Click, Move
from ..engine.kinds import ClickKind
from ..engine.recording import Recording
from .database import Connection
from .packing import clicks_in, move_with_key
from .stored_game import StoredGame

_OF_GAMES = """
    SELECT kind, x, y, at_ms, counted, game_id, number, NULL AS entries
    FROM clicks WHERE game_id = {0}
    UNION ALL
    SELECT NULL, NULL, NULL, NULL, NULL, game_id, 0, entries FROM packed_clicks WHERE game_id = {0}
    ORDER BY game_id, number
"""


async def of_game(connection: Connection, game_id: UUID) -> list[Click]:
    return _clicks_from(await connection.fetch(_OF_GAMES.format("$1"), game_id))


async def recording_of(connection: Connection, ended: StoredGame) -> Recording:
    return Recording(ended.starting_board, tuple(await of_game(connection, ended.id)))


async def recordings_of(connection: Connection, ended: Sequence[StoredGame]) -> Iterator[Recording]:
    """In one read, in the order given. Each is decoded only when it is taken."""
    rows = await connection.fetch(_OF_GAMES.format("ANY($1)"), [each.id for each in ended])
    by_game = {game_id: list(its) for game_id, its in groupby(rows, itemgetter("game_id"))}
    return (
        Recording(each.starting_board, tuple(_clicks_from(by_game.get(each.id, []))))
        for each in ended
    )


def _clicks_from(rows: list[Record]) -> list[Click]:
    if rows and (entries := rows[0]["entries"]):
        return list(clicks_in(entries))
    return [Click(ClickKind(kind), x, y, at_ms, counted) for kind, x, y, at_ms, counted, *_ in rows]


async def with_key(connection: Connection, game_id: UUID, key: bytes) -> tuple[Move, bool] | None:
    """The move that used this key, and whether it counted."""
    row = await connection.fetchrow(
        """
        SELECT action, x, y, counted, NULL AS entries, NULL AS keys
        FROM clicks WHERE game_id = $1 AND key = $2
        UNION ALL
        SELECT NULL, NULL, NULL, NULL, entries, keys FROM packed_clicks WHERE game_id = $1
        """,
        game_id,
        key,
    )
    if row is None:
        return None
    if row["entries"]:
        return move_with_key(row["entries"], row["keys"], key)
    return Move(Action(row["action"]), row["x"], row["y"]), row["counted"]
