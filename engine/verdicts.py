"""What logic had to say about the click that lost a game."""

from enum import StrEnum

from .board import Board
from .clicks import Click, apply_click
from .grid import Cells
from .solver import Position, Proof, easiest_mine, easiest_safe, prove


class Verdict(StrEnum):
    KNOWN_MINE = "KNOWN_MINE"
    NEEDLESS_GUESS = "NEEDLESS_GUESS"
    FORCED_GUESS = "FORCED_GUESS"


def judge_loss(before: Board, fatal: Click) -> tuple[Verdict, Proof | None]:
    """With why the cell was a mine, or else why a wrong flag's cell or some other was safe."""
    position, points = Position.of(before), before.grid.points
    exploded = apply_click(before, fatal.kind, fatal.x, fatal.y).exploded
    if proof := easiest_mine(position, among=points(exploded)):
        return Verdict.KNOWN_MINE, proof
    of_flags = (prove(position, flag) for flag in points(flags_behind(before, fatal)))
    if proof := next(filter(None, of_flags), None) or easiest_safe(position):
        return Verdict.NEEDLESS_GUESS, proof
    return Verdict.FORCED_GUESS, None


def flags_behind(before: Board, fatal: Click) -> Cells:
    """The wrong flags that set off a fatal chord. None if the click was no chord."""
    cell = before.grid.cell(fatal.x, fatal.y)
    return before.grid.around(cell & before.opened) & before.flagged & ~before.mines
