"""A board for play with no network."""

from typing import Self

import strawberry

from ..engine.board import Board
from ..engine.rows import solution_rows
from .common import Point
from .describe import about


@strawberry.type(description="A no-guess board that a client plays out by itself.")
class OfflineBoard:
    solution: list[str] = about("The whole board, as * and 0-8.")
    opening: Point = about("The cell to open first. Logic clears the rest from there.")

    @classmethod
    def of(cls, board: Board, opening: tuple[int, int]) -> Self:
        return cls(solution=solution_rows(board), opening=Point(x=opening[0], y=opening[1]))
