"""What a player could have known, carried from one position of a game to the next.

Whatever one position proves, every later one proves too, so nothing is worked out twice. Each
question tries the cheapest answer first: what is proved already, then steps from one or two
numbers, and only then every arrangement of the mines. The layout saves counting, as it does for
the generator's judge, but nothing is called proved unless the open numbers and the total prove it.
"""

from .ahead import left_undecided
from .board import Board
from .budget import Budget
from .grid import Cells
from .solver.puzzle import NOTHING, Known
from .solver.rearranging import Rearrangements

_CLUE_COST = 10


class Knowledge:
    """Give it one game's positions in order. It raises TOO_HARD once `budget` is spent."""

    def __init__(self, dealt: Board, budget: Budget) -> None:
        self._grid, self._budget = dealt.grid, budget
        self._opened = dealt.opened
        # The hidden cells of each kind that nothing has decided yet.
        self._mines = dealt.mines
        self._safe = dealt.grid.everywhere & ~dealt.mines & ~dealt.opened
        self._layout = dealt.mines
        # The open cells at the last use of each kind of logic, which has nothing to add to itself.
        self._stepped_at = self._solved_at = -1

    def see(self, board: Board) -> None:
        self._opened = board.opened
        self._safe &= ~board.opened

    def unproved(self, safe: Cells) -> Cells:
        """Those of these hidden safe cells that the position does not prove safe."""
        if safe & self._safe:
            self._take_steps()
        doubted = safe & self._safe
        if doubted and not (doubted.bit_count() == 1 and self._fits_a_mine(doubted)):
            self._solve()
        return safe & self._safe

    def has_safe_cell(self) -> bool:
        if not self._proved_safe:
            self._take_steps()
        if not self._proved_safe:
            self._solve()
        return bool(self._proved_safe)

    @property
    def _proved_safe(self) -> Cells:
        return self._grid.everywhere & ~(self._opened | self._layout | self._safe)

    def _take_steps(self) -> None:
        if self._stepped_at != self._opened:
            self._stepped_at = self._opened
            self._mines, self._safe = left_undecided(
                self._grid, self._opened, self._mines, self._safe
            )

    def _fits_a_mine(self, cell: Cells) -> bool:
        """Whether moving a few mines nearby puts one there, which shows most guesses to be such."""
        around = self._grid.around
        movable = around(around(cell)) | ~around(self._opened)
        return self._rearrange((self._mines | self._safe) & movable, Known(mines=cell)).is_possible

    def _solve(self) -> None:
        if self._solved_at == self._opened:
            return
        decided = self._rearrange(self._mines | self._safe, NOTHING).certain().cells
        self._mines &= ~decided
        self._safe &= ~decided
        self._solved_at = self._opened

    def _rearrange(self, cells: Cells, supposed: Known) -> Rearrangements:
        numbers = self._opened & self._grid.around(cells)
        self._budget.spend(_CLUE_COST * numbers.bit_count())
        mines = self._mines & cells
        return Rearrangements(self._grid, numbers, cells, mines, self._budget, supposed)
