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
from .groundwork import with_groundwork
from .ideas import tell
from .patterns import pattern_of
from .position import Position
from .proof import Proof, Step, StepKind
from .puzzle import NOTHING, Known, Puzzle
from .reasons import reason_of
from .search import find_plan
from .sentences import sentence
from .shorten import Inference, replay, shorten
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
    # If a flag's proof could start from other flags, two might each rest on the other.
    is_about_a_flag = goals.mines & puzzle.flagged
    flags = NOTHING if is_about_a_flag else Known(mines=solution.certain.mines & puzzle.flagged)
    main = shorten(puzzle, find_plan(puzzle, goals, flags), goals.cells, flags)
    inferences = list(replay(puzzle, main, flags))
    proved = inferences[-1].found.cells & goals.cells
    cell = next(puzzle.grid.points(proved & ~puzzle.flagged or proved))
    goal = goals.among(puzzle.grid.cell(*cell))

    # What the player's own flags leave to be found is the work of the main steps.
    work = sum(each.found.cells for each in inferences)
    steps = replay(puzzle, with_groundwork(puzzle, main, goal, flags))
    return Proof(
        cell,
        is_mine=bool(goal.mines),
        steps=tuple(_step(puzzle, each, not each.found.cells & work) for each in steps),
        ideas=tell(puzzle, inferences, goal.cells),
        proven_flags=tuple(puzzle.grid.points(flags.mines)),
        mine_count=puzzle.mine_count,
    )


def _step(puzzle: Puzzle, inference: Inference, is_groundwork: bool) -> Step:
    argument, known, found = inference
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
        is_groundwork=is_groundwork,
    )
