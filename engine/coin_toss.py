"""Guesses that would have come anyway.

A layout has a *twin* if some hidden cells could swap mine for safe, keeping the total, and every
cell that is safe in both would show the same number. Nothing opened elsewhere can ever tell the two
apart, so one of those cells has to be guessed, however well the rest is played.
"""

from collections import deque
from collections.abc import Iterator

from .ahead import opened_ahead
from .board import Board
from .grid import Cells

# Twins that differ in few cells are tried first, and real ones are nearly all of two or four.
# A try costs one for each cell that it swaps.
_MOST_WORK = 1500


def are_coin_tosses(board: Board, cells: Cells) -> bool:
    """Whether a twin differs at each of these hidden cells. A very tangled one is missed."""
    grid, swappable = board.grid, _beyond_easy_logic(board)
    return not cells & ~swappable and all(
        _has_twin(board, grid.cell(*point), swappable) for point in grid.points(cells)
    )


def _has_twin(board: Board, cell: Cells, swappable: Cells) -> bool:
    # Each try is the cells swapped so far, and those that may still join them.
    tries = deque([(cell, swappable ^ cell)])
    work = 0
    while tries and work < _MOST_WORK:
        swapped, spare = tries.popleft()
        work += swapped.bit_count()
        remedies = min(_remedies(board, swapped, spare), key=int.bit_count, default=None)
        if remedies is None:
            return True
        while remedy := remedies & -remedies:
            remedies ^= remedy
            spare ^= remedy
            tries.append((swapped | remedy, spare))
    return False


def _beyond_easy_logic(board: Board) -> Cells:
    """The hidden cells, less those that logic would come to open and the mines it would wall in."""
    grid, opened = board.grid, board.opened
    while (further := opened_ahead(grid, board.mines, opened)) != opened:
        opened = further
    hidden = grid.everywhere & ~opened
    return hidden & ~grid.around(opened & ~grid.around(hidden & ~board.mines))


def _remedies(board: Board, swapped: Cells, spare: Cells) -> Iterator[Cells]:
    """For each number that the swap changes, and for the total, the cells that could mend it."""
    grid, mines = board.grid, board.mines

    def mending(cells: Cells) -> Cells | None:
        gained = (cells & swapped & ~mines).bit_count() - (cells & swapped & mines).bit_count()
        return cells & spare & (mines if gained > 0 else ~mines) if gained else None

    for point in grid.points(grid.around(swapped) & ~swapped & ~mines):
        number = grid.cell(*point)
        if (cells := mending(grid.around(number))) is not None:
            # A cell that turns into a mine shows no number.
            yield cells | number & spare
    if (cells := mending(grid.everywhere)) is not None:
        yield cells
