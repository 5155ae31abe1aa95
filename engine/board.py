"""A board, and what each kind of click does to it."""

from dataclasses import dataclass, replace

from .grid import Cells, Grid


@dataclass(frozen=True, slots=True)
class Board:
    """A click that changes nothing returns the same board."""

    grid: Grid
    mine_count: int
    # Empty until laid, on a board whose player picks the first cell.
    mines: Cells = 0
    opened: Cells = 0
    flagged: Cells = 0
    exploded: Cells = 0

    @property
    def is_laid(self) -> bool:
        return self.mines != 0

    @property
    def is_cleared(self) -> bool:
        return self.opened | self.mines == self.grid.everywhere

    @property
    def blanks(self) -> Cells:
        """The safe cells with no neighbouring mine."""
        return self.grid.everywhere & ~self.grid.around(self.mines)

    def open(self, cell: Cells) -> "Board":
        return self.chord(cell) if cell & self.opened else self._dig(cell)

    def chord(self, cell: Cells) -> "Board":
        near = self.grid.around(cell)
        satisfied = (near & self.flagged).bit_count() == (near & self.mines).bit_count()
        return self._dig(near) if cell & self.opened and satisfied else self

    def flag(self, cell: Cells, on: bool) -> "Board":
        if cell & self.opened or bool(cell & self.flagged) == on:
            return self
        return replace(self, flagged=self.flagged ^ cell)

    def _dig(self, cells: Cells) -> "Board":
        diggable = ~(self.opened | self.flagged)
        dug = cells & diggable
        if not dug:
            return self
        reached = self.grid.spread(dug & ~self.mines, through=self.blanks, within=diggable)
        return replace(self, opened=self.opened | reached, exploded=dug & self.mines)
