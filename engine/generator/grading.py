"""What it takes to clear a layout: where the logic of rule 2 sticks, and whether more gets past."""

from collections.abc import Iterator
from dataclasses import replace

from ..board import Board
from ..budget import Budget
from ..grid import Cells, Grid
from ..solver import Position, easiest_safe, is_plain
from ..solver.puzzle import Known
from ..solver.rearranging import Rearrangements
from .judge import Undecided, left_by_logic


def is_gentle(grid: Grid, mines: Cells, opened: Cells, budget: Budget) -> bool:
    """Whether one number at a time clears it, with no help from the count of mines."""
    left = left_by_logic(grid, mines, opened, budget, pairs=False)
    if left.is_stuck:
        return False
    # Every mine is found, so numbers reach each safe cell that is not walled in.
    all_safe = grid.everywhere ^ mines
    return grid.spread(all_safe ^ left.safe, through=all_safe, within=left.safe) == all_safe


def is_tough(grid: Grid, mines: Cells, opened: Cells, budget: Budget) -> bool:
    left = left_by_logic(grid, mines, opened, budget)
    if not left.is_stuck or not (freed := _certain(grid, mines, left, budget).safe):
        return False
    # Only the safe cells are taken, so it sticks just once even for one who forgets the mines.
    opened = grid.everywhere ^ mines ^ left.safe | freed
    return not left_by_logic(grid, mines, opened, budget).is_stuck


def is_fiendish(grid: Grid, mines: Cells, opened: Cells, budget: Budget) -> bool:
    return len(_sticks(grid, mines, opened, budget) or ()) >= 2


def sticking_points(board: Board, budget: Budget) -> list[Board] | None:
    """The board each time that logic sticks, with the mines found so far flagged.

    At each, all that is certain is taken. None if a guess is needed.
    """
    sticks = _sticks(board.grid, board.mines, board.opened, budget)
    return None if sticks is None else [_as_played(board, left) for left in sticks]


def can_be_explained(board: Board, budget: Budget) -> bool:
    """Whether a board that needs no guess has a plain proof wherever logic sticks.

    A proof starts from its player's flags, so it is asked both with all of them and with none.
    """
    asked = set[Board]()
    for with_flags in (True, False):
        # One who takes a single hint each time sticks in more places than one who takes it all.
        for start in (board, *(sticking_points(board, budget) or ())[1:]):
            if not all(_hints_are_plain(start, with_flags, asked, budget)):
                return False
    return True


def _hints_are_plain(
    board: Board, with_flags: bool, asked: set[Board], budget: Budget
) -> Iterator[bool]:
    """A verdict on each hint that gets past a stick, up to a position that was `asked` before."""
    grid, decided = board.grid, board.opened | board.flagged
    while (left := left_by_logic(grid, board.mines, decided, budget)).is_stuck:
        stuck = _as_played(board, left)
        stuck = stuck if with_flags else replace(stuck, flagged=0)
        if stuck in asked:
            return
        asked.add(stuck)
        proof = easiest_safe(Position.of(stuck))
        yield proof is not None and is_plain(proof)
        if proof is None:
            return
        decided = stuck.opened | stuck.flagged | grid.cell(*proof.cell)


def _sticks(grid: Grid, mines: Cells, decided: Cells, budget: Budget) -> list[Undecided] | None:
    sticks: list[Undecided] = []
    while (left := left_by_logic(grid, mines, decided, budget)).is_stuck:
        certain = _certain(grid, mines, left, budget)
        if not certain.safe:
            return None
        sticks.append(left)
        decided = grid.everywhere ^ left.mines ^ left.safe | certain.cells
    return sticks


def _certain(grid: Grid, mines: Cells, left: Undecided, budget: Budget) -> Known:
    """What the full solver would find, without the cost of working out again what is decided."""
    undecided = left.mines | left.safe
    numbers = grid.around(undecided) & ~undecided & ~mines
    return Rearrangements(grid, numbers, undecided, left.mines, budget).certain()


def _as_played(board: Board, left: Undecided) -> Board:
    all_safe = board.grid.everywhere ^ board.mines
    return replace(board, opened=all_safe ^ left.safe, flagged=board.mines ^ left.mines)
