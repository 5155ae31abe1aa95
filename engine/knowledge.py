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
from .solver.arrangements import Arrangements, Totals, fewest, most, totals_between
from .solver.puzzle import NOTHING, Clue, Known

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
        _, totals = self._arrange((self._mines | self._safe) & movable, Known(mines=cell))
        return bool(totals)

    def _solve(self) -> None:
        if self._solved_at == self._opened:
            return
        undecided, left = self._mines | self._safe, self._mines.bit_count()
        frontier, totals = self._arrange(undecided, NOTHING)
        decided, interior = frontier.certain(totals).cells, undecided & ~frontier.cells
        if fewest(totals) == left or most(totals) + interior.bit_count() == left:
            decided |= interior
        self._mines &= ~decided
        self._safe &= ~decided
        self._solved_at = self._opened

    def _arrange(self, cells: Cells, supposed: Known) -> tuple[Arrangements, Totals]:
        """The ways to lay these cells' mines again, and how many of them may touch a number."""
        grid, mines = self._grid, self._mines & cells
        clues: list[Clue] = []
        for point in grid.points(self._opened & grid.around(cells)):
            near = grid.around(grid.cell(*point)) & cells
            clues.append(Clue(point, (near & mines).bit_count(), near))
        self._budget.spend(_CLUE_COST * len(clues))
        frontier = Arrangements(clues, supposed, self._budget)
        left = mines.bit_count() - supposed.mines.bit_count()
        room = (cells & ~frontier.cells & ~supposed.cells).bit_count()
        return frontier, frontier.totals & totals_between(left - room, left)
