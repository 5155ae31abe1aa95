"""Draws layouts until logic clears one.

Rejecting a layout, and never repairing it, keeps all that can be cleared equally likely.
"""

from dataclasses import dataclass
from random import Random, SystemRandom

from ..bbbv import bbbv
from ..board import Board
from ..budget import Budget
from ..grid import Cells, Grid, Point
from ..refusal import BoardRefused, RefusalCode
from .judge import has_coin_toss, logic_clears
from .scatter import MAX_BITS, scatter

# With its spare column, even a board one cell wide stays within MAX_BITS.
MAX_CELLS = MAX_BITS // 2

# Work is counted in passes over the board. A pass costs in proportion to the board's
# bits, plus the interpreter's share.
_BUDGET_BITS = 800_000_000
_OVERHEAD_BITS = 900
# A start that keeps failing may be a hopeless one, so a start of our own choosing is changed.
_DRAWS_A_START = 200


@dataclass(frozen=True, slots=True)
class NoGuessLayout:
    width: int
    height: int
    start: Point
    mine_cells: frozenset[Point]

    @property
    def bbbv(self) -> int:
        grid = Grid(self.width, self.height)
        return bbbv(Board(grid, len(self.mine_cells), grid.cells(self.mine_cells)))


def generate_no_guess(
    width: int, height: int, mines: int, start: Point | None = None, rng: Random | None = None
) -> NoGuessLayout:
    """A layout that logic clears from the opening at `start`, an (x, y) counted from 0.

    The start is random unless given, and randomness is secure unless `rng` is given. The opening
    never clears the board by itself. Raises `BoardRefused`, a ValueError, with INVALID_INPUT for
    a request that cannot be met and TOO_HARD for one that was not met within the work budget.
    """
    for name, value in (("width", width), ("height", height), ("mines", mines)):
        if not _is_whole(value) or value < 1:
            raise _invalid(f"{name} must be a whole number, 1 or more.")
    if width * height > MAX_CELLS:
        raise _invalid(f"A board can have at most {MAX_CELLS:,} cells.")
    grid = Grid(width, height)
    start, laid = find_no_guess(grid, mines, None if start is None else _on_grid(start, grid), rng)
    return NoGuessLayout(width, height, start, frozenset(grid.points(laid)))


def find_no_guess(
    grid: Grid,
    mine_count: int,
    start: Point | None,
    rng: Random | None,
    budget: Budget | None = None,
) -> tuple[Point, Cells]:
    """The start, and the mines of a layout that logic clears from it."""
    rng = rng or SystemRandom()
    # One safe cell must lie outside the opening. A corner's opening takes the least room.
    most = max(0, room_for_mines(grid, start or (0, 0)).bit_count() - 1)
    if mine_count > most:
        raise _invalid(
            f"Too many mines: beside its opening, this {grid.width} by {grid.height} board has"
            f" room for {most}."
        )
    budget = budget or budget_for(grid, mine_count)
    while True:
        chosen = start or (rng.randrange(grid.width), rng.randrange(grid.height))
        if mines := _try_start(grid, mine_count, chosen, rng, budget):
            return chosen, mines


def room_for_mines(grid: Grid, start: Point) -> Cells:
    return grid.everywhere ^ grid.around(grid.cell(*start))


def _try_start(grid: Grid, mine_count: int, start: Point, rng: Random, budget: Budget) -> Cells:
    first, room = grid.cell(*start), room_for_mines(grid, start)
    # Drawing a layout costs a few passes, and more on a board where more cells are picked.
    draw_cost = 7 + room.bit_length() // 250
    budget.spend(draw_cost)
    if mine_count >= room.bit_count():
        return 0
    for _, mines in zip(range(_DRAWS_A_START), scatter(room, mine_count, rng), strict=False):
        budget.spend(draw_cost)
        if (
            not has_coin_toss(grid, mines)
            and logic_clears(grid, mines, first, budget)
            and not Board(grid, mine_count, mines).open(first).is_cleared
        ):
            return mines
    return 0


def budget_for(grid: Grid, mine_count: int, share: float = 1) -> Budget:
    """The work that one deal may take, or a share of it."""
    mines = "1 mine" if mine_count == 1 else f"{mine_count} mines"
    # Across a board two cells thick, a lone mine is always a coin toss.
    advice = "fewer mines" if min(grid.width, grid.height) > 2 else "a board that is not so thin"
    refusal = BoardRefused(
        RefusalCode.TOO_HARD,
        f"No {grid.width} by {grid.height} board with {mines} that needs no guess was found in"
        f" time. Try {advice}.",
    )
    units = _BUDGET_BITS // (grid.everywhere.bit_length() + _OVERHEAD_BITS)
    return Budget(int(units * share), refusal)


def _on_grid(start: object, grid: Grid) -> Point:
    match start:
        case (int(x), int(y)) if _is_whole(x) and _is_whole(y) and grid.contains(x, y):
            return x, y
        case _:
            raise _invalid(
                f"start must be an (x, y) on the board: x runs from 0 to {grid.width - 1},"
                f" and y from 0 to {grid.height - 1}."
            )


def _is_whole(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def _invalid(message: str) -> BoardRefused:
    return BoardRefused(RefusalCode.INVALID_INPUT, message)
