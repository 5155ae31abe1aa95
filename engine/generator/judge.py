"""Whether logic clears a layout: one number, two numbers that overlap, and the last of the count.

The judge knows the layout, so it never counts. It keeps the undecided mines and the undecided
safe cells as two sets. A number decides its neighbours when it touches only one of the sets, and
that takes a few shifts to test for the whole board. Because it peeks, it cannot give proofs.

This is the hot loop of every deal, so `Grid.around` is written out in it, and `a & ~b` is spelt
`(a | b) ^ b`, which keeps Python away from its slower negative integers.
"""

from typing import NamedTuple

from ..budget import Budget
from ..grid import Cells, Grid
from ..pairs import by_a_far_pair, by_adjacent_pairs

_SWEEP_COST = 2
_FAR_SEARCH_COST = 8
# Trying pairs before they are needed keeps the whole frontier moving, which saves sweeps.
_SWEEPS_BETWEEN_PAIRS = 3


class Undecided(NamedTuple):
    """The cells that logic has not reached. Every other safe cell counts as open."""

    mines: Cells
    safe: Cells

    @property
    def is_stuck(self) -> bool:
        """Once only one kind of cell is left, the count of mines settles it."""
        return bool(self.mines and self.safe)


def has_coin_toss(grid: Grid, mines: Cells) -> bool:
    """Spots mines that could swap with their safe neighbours and change no other number."""
    down = grid.stride
    safe = grid.everywhere ^ mines

    mine_then_safe, safe_then_mine = mines & safe >> 1, safe & mines >> 1
    columns = safe | safe << down | safe >> down
    across = mine_then_safe | safe_then_mine
    if across & (columns << 1 | columns >> 2) != across:
        return True

    rows = safe | safe << 1 | safe >> 1
    upright = mines & safe >> down | safe & mines >> down
    if upright & (rows << down | rows >> 2 * down) != upright:
        return True

    chequers = mine_then_safe & safe_then_mine >> down | safe_then_mine & mine_then_safe >> down
    corners = safe << 1 | safe >> 2
    return chequers & (corners << down | corners >> 2 * down) != chequers


def logic_clears(grid: Grid, mines: Cells, start: Cells, budget: Budget) -> bool:
    """`start` must touch no mine."""
    return not left_by_logic(grid, mines, start, budget).is_stuck


def left_by_logic(
    grid: Grid, mines: Cells, decided: Cells, budget: Budget, pairs: bool = True
) -> Undecided:
    """Where logic stops, going on from the `decided` cells: open ones, and any known mines.

    Without `pairs` it reads one number at a time.
    """
    down = grid.stride
    all_safe = grid.everywhere ^ mines
    safe = (all_safe | decided) ^ decided
    mines = (mines | decided) ^ decided
    sweeps = far_searches = 0
    while safe:
        near = safe | safe << 1 | safe >> 1
        by_safe = near | near << down | near >> down
        full = (all_safe | by_safe) ^ by_safe
        near = full | full << 1 | full >> 1
        mines ^= (near | near << down | near >> down) & mines
        if not mines:
            break

        sweeps += 1
        near = mines | mines << 1 | mines >> 1
        by_mine = near | near << down | near >> down
        satisfied = (all_safe ^ safe | by_mine) ^ by_mine
        near = satisfied | satisfied << 1 | satisfied >> 1
        freed = (near | near << down | near >> down) & safe
        safe ^= freed

        if not pairs:
            if not freed:
                break
        elif not freed or sweeps % _SWEEPS_BETWEEN_PAIRS == 0:
            numbers = all_safe ^ safe
            decided = by_adjacent_pairs(grid, numbers, mines, safe)
            if not (freed or decided):
                far_searches += 1
                if not (decided := by_a_far_pair(grid, numbers, mines, safe)):
                    break
            safe ^= safe & decided
            mines ^= mines & decided

    budget.spend(_SWEEP_COST * sweeps + _FAR_SEARCH_COST * far_searches)
    return Undecided(mines, safe)
