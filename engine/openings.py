"""A board's opening: keeping it in a copied layout, and whether logic goes on from it."""

from .board import Board
from .budget import Budget
from .generator.judge import left_by_logic
from .notations.readings import ReadBoard
from .refusal import RefusalCode, Refused
from .rows import layout_rows

# In the judge's units. It is spent on the event loop, and no board that we deal takes half of it.
_CHECK_BUDGET = 4000


def layout_with_opening(start: Board) -> str:
    """The text from which `read_layout` gives this board, which has had at most one open."""
    # Any of its blanks opens it all again. A dig that met no blank opened just itself.
    openers = (start.opened & start.blanks) or start.opened
    opening = next(start.grid.points(openers), None)
    return ReadBoard(tuple(layout_rows(start)), start.mine_count, "", opening).text


def needs_no_guess(board: Board) -> bool:
    """Whether the judge clears the board from what is open."""
    if not board.opened:
        return False
    budget = Budget(_CHECK_BUDGET, Refused(RefusalCode.TOO_HARD, "Too long to check."))
    try:
        left = left_by_logic(board.grid, board.mines, board.opened, budget)
    except Refused:
        return False
    return not left.is_stuck
