"""Cuts a position down to a puzzle about one step of a proof."""

from collections.abc import Iterator

from ..budget import Budget
from ..solver import Position, Proof, prove
from ..techniques import Technique
from .checking import certain_in, checked
from .count_cutting import picture_with_count
from .frames import Frame, clues_of, marked
from .picture import Picture
from .puzzle import Puzzle

# Of a long proof, only the end is worth a search for the step that gave it its technique.
_MOST_STEPS_TRIED = 8
# A larger picture would be no puzzle, but the board over again.
_LONGEST_SIDE = 16


def cut(position: Position, proof: Proof, budget: Budget) -> Puzzle | None:
    """About a step of the proof's own technique, or failing that about another of its steps."""
    others: list[tuple[Position, Proof]] = []
    for before, step in _stages(position, proof, budget):
        if step.technique is not proof.technique:
            others.append((before, step))
        elif puzzle := _puzzle(before, step, budget):
            return puzzle
    others.sort(key=lambda stage: -stage[1].technique.hardness)
    return next(filter(None, (_puzzle(*stage, budget) for stage in others)), None)


def _stages(position: Position, proof: Proof, budget: Budget) -> Iterator[tuple[Position, Proof]]:
    """The position just before each step, the last first, with the proof of that step alone."""
    steps = proof.main_steps
    for place in reversed(range(len(steps))[-_MOST_STEPS_TRIED:]):
        mines = (cell for step in steps[:place] for cell in step.mines)
        safe = (cell for step in steps[:place] for cell in step.safe)
        before = marked(position, mines, safe)
        # A step may also find cells that an easier one would have, which say nothing about it.
        found = steps[place].safe + steps[place].mines
        aims = [proof.cell] if proof.cell in found else found
        proofs = filter(None, (prove(before, cell, budget) for cell in aims))
        if hardest := max(proofs, key=lambda each: each.technique.hardness, default=None):
            yield before, hardest


def _puzzle(position: Position, proof: Proof, budget: Budget) -> Puzzle | None:
    for picture in _pictures(position, proof, budget):
        if picture.longer_side <= _LONGEST_SIDE and (
            puzzle := checked(picture, proof.technique, budget)
        ):
            return puzzle
    return None


def _pictures(position: Position, proof: Proof, budget: Budget) -> Iterator[Picture]:
    """With the numbers near the proof, and then with only those that it uses."""
    if proof.technique is Technique.COUNTING:
        yield picture_with_count(position, budget)
        return
    grid = position.grid
    if proof.technique is Technique.ONE_NUMBER:
        # Nothing is easier, so the check would leave every mine that a player had not flagged.
        others = certain_in(position, budget).mines & ~grid.cells(proof.steps[-1].mines)
        position = marked(position, grid.points(others), safe=())
    clues = clues_of(proof, grid)
    frame = Frame.around(grid, grid.around(clues))
    yield frame.picture(position, numbers=grid.everywhere)
    yield frame.picture(position, numbers=clues)
