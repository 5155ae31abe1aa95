"""Everything that follows from a position, without the reasons."""

from ..refusal import RefusalCode, Refused
from ..words import joined
from .arguments import settle
from .arrangements import Arrangements, fewest, most, totals_between
from .phrases import counted, the_clue
from .puzzle import NOTHING, Known, Puzzle


class Solution:
    """Raises IMPOSSIBLE_POSITION if no layout fits the position."""

    def __init__(self, puzzle: Puzzle) -> None:
        for clue in puzzle.clues:
            if not clue.can_be_met(NOTHING):
                raise _impossible(joined(the_clue(clue), " has too few hidden neighbours"))
        # Single numbers settle most of a real position, and cost far less than counting.
        self.settled = settle(puzzle, puzzle.clues, NOTHING)
        for clue in puzzle.clues:
            if not clue.can_be_met(self.settled):
                raise _impossible(joined(the_clue(clue), " contradicts the numbers near it"))

        self.frontier = Arrangements(puzzle.unsettled(self.settled), self.settled, puzzle.budget)
        if not self.frontier.totals:
            raise _impossible("no way of placing mines fits all the numbers")
        # The undecided cells that touch no number.
        self.interior = puzzle.hidden & ~self.settled.cells & ~self.frontier.cells
        self.mines_left = puzzle.mines_left(self.settled)
        self.totals = self._totals_that_fit(puzzle)

        self.certain = self.settled.plus(self.frontier.certain(self.totals))
        if fewest(self.totals) == self.mines_left:
            self.certain = self.certain.plus(Known(safe=self.interior))
        elif most(self.totals) + self.interior.bit_count() == self.mines_left:
            self.certain = self.certain.plus(Known(mines=self.interior))

    def _totals_that_fit(self, puzzle: Puzzle) -> int:
        totals, room = self.frontier.totals, self.interior.bit_count()
        found, stated = self.settled.mines.bit_count(), puzzle.mine_count
        if stated < (needed := found + fewest(totals)):
            raise _impossible(f"its numbers need at least {counted(needed, 'mine')} in all")
        if stated > (limit := found + most(totals) + room):
            space = f"at most {counted(limit, 'mine')}" if limit else "no mine"
            raise _impossible(f"it has room for {space}")
        if fitting := totals & totals_between(self.mines_left - room, self.mines_left):
            return fitting
        raise _impossible(f"no way of placing exactly {counted(stated, 'mine')} fits its numbers")


def _impossible(reason: str) -> Refused:
    message = joined("This position is impossible: ", reason, ".")
    return Refused(RefusalCode.IMPOSSIBLE_POSITION, message)
