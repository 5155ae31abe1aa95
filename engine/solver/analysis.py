"""The questions that the solver answers.

Each raises `Refused`: IMPOSSIBLE_POSITION if no layout fits, and TOO_HARD past the work budget.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from ..grid import Point
from ..words import parts_of
from .arguments import Argument
from .chances import chances
from .patterns import pattern_of
from .position import Position
from .proof import Proof, Step, StepKind
from .puzzle import Known, Puzzle
from .reasons import reason_of
from .search import find_plan
from .sentences import sentence
from .shorten import replay, shorten
from .solution import Solution


@dataclass(frozen=True, slots=True)
class Analysis:
    safe: tuple[Point, ...]
    mines: tuple[Point, ...]
    # Row by row; 0 for an open cell.
    chances: list[list[float]]
    easiest: Proof | None


def analyse(position: Position) -> Analysis:
    puzzle = Puzzle(position)
    solution = Solution(puzzle)
    safe, mines = solution.certain
    return Analysis(
        safe=tuple(puzzle.grid.points(safe)),
        mines=tuple(puzzle.grid.points(mines)),
        chances=chances(puzzle, solution),
        easiest=_easiest_proof(puzzle, Known(safe=safe)),
    )


def prove(position: Position, cell: Point) -> Proof | None:
    """None unless the cell is hidden, and certainly safe or certainly a mine."""
    puzzle = Puzzle(position)
    wanted = puzzle.grid.cell(*cell) if puzzle.grid.contains(*cell) else 0
    return _easiest_proof(puzzle, Solution(puzzle).certain.among(wanted))


def easiest_safe(position: Position) -> Proof | None:
    """A cell to go on with. It is a flagged one only if no other is certainly safe."""
    puzzle = Puzzle(position)
    safe = Solution(puzzle).certain.safe
    return _easiest_proof(puzzle, Known(safe=safe & ~puzzle.flagged or safe))


def easiest_mine(position: Position, among: Iterable[Point]) -> Proof | None:
    puzzle = Puzzle(position)
    mines = Solution(puzzle).certain.mines
    return _easiest_proof(puzzle, Known(mines=mines & puzzle.grid.cells(among)))


def _easiest_proof(puzzle: Puzzle, goals: Known) -> Proof | None:
    if not goals.cells:
        return None
    points = puzzle.grid.points
    plan = shorten(puzzle, find_plan(puzzle, goals), goals.cells)
    replayed = list(replay(puzzle, plan))
    steps = tuple(_step(puzzle, *each) for each in replayed)
    *_, last_found = replayed[-1]
    proved = last_found.cells & goals.cells
    cell = next(points(proved & ~puzzle.flagged or proved))
    return Proof(cell, is_mine=cell in steps[-1].mines, steps=steps)


def _step(puzzle: Puzzle, argument: Argument, known: Known, found: Known) -> Step:
    points, words = puzzle.grid.points, sentence(puzzle, argument, known, found)
    return Step(
        kind=argument.kind,
        clues=tuple(points(puzzle.grid.cells(clue.point for clue in argument.clues))),
        uses_mine_count=argument.kind is StepKind.MINE_COUNT,
        safe=tuple(points(found.safe)),
        mines=tuple(points(found.mines)),
        pattern=pattern_of(argument, known),
        text=str(words),
        reason=reason_of(puzzle, argument, known, found),
        parts=parts_of(words),
    )
