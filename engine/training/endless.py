"""Puzzles from boards that are made for the purpose, and thrown away."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from ..board import Board
from ..budget import Budget
from ..generator.judge import Undecided, left_by_logic
from ..generator.scatter import scatter
from ..grid import Cells, Grid
from ..pairs import by_a_far_pair, by_adjacent_pairs
from ..refusal import RefusalCode, Refused
from ..solver import Position, Proof, is_plain
from ..techniques import Technique
from .checking import certain_in, proofs_in
from .cutting import cut
from .frames import LEGIBLE_SIDE
from .puzzle import Puzzle

# In the solver's units. The dearest technique takes about a twentieth of this, on average.
_BUDGET_UNITS = 4_000_000
_BOARD_COST = 100
_MOST_CELLS_TO_COUNT = 12
# With more answers than this, a blind pick would be right too often.
_MOST_ANSWERS = 8


class _Recipe(NamedTuple):
    side: int
    mines: int


# On a small board a pattern is often all there is to do, and the count soon matters.
# On a dense one, pairs soon stick.
_RECIPES = {
    Technique.ONE_NUMBER: _Recipe(7, 8),
    Technique.ONE_ONE: _Recipe(7, 8),
    Technique.ONE_TWO: _Recipe(7, 9),
    Technique.ONE_TWO_ONE: _Recipe(7, 8),
    Technique.ONE_TWO_TWO_ONE: _Recipe(7, 9),
    Technique.REDUCING: _Recipe(9, 15),
    Technique.GROUPS: _Recipe(8, 18),
    Technique.COUNTING: _Recipe(6, 7),
}
_NUMBERS_IN_LINE = {
    Technique.ONE_TWO: "12",
    Technique.ONE_TWO_ONE: "121",
    Technique.ONE_TWO_TWO_ONE: "1221",
}


def new_puzzle(technique: Technique, rng: Random) -> Puzzle:
    budget = Budget(
        _BUDGET_UNITS, Refused(RefusalCode.TOO_HARD, "No puzzle turned up in time. Ask again.")
    )
    while True:
        budget.spend(_BOARD_COST)
        for position in _likely_positions(technique, rng, budget):
            if proof := _proof_if_easiest(position, technique, budget):
                puzzle = cut(position, proof, budget)
                if puzzle and puzzle.technique is technique and _is_fair(puzzle):
                    return puzzle


def _is_fair(puzzle: Puzzle) -> bool:
    rows = puzzle.picture.rows
    undecided = sum(row.count(".") for row in rows) - len(puzzle.answers)
    is_legible = puzzle.picture.longer_side <= LEGIBLE_SIDE
    return is_legible and len(puzzle.answers) <= _MOST_ANSWERS and undecided > 0


def _proof_if_easiest(position: Position, technique: Technique, budget: Budget) -> Proof | None:
    """A single plain step of the technique, in a position where nothing easier works."""
    decided = certain_in(position, budget).cells & position.showing(".")
    if decided.bit_count() > _MOST_ANSWERS:
        return None
    found = None
    for proof in proofs_in(position, budget):
        if proof.technique.hardness < technique.hardness:
            return None
        if proof.technique is technique and len(proof.main_steps) == 1 and is_plain(proof):
            found = proof
    return found


def _likely_positions(technique: Technique, rng: Random, budget: Budget) -> Iterator[Position]:
    """Plays one board, and stops at the places that are worth the solver's time."""
    side, mine_count = _RECIPES[technique]
    grid = Grid(side, side)
    start = grid.cell(rng.randrange(side), rng.randrange(side))
    mines = next(scatter(grid.everywhere ^ grid.around(start), mine_count, rng))
    board = Board(grid, mine_count, mines).open(start)
    if technique is Technique.ONE_NUMBER:
        yield Position.of(_a_few_rounds_on(board, rng))
        return
    decided = board.opened
    while (left := left_by_logic(grid, mines, decided, budget, pairs=False)).is_stuck:
        decided = grid.everywhere ^ (left.mines | left.safe)
        board = replace(board, opened=decided & ~mines, flagged=decided & mines)
        undecided = grid, board.opened, left.mines, left.safe
        by_pairs = by_adjacent_pairs(*undecided) or by_a_far_pair(*undecided)
        needs_pairs = technique.hardness < Technique.GROUPS.hardness
        if bool(by_pairs) == needs_pairs and _looks_right(technique, board, left):
            yield Position.of(board)
        # Where pairs stick too, a safe cell is given away.
        decided |= by_pairs or _one_of(grid, left.safe, rng)


def _looks_right(technique: Technique, board: Board, left: Undecided) -> bool:
    """A quick guess at what the solver will say of a position in which single numbers stick."""
    grid, hidden = board.grid, left.mines | left.safe
    if technique is Technique.COUNTING:
        return hidden.bit_count() <= _MOST_CELLS_TO_COUNT
    if technique in (Technique.REDUCING, Technique.GROUPS):
        return True
    unreduced = board.opened & grid.around(hidden) & ~grid.around(board.flagged)
    shown = Position.of(replace(board, opened=unreduced))
    has_one_one = any(by_adjacent_pairs(grid, shown.showing(n), *left) for n in "123")
    if technique is Technique.ONE_ONE or has_one_one:
        return technique is Technique.ONE_ONE and has_one_one
    lines = [*shown.rows, *map("".join, zip(*shown.rows, strict=True))]
    numbers = _NUMBERS_IN_LINE[technique]
    is_there = any(numbers in line or numbers in line[::-1] for line in lines)
    return is_there and bool(by_adjacent_pairs(grid, unreduced, *left) & left.mines)


def _a_few_rounds_on(board: Board, rng: Random) -> Board:
    """Flags and opens by single numbers in turn, so that either may be what is left to do."""
    grid = board.grid
    for turn in range(rng.randrange(1, 6)):
        if turn % 2:
            satisfied = board.opened & ~grid.around(board.mines & ~board.flagged)
            for x, y in grid.points(satisfied):
                board = board.chord(grid.cell(x, y))
        else:
            full = board.opened & ~grid.around(grid.everywhere & ~board.mines & ~board.opened)
            board = replace(board, flagged=grid.around(full) & board.mines)
    return board


def _one_of(grid: Grid, cells: Cells, rng: Random) -> Cells:
    return grid.cell(*rng.choice(list(grid.points(cells))))
