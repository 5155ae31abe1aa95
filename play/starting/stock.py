"""Boards of the grades that are slow to find, kept ready so that a deal need not wait.

They are in this process's memory alone, and each is taken once. So no backup holds a board that
is yet to be played, and no other process or later start can deal it again.
"""

import asyncio
import time
from collections import deque
from dataclasses import dataclass, field

from ...engine.board import Board
from ...engine.generator.graded import graded_board, search_one_round
from ...engine.kinds import Grade, Size
from ..solving.pool import SolverPool

# Enough to ride out a long search at one deal a second.
BOARDS_A_SHELF = 4
# The deal that took a board is stored and answered before the search competes with it.
_HEAD_START_SECONDS = 0.05


@dataclass(slots=True)
class _Shelf:
    # Each with the solver's time that went into finding it, in ms.
    boards: deque[tuple[Board, int]] = field(default_factory=deque[tuple[Board, int]])
    # One for the first to ask. A shelf holds more only once it is used.
    wanted: int = 1
    searched_ms: int = 0

    @property
    def is_short(self) -> bool:
        return len(self.boards) < self.wanted


class Stock:
    def __init__(self, solvers: SolverPool) -> None:
        self._solvers = solvers
        grades = [grade for grade in Grade if grade is not Grade.STANDARD]
        self._shelves = {(size, grade): _Shelf() for grade in grades for size in Size}
        self._taken = asyncio.Event()

    async def take(self, who: object, size: Size, grade: Grade) -> Board:
        """`who` pays for the search, whether it is made now or was made before."""
        self._solvers.check(who)
        shelf = self._shelves[size, grade]
        if shelf.boards:
            board, cost_ms = shelf.boards.popleft()
            self._solvers.charge(who, cost_ms)
        else:
            board = await self._solvers.run(who, graded_board, size, grade)
        shelf.wanted = BOARDS_A_SHELF
        self._taken.set()
        return board

    async def refill_soon(self) -> None:
        """Nothing is stocked before the first graded deal, so an unused stock costs nothing."""
        await self._taken.wait()
        await asyncio.sleep(_HEAD_START_SECONDS)
        await self.refill()

    async def refill(self) -> None:
        """The shelves take turns, in rounds so short that nobody waits long for the solver."""
        while short := [(kind, shelf) for kind, shelf in self._shelves.items() if shelf.is_short]:
            for kind, shelf in short:
                board, spent_ms = await self._solvers.run_in_background(_timed_round, *kind)
                shelf.searched_ms += spent_ms
                if board:
                    shelf.boards.append((board, shelf.searched_ms))
                    shelf.searched_ms = 0
        self._taken.clear()


def _timed_round(size: Size, grade: Grade) -> tuple[Board | None, int]:
    started = time.process_time()
    return search_one_round(size, grade), round(1000 * (time.process_time() - started))
