"""The one board of each size and day."""

from collections.abc import Callable
from datetime import date

from ..engine.board import Board
from ..engine.kinds import Size
from .database import Connection
from .stored_game import pack, unpack


async def find(connection: Connection, day: date, size: Size) -> Board | None:
    query = "SELECT mines, opened FROM daily_boards WHERE day = $1 AND size = $2"
    row = await connection.fetchrow(query, day, size)
    if row is None:
        return None
    return Board(size.grid, size.mines, unpack(row["mines"]), unpack(row["opened"]))


async def find_or_make(
    connection: Connection, day: date, size: Size, make: Callable[[], Board]
) -> Board:
    """If several processes make one at once, they all get the first that was stored."""
    while (stored := await find(connection, day, size)) is None:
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
    return stored


async def out_of_play(
    connection: Connection, first: date, last: date, today: date, now: int
) -> dict[date, list[Size]]:
    """The boards of these days whose day is over, and at which no attempt is live."""
    rows = await connection.fetch(
        """
        SELECT day, array_agg(size) AS sizes FROM daily_boards AS boards
        WHERE day BETWEEN $1 AND $2 AND day < $3 AND NOT EXISTS (
            SELECT FROM games WHERE day = boards.day AND size = boards.size
                AND ended_at IS NULL AND least(idle_at, absent_at) > $4
        )
        GROUP BY day ORDER BY day
        """,
        first,
        last,
        today,
        now,
    )
    return {row["day"]: [size for size in Size if size in row["sizes"]] for row in rows}
