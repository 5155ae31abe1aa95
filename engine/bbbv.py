"""3BV: the fewest opens that clear a board, one an opening and one for each number outside them."""

from .board import Board
from .grid import Cells


def bbbv(board: Board) -> int:
    return _opens_needed(board, board.grid.everywhere)


def bbbv_cleared(board: Board) -> int:
    """The part of the 3BV that is done. An opening is done once all its blank cells are open."""
    return bbbv(board) - _opens_needed(board, board.grid.everywhere & ~board.opened)


def bbbv_solved(final: Board, dealt_opened: Cells) -> int:
    """The part of the 3BV that a player cleared, beyond what the deal had opened."""
    hidden = final.grid.everywhere & ~dealt_opened
    return _opens_needed(final, hidden) - _opens_needed(final, hidden & ~final.opened)


def _opens_needed(board: Board, hidden: int) -> int:
    grid, blanks = board.grid, board.blanks
    opens = (hidden & ~board.mines & ~grid.around(blanks)).bit_count()
    while untouched := blanks & hidden:
        blanks ^= grid.spread(untouched & -untouched, through=blanks, within=blanks)
        opens += 1
    return opens
