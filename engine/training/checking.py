"""The solver's check of a picture, which makes it a puzzle."""

from collections.abc import Iterator

from ..budget import Budget
from ..grid import Point
from ..solver import Position, Proof, is_plain, prove
from ..solver.puzzle import Known
from ..solver.puzzle import Puzzle as Question
from ..solver.solution import Solution
from ..techniques import Technique
from .picture import UNNUMBERED, Picture
from .puzzle import Answer, Puzzle


def checked(picture: Picture, technique: Technique, budget: Budget) -> Puzzle | None:
    """The picture with every easier step taken, if the technique then gives an answer."""
    # A flag is never evidence, so one whose proof was cut away comes off.
    picture = picture.with_marks({".": unproved_flags(picture, budget)})
    while True:
        proofs = sorted(proofs_in(picture.position, budget), key=_effort)
        easier = [each for each in proofs if each.technique.hardness < technique.hardness]
        if not easier:
            break
        mines = [each.cell for each in easier if each.is_mine]
        safe = [each.cell for each in easier if not each.is_mine]
        picture = picture.with_marks({"F": mines, UNNUMBERED: safe})
    if not proofs or proofs[0].technique is not technique:
        return None
    return Puzzle(picture, technique, tuple(Answer(each.cell, each.is_mine) for each in proofs))


def proofs_in(position: Position, budget: Budget) -> Iterator[Proof]:
    """One for each unflagged cell that the position decides."""
    cells = position.grid.points(certain_in(position, budget).cells & position.showing("."))
    return filter(None, (prove(position, cell, budget) for cell in cells))


def certain_in(position: Position, budget: Budget) -> Known:
    return Solution(Question(position, budget)).certain


def unproved_flags(picture: Picture, budget: Budget) -> list[Point]:
    position = picture.position
    return list(position.grid.points(position.showing("F") & ~certain_in(position, budget).mines))


def _effort(proof: Proof) -> tuple[int, bool, int]:
    return proof.technique.hardness, not is_plain(proof), len(proof.main_steps)
