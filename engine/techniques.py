"""What a player must know to take a step, in the terms that the guide teaches."""

from enum import StrEnum

from .grid import Cells, Grid
from .solver import Position, Proof, Reason, Step, StepKind


class Technique(StrEnum):
    """From the easiest to the hardest."""

    ONE_NUMBER = "ONE_NUMBER"
    ONE_ONE = "ONE_ONE"
    ONE_TWO = "ONE_TWO"
    ONE_TWO_ONE = "ONE_TWO_ONE"
    ONE_TWO_TWO_ONE = "ONE_TWO_TWO_ONE"
    REDUCING = "REDUCING"
    GROUPS = "GROUPS"
    COUNTING = "COUNTING"

    @property
    def hardness(self) -> int:
        return list(Technique).index(self)


_PATTERNS = {
    "1-1": Technique.ONE_ONE,
    "1-2": Technique.ONE_TWO,
    "1-2-1": Technique.ONE_TWO_ONE,
    "1-2-2-1": Technique.ONE_TWO_TWO_ONE,
}


def technique_of(proof: Proof, position: Position) -> Technique:
    """That of its hardest step."""
    return max(techniques_of_steps(proof, position), key=lambda each: each.hardness)


def techniques_of_steps(proof: Proof, position: Position) -> list[Technique]:
    grid, mines = position.grid, 0
    techniques: list[Technique] = []
    for step in proof.steps:
        techniques.append(_of_step(step, grid, mines))
        mines |= grid.cells(step.mines)
    return techniques


def _of_step(step: Step, grid: Grid, mines_found: Cells) -> Technique:
    if step.kind is StepKind.ONE_NUMBER or step.reason is Reason.TALLY:
        return Technique.ONE_NUMBER
    if step.kind is StepKind.MINE_COUNT:
        return Technique.COUNTING
    if step.kind is StepKind.GROUP and not step.pattern:
        return Technique.GROUPS
    if grid.around(grid.cells(step.clues)) & mines_found:
        return Technique.REDUCING
    if step.pattern:
        return _PATTERNS[step.pattern]
    # Every comparison of two numbers works like one of these two.
    return Technique.ONE_TWO if step.mines else Technique.ONE_ONE
