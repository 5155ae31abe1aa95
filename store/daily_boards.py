"""The one board of each size and day."""

from collections.abc import Callable
from datetime import date

from ..engine.board import Board
from ..engine.kinds import Size
from .database import Connection
from .stored_game import pack, unpack


async def find_or_make(
    connection: Connection, day: date, size: Size, make: Callable[[], Board]
) -> Board:
    """If several processes make one at once, they all get the first that was stored."""
    query = "SELECT mines, opened FROM daily_boards WHERE day = $1 AND size = $2"
    while (row := await connection.fetchrow(query, day, size)) is None:
        board = make()
        await connection.execute(
            """
            INSERT INTO daily_boards (day, size, mines, opened) VALUES ($1, $2, $3, $4)
            ON CONFLICT DO NOTHING
            """,
            day,
            size,
            pack(board.mines),
            pack(board.opened),
        )
    return Board(size.grid, size.mines, unpack(row["mines"]), unpack(row["opened"]))
