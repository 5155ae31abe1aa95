"""What a player asks for, and what is kept of it."""

from dataclasses import dataclass
from enum import StrEnum

from .board import Board
from .kinds import ClickKind


class Action(StrEnum):
    OPEN = "OPEN"
    CHORD = "CHORD"
    TOGGLE_FLAG = "TOGGLE_FLAG"
    FLAG = "FLAG"
    UNFLAG = "UNFLAG"


@dataclass(frozen=True, slots=True)
class Move:
    action: Action
    x: int
    y: int

    def kind_on(self, board: Board) -> ClickKind:
        """What the move means on this board."""
        cell = board.grid.cell(self.x, self.y)
        if self.action is Action.TOGGLE_FLAG:
            return ClickKind.UNFLAG if cell & board.flagged else ClickKind.FLAG
        if self.action is Action.OPEN and cell & board.opened:
            return ClickKind.CHORD
        return ClickKind(self.action)


@dataclass(frozen=True, slots=True)
class Click:
    """One entry of a game's log."""

    kind: ClickKind
    x: int
    y: int
    # On the game's clock.
    at_ms: int
    counted: bool


def apply_click(board: Board, kind: ClickKind, x: int, y: int) -> Board:
    cell = board.grid.cell(x, y)
    match kind:
        case ClickKind.OPEN:
            return board.open(cell)
        case ClickKind.CHORD:
            return board.chord(cell)
        case ClickKind.FLAG | ClickKind.UNFLAG:
            return board.flag(cell, on=kind is ClickKind.FLAG)
