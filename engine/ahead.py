"""The cells that the next rounds of logic would open.

A round takes steps from one open number or from two, each building on the mines and safe cells
already proved, until none is left. Then it opens the safe cells, with their spread. It uses no
flag, and not the count of mines.

Like the generator's judge, this looks at the layout to save counting. Unlike the judge, it reads
only numbers that are open when the round begins, so it finds just what a player could.
"""

from .grid import Cells, Grid
from .pairs import by_a_far_pair, by_adjacent_pairs

ROUNDS = 2


def opened_ahead(grid: Grid, mines: Cells, opened: Cells) -> Cells:
    """`opened`, and all that the rounds add to it."""
    all_safe = grid.everywhere ^ mines
    blanks = grid.everywhere ^ grid.around(mines)
    for _ in range(ROUNDS):
        hidden_safe = all_safe ^ opened
        mines, safe = left_undecided(grid, opened, mines, hidden_safe)
        if safe == hidden_safe:
            break
        opened |= grid.spread(hidden_safe ^ safe, through=blanks, within=hidden_safe)
    return opened


def left_undecided(grid: Grid, numbers: Cells, mines: Cells, safe: Cells) -> tuple[Cells, Cells]:
    """Those of the undecided mines and safe cells that no step from `numbers` reaches."""
    around = grid.around
    while safe:
        # A number that touches only one of the two sets decides all that it touches.
        mines ^= mines & around(numbers ^ numbers & around(safe))
        if freed := safe & around(numbers ^ numbers & around(mines)):
            safe ^= freed
            continue
        decided = by_adjacent_pairs(grid, numbers, mines, safe)
        if not (decided := decided or by_a_far_pair(grid, numbers, mines, safe)):
            break
        mines ^= mines & decided
        safe ^= safe & decided
    return mines, safe
