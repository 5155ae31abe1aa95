"""The other ways to lay some of a board's mines, for a caller who knows the layout.

The layout saves counting what is decided already. It proves nothing by itself.
"""

from ..budget import Budget
from ..grid import Cells, Grid
from .arrangements import Arrangements, fewest, most, totals_between
from .puzzle import NOTHING, Clue, Known


class Rearrangements:
    """Every way to lay the `mines` among `cells` that fits the `numbers` beside them."""

    def __init__(
        self,
        grid: Grid,
        numbers: Cells,
        cells: Cells,
        mines: Cells,
        budget: Budget,
        supposed: Known = NOTHING,
    ) -> None:
        clues: list[Clue] = []
        for point in grid.points(numbers):
            near = grid.around(grid.cell(*point)) & cells
            clues.append(Clue(point, (near & mines).bit_count(), near))
        self._frontier = Arrangements(clues, supposed, budget)
        self._interior = cells & ~self._frontier.cells & ~supposed.cells
        self._left = left = mines.bit_count() - supposed.mines.bit_count()
        # How many of the mines may touch a number.
        self._totals = self._frontier.totals & totals_between(
            left - self._interior.bit_count(), left
        )

    @property
    def is_possible(self) -> bool:
        return bool(self._totals)

    def certain(self) -> Known:
        totals, interior = self._totals, self._interior
        return self._frontier.certain(totals).plus(
            Known(
                safe=interior if fewest(totals) == self._left else 0,
                mines=interior if most(totals) + interior.bit_count() == self._left else 0,
            )
        )
