"""The guided board for a newcomer."""

from dataclasses import replace
from typing import Self

import strawberry

from ..engine import first_board
from ..engine.rows import won_rows
from .common import Point
from .describe import about
from .enums import ClickKind


@strawberry.type(description="A move that a newcomer is led to make, and why.")
class GuidedMove:
    kind: ClickKind = about("OPEN, FLAG or CHORD. Saying how to make it is up to the client.")
    cell: Point = about("The cell to make it on.")
    number: Point | None = about("The number that gives the reason. Null for the first open.")
    title: str = about("What the move teaches, in a few words.")
    reason: str = about("Why the move is right.")

    @classmethod
    def of(cls, move: first_board.GuidedMove) -> Self:
        return cls(
            kind=move.kind,
            cell=Point(x=move.cell[0], y=move.cell[1]),
            number=move.number and Point(x=move.number[0], y=move.number[1]),
            title=move.title,
            reason=move.reason,
        )


@strawberry.type(
    description="A small board that teaches the moves. The client plays it out, with no clock and"
    " no record. It starts with every cell hidden."
)
class FirstBoard:
    @about("The board as it looks once it is won: F for a mine, and 0-8.")
    def won_rows(self) -> list[str]:
        board = first_board.BOARD
        return won_rows(replace(board, opened=board.grid.everywhere ^ board.mines))

    @about(
        "The moves to lead the player through, in order. One number at a time clears the rest.",
        holds=len(first_board.MOVES),
    )
    def moves(self) -> list[GuidedMove]:
        return list(map(GuidedMove.of, first_board.MOVES))
