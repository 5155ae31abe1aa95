"""What logic had to say about the click that lost a game."""

from dataclasses import dataclass
from enum import StrEnum

from .coin_toss import are_coin_tosses
from .grid import Cells
from .recording import Turn
from .solver import Position, Proof, easiest_mine, easiest_safe, prove


class Verdict(StrEnum):
    KNOWN_MINE = "KNOWN_MINE"
    NEEDLESS_GUESS = "NEEDLESS_GUESS"
    FORCED_GUESS = "FORCED_GUESS"


@dataclass(frozen=True, slots=True)
class Loss:
    verdict: Verdict
    # Why the cell was a mine, or else why a wrong flag's cell was safe, or else some other.
    proof: Proof | None
    # The guess was needless when it was made, but it would have come anyway.
    unavoidable: bool = False


def judge_loss(fatal: Turn) -> Loss:
    """Raises TOO_HARD past the solver's budget."""
    position, points = Position.of(fatal.before), fatal.before.grid.points
    if proof := easiest_mine(position, among=points(fatal.after.exploded)):
        return Loss(Verdict.KNOWN_MINE, proof)
    for flag in points(flags_behind(fatal)):
        if proof := prove(position, flag):
            return Loss(Verdict.NEEDLESS_GUESS, proof)
    if proof := easiest_safe(position):
        unavoidable = are_coin_tosses(fatal.before, fatal.after.exploded)
        return Loss(Verdict.NEEDLESS_GUESS, proof, unavoidable)
    return Loss(Verdict.FORCED_GUESS, None)


def flags_behind(fatal: Turn) -> Cells:
    """The wrong flags that set off a fatal chord. There are none if the click was no chord."""
    board = fatal.before
    number = board.grid.cell(fatal.click.x, fatal.click.y) & board.opened
    return board.grid.around(number) & board.flagged & ~board.mines
