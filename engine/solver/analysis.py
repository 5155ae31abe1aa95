"""The questions that the solver answers.

Each raises `Refused`: IMPOSSIBLE_POSITION if no layout fits, and TOO_HARD past the work budget.
Questions that are given the same `budget` share it.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from ..budget import Budget
from ..grid import Point
from ..words import parts_of
from .chances import chances
from .groundwork import Stage, with_groundwork
from .patterns import pattern_of
from .position import Position
from .proof import Proof, Step, StepKind
from .puzzle import NOTHING, Known, Puzzle
from .reasons import reason_of, technique_of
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
        easiest=_easiest_proof(puzzle, solution, Known(safe=safe)),
    )


def prove(position: Position, cell: Point, budget: Budget | None = None) -> Proof | None:
    """None unless the cell is hidden, and certainly safe or certainly a mine."""
    puzzle = Puzzle(position, budget)
    wanted = puzzle.grid.cell(*cell) if puzzle.grid.contains(*cell) else 0
    solution = Solution(puzzle)
    return _easiest_proof(puzzle, solution, solution.certain.among(wanted))


def easiest_safe(position: Position, budget: Budget | None = None) -> Proof | None:
    """A cell to go on with. It is a flagged one only if no other is certainly safe."""
    puzzle = Puzzle(position, budget)
    solution = Solution(puzzle)
    safe = solution.certain.safe
    return _easiest_proof(puzzle, solution, Known(safe=safe & ~puzzle.flagged or safe))


def easiest_mine(
    position: Position, among: Iterable[Point], budget: Budget | None = None
) -> Proof | None:
    puzzle = Puzzle(position, budget)
    solution = Solution(puzzle)
    mines = solution.certain.mines
    return _easiest_proof(puzzle, solution, Known(mines=mines & puzzle.grid.cells(among)))


def _easiest_proof(puzzle: Puzzle, solution: Solution, goals: Known) -> Proof | None:
    if not goals.cells:
        return None
    flags = solution.certain.mines & puzzle.flagged
    cell, stages = _stages(puzzle, goals, Known(mines=flags & ~goals.cells))
    return Proof(
        cell,
        is_mine=bool(goals.mines & puzzle.grid.cell(*cell)),
        steps=tuple(_step(puzzle, stage) for stage in stages),
        proven_flags=tuple(puzzle.grid.points(flags)),
    )


def _stages(puzzle: Puzzle, goals: Known, flags: Known) -> tuple[Point, list[Stage]]:
    """The goal that is easiest to reach from the flags, and the way there."""
    main = shorten(puzzle, find_plan(puzzle, goals, flags), goals.cells, flags)
    *_, last = replay(puzzle, main, flags)
    proved = last.found.cells & goals.cells
    cell = next(puzzle.grid.points(proved & ~puzzle.flagged or proved))
    stages = with_groundwork(puzzle, main, puzzle.grid.cell(*cell), flags)
    return (cell, stages) if stages else _stages(puzzle, goals, NOTHING)


def _step(puzzle: Puzzle, stage: Stage) -> Step:
    argument, known, found = stage.proved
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
        technique=technique_of(*stage.met or stage.proved),
        is_groundwork=stage.met is None,
        is_plain="could not all be" not in words and "no way of placing" not in words,
    )
