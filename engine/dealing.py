"""Boards ready to be played. Randomness is secure unless `rng` is given."""

from contextlib import suppress
from dataclasses import replace
from random import Random, SystemRandom

from .board import Board
from .generator import find_no_guess, room_for_mines, scatter
from .generator.repair import can_repair, find_by_repair
from .generator.search import budget_for
from .grid import Cells, Grid, Point
from .refusal import BoardRefused, RefusalCode

MIN_SIDE = 2
MAX_WIDTH = 60
MAX_HEIGHT = 40

# A first dig should not win, but with very few or very many mines it may have to.
_CLASSIC_REDRAWS = 20
# Shares of a deal's budget. A custom board is drawn if one can be found at once, and else repaired.
_QUICK_DRAW_SHARE = 0.03
_REPAIR_SHARE = 0.5


def no_guess_board(grid: Grid, mine_count: int, rng: Random | None = None) -> Board:
    """A board with an opening cleared, from which logic clears the rest."""
    return _opened(grid, *find_no_guess(grid, mine_count, None, rng))


def custom_no_guess_board(grid: Grid, mine_count: int, rng: Random | None = None) -> Board:
    """As `no_guess_board`, but it may be far denser, and not all layouts are equally likely."""
    rng = rng or SystemRandom()
    if can_repair(grid, mine_count):
        with suppress(BoardRefused):
            budget = budget_for(grid, mine_count, _QUICK_DRAW_SHARE)
            return _opened(grid, *find_no_guess(grid, mine_count, None, rng, budget))
        with suppress(BoardRefused):
            budget = budget_for(grid, mine_count, _REPAIR_SHARE)
            return _opened(grid, *find_by_repair(grid, mine_count, rng, budget))
    # Repair does not help a board that is too thin or too sparse, which drawing may yet find.
    return no_guess_board(grid, mine_count, rng)


def _opened(grid: Grid, start: Point, mines: Cells) -> Board:
    return Board(grid, mines.bit_count(), mines).open(grid.cell(*start))


def lay_for_first_dig(
    board: Board, start: Point, no_guess: bool, rng: Random | None = None
) -> Board:
    """Lays the mines away from `start` and its neighbours. Flags have no say, and stay."""
    grid, mine_count = board.grid, board.mine_count
    if no_guess:
        _, mines = find_no_guess(grid, mine_count, start, rng)
        return replace(board, mines=mines)

    room = room_for_mines(grid, start)
    if mine_count > room.bit_count():
        raise _invalid("There are too many mines to keep that cell and its neighbours clear.")
    layouts = scatter(room, mine_count, rng or SystemRandom())
    mines = next(layouts)
    for _ in range(_CLASSIC_REDRAWS):
        if not Board(grid, mine_count, mines).open(grid.cell(*start)).is_cleared:
            break
        mines = next(layouts)
    return replace(board, mines=mines)


def custom_grid(width: int, height: int, mines: int) -> Grid:
    """The grid of a custom board, if it leaves room for a first dig anywhere."""
    if not MIN_SIDE <= width <= MAX_WIDTH:
        raise _invalid(f"The width must be from {MIN_SIDE} to {MAX_WIDTH}.")
    if not MIN_SIDE <= height <= MAX_HEIGHT:
        raise _invalid(f"The height must be from {MIN_SIDE} to {MAX_HEIGHT}.")
    if mines < 1:
        raise _invalid("A board needs at least one mine.")
    most = width * height - min(width, 3) * min(height, 3)
    if mines > most:
        limit = f"can hold at most {most} mines" if most else "is too small to hold a mine"
        raise _invalid(
            f"A board of {width} by {height} {limit}, since the first cell opened and its"
            " neighbours are kept clear."
        )
    return Grid(width, height)


def _invalid(message: str) -> BoardRefused:
    return BoardRefused(RefusalCode.INVALID_INPUT, message)
