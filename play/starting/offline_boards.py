"""Boards for a page to keep and play with no network.

Each is drawn afresh from secure randomness, and is neither stored nor taken from the stock of
graded boards. So none is ever a daily's or a match's.
"""

import asyncio
from collections.abc import AsyncGenerator

from ...auth.throttling import Limits, Throttle
from ...engine.board import Board
from ...engine.generator import find_no_guess
from ...engine.grid import Point
from ...engine.kinds import Size
from ...engine.refusal import RefusalCode, Refused

MOST_BOARDS = 30


class OfflineBoards:
    def __init__(self, throttle: Throttle) -> None:
        self._throttle = throttle

    async def draw(
        self, who: object, size: Size, count: int
    ) -> AsyncGenerator[tuple[Board, Point]]:
        """Each board with nothing open, and the cell from which logic clears it."""
        if not 1 <= count <= MOST_BOARDS:
            raise Refused(RefusalCode.INVALID_INPUT, f"count must be from 1 to {MOST_BOARDS}.")
        limit = Limits.OFFLINE_BOARDS
        self._throttle.check(limit, who)
        self._throttle.charge(limit, who, count * limit.every_ms)
        for _ in range(count):
            # A board takes as long as a few moves, so others' moves go between one and the next.
            await asyncio.sleep(0)
            opening, mines = find_no_guess(size.grid, size.mines, start=None, rng=None)
            yield Board(size.grid, size.mines, mines), opening
