"""Steps from two numbers, found for a whole board at once by one who knows its layout.

`mines` and `safe` are the undecided cells of each kind, and `numbers` the cells that may be read.
Each function returns cells that such steps decide.
"""

from .grid import Cells, Grid

# Where a second number can lie, other than side by side, and still share a neighbour.
_FAR_OFFSETS = ((1, 1), (-1, 1), (2, 0), (0, 2), (2, 1), (-2, 1), (1, 2), (-1, 2), (2, 2), (-2, 2))


def by_adjacent_pairs(grid: Grid, numbers: Cells, mines: Cells, safe: Cells) -> Cells:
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


def by_a_far_pair(grid: Grid, numbers: Cells, mines: Cells, safe: Cells) -> Cells:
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
