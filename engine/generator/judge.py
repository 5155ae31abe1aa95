"""Whether logic clears a layout: one number, two numbers that overlap, and the last of the count.

The judge knows the layout, so it never counts. It keeps the undecided mines and the undecided
safe cells as two sets. A number decides its neighbours when it touches only one of the sets, and
that takes a few shifts to test for the whole board. Because it peeks, it cannot give proofs.

This is the hot loop of every deal, so `Grid.around` is written out in it, and `a & ~b` is spelt
`(a | b) ^ b`, which keeps Python away from its slower negative integers.
"""

from ..budget import Budget
from ..grid import Cells, Grid

# Where a second number can lie, other than side by side, and still share a neighbour.
_FAR_OFFSETS = ((1, 1), (-1, 1), (2, 0), (0, 2), (2, 1), (-2, 1), (1, 2), (-1, 2), (2, 2), (-2, 2))
_SWEEP_COST = 2
_FAR_SEARCH_COST = 8
# Trying pairs before they are needed keeps the whole frontier moving, which saves sweeps.
_SWEEPS_BETWEEN_PAIRS = 3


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
    down = grid.stride
    all_safe = grid.everywhere ^ mines
    safe = all_safe ^ start
    sweeps = far_searches = 0
    while safe and mines:
        sweeps += 1
        near = mines | mines << 1 | mines >> 1
        by_mine = near | near << down | near >> down
        satisfied = (all_safe ^ safe | by_mine) ^ by_mine
        near = satisfied | satisfied << 1 | satisfied >> 1
        freed = (near | near << down | near >> down) & safe
        safe ^= freed

        if not freed or sweeps % _SWEEPS_BETWEEN_PAIRS == 0:
            numbers = all_safe ^ safe
            decided = _by_adjacent_pairs(grid, numbers, mines, safe)
            if not (freed or decided):
                far_searches += 1
                if not (decided := _by_a_far_pair(grid, numbers, mines, safe)):
                    break
            safe ^= safe & decided
            mines ^= mines & decided

        near = safe | safe << 1 | safe >> 1
        by_safe = near | near << down | near >> down
        full = (all_safe | by_safe) ^ by_safe
        near = full | full << 1 | full >> 1
        mines ^= (near | near << down | near >> down) & mines

    budget.spend(_SWEEP_COST * sweeps + _FAR_SEARCH_COST * far_searches)
    return not (safe and mines)


def _by_adjacent_pairs(grid: Grid, numbers: Cells, mines: Cells, safe: Cells) -> Cells:
    """Two numbers decide the cells they do not share if one's are all mines, the other's safe."""
    decided = 0
    for along, across in ((1, grid.stride), (grid.stride, 1)):
        mine_line = mines | mines << across | mines >> across
        safe_line = safe | safe << across | safe >> across
        beyond = 2 * along
        one_way = mine_line << along | safe_line >> beyond
        other_way = safe_line << along | mine_line >> beyond
        if firsts := numbers & numbers >> along & (one_way ^ other_way):
            middles = firsts >> along | firsts << beyond
            decided |= middles | middles << across | middles >> across
    return decided & (mines | safe)


def _by_a_far_pair(grid: Grid, numbers: Cells, mines: Cells, safe: Cells) -> Cells:
    down = grid.stride
    mine_x, mine_y = _unshared(mines, 1, down), _unshared(mines, down, 1)
    safe_x, safe_y = _unshared(safe, 1, down), _unshared(safe, down, 1)
    for dx, dy in _FAR_OFFSETS:
        gap = dy * down + dx
        if gap <= 0:  # The board is too narrow for such a pair.
            continue
        one_way = mine_x[dx] | mine_y[dy] | (safe_x[-dx] | safe_y[-dy]) >> gap
        other_way = safe_x[dx] | safe_y[dy] | (mine_x[-dx] | mine_y[-dy]) >> gap
        if firsts := numbers & numbers >> gap & (one_way ^ other_way):
            first = firsts & -firsts
            return (grid.around(first) ^ grid.around(first << gap)) & (mines | safe)
    return 0


def _unshared(cells: Cells, along: int, across: int) -> tuple[Cells, ...]:
    """Item d, from -2 to 2: where a number sees one of `cells` that a number d steps on cannot."""
    line = cells | cells << across | cells >> across
    behind, ahead = line << along, line >> along
    return 0, behind, behind | line, ahead | line, ahead
