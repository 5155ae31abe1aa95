"""Mends a random layout wherever logic sticks, for boards so dense that drawing finds none.

Repair favours easier layouts, so it is for custom boards only. Each mended layout is judged again
from its start, just as a drawn one is.
"""

from random import Random

from ..board import Board
from ..budget import Budget
from ..grid import Cells, Grid, Point
from .judge import Undecided, left_by_logic
from .scatter import scatter
from .search import room_for_mines

# In the judge's units.
_REPAIR_COST = 40
# Repair can go round in circles, undoing as much as it mends.
_MOST_PASSES = 40


def can_repair(grid: Grid, mine_count: int) -> bool:
    """Past half, a board is mostly walls of mines, with no puzzle left between them."""
    return 2 * mine_count <= grid.width * grid.height


def find_by_repair(grid: Grid, mine_count: int, rng: Random, budget: Budget) -> tuple[Point, Cells]:
    """The start, and the mines of a layout that logic clears from it."""
    while True:
        budget.spend(_REPAIR_COST)
        start = rng.randrange(grid.width), rng.randrange(grid.height)
        room = room_for_mines(grid, start)
        if mine_count >= room.bit_count():
            continue
        mines = _repaired(grid, next(scatter(room, mine_count, rng)), start, rng, budget)
        if mines and not Board(grid, mine_count, mines).open(grid.cell(*start)).is_cleared:
            return start, mines


def _repaired(grid: Grid, mines: Cells, start: Point, rng: Random, budget: Budget) -> Cells:
    """No cells, if this layout is not worth more work."""
    first, room = grid.cell(*start), room_for_mines(grid, start)
    # A repair changes numbers that earlier steps may have read, so one pass is not always enough.
    for _ in range(_MOST_PASSES):
        if not (left := left_by_logic(grid, mines, first, budget)).is_stuck:
            return mines
        while left.is_stuck:
            budget.spend(_REPAIR_COST)
            undecided = left.mines | left.safe
            traded = _trade(grid, mines, left, room, rng)
            mines ^= traded
            if not traded or traded & ~undecided:
                break
            left = left_by_logic(grid, mines, grid.everywhere ^ undecided, budget)
    return 0


def _trade(grid: Grid, mines: Cells, left: Undecided, room: Cells, rng: Random) -> Cells:
    """Cells to flip, so that one number at which logic sticks decides all its neighbours."""
    undecided = left.mines | left.safe
    beside = grid.around(undecided) & ~undecided
    numbers = beside & ~mines
    # With no number beside them, the undecided cells are walled in, so the wall is breached.
    near = grid.around(_some(grid, numbers, 1, rng)) & undecided if numbers else 0
    # Filling when the rest is too dense, and emptying when it is not, keeps the board even.
    is_dense = left.mines.bit_count() * room.bit_count() > mines.bit_count() * undecided.bit_count()
    if near and is_dense:
        flipped, partners = near & ~mines, mines & ~near
    else:
        flipped, partners = near & mines or _some(grid, beside, 1, rng), room & ~mines & ~near
    # The best partners are those whose change spoils nothing that logic has done.
    count = flipped.bit_count()
    for pool in (undecided & ~grid.around(numbers), undecided, room):
        if (partners & pool).bit_count() >= count:
            return flipped | _some(grid, partners & pool, count, rng)
    return 0


def _some(grid: Grid, cells: Cells, count: int, rng: Random) -> Cells:
    return grid.cells(rng.sample(list(grid.points(cells)), count))
