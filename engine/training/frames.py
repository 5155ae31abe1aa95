"""Which of a board's columns and rows a picture keeps."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..grid import Cells, Grid, Point
from ..solver import Position, Proof
from .picture import UNNUMBERED, Edge, Picture

NUMBERS = "012345678"
# A picture is widened to this, so that the step has to be found in it.
_SMALLEST_SIDE = 7
# A phone shows this many at a finger's size.
LEGIBLE_SIDE = 10


@dataclass(frozen=True, slots=True)
class Frame:
    grid: Grid
    columns: tuple[int, ...]
    rows: tuple[int, ...]

    @classmethod
    def around(cls, grid: Grid, needed: Cells) -> "Frame":
        columns, rows = zip(*grid.points(needed), strict=True)
        return cls(grid, _lines(columns, grid.width), _lines(rows, grid.height))

    @property
    def cells(self) -> Cells:
        return self.grid.cells((x, y) for y in self.rows for x in self.columns)

    def cells_at(self, places: Iterable[Point]) -> Cells:
        """Where on the board these places of the picture are."""
        return self.grid.cells((self.columns[x], self.rows[y]) for x, y in places)

    def picture(self, position: Position, numbers: Cells, left_out: Cells = 0) -> Picture:
        """It shows those of `numbers` that have no neighbour outside it."""
        grid = self.grid
        cut_off = ~numbers | grid.around(grid.everywhere ^ self.cells)
        left_out |= position.showing(NUMBERS) & cut_off

        def shown(x: int, y: int) -> str:
            return UNNUMBERED if grid.cell(x, y) & left_out else position.rows[y][x]

        goes_on = {
            Edge.TOP: self.rows[0] > 0,
            Edge.RIGHT: self.columns[-1] < grid.width - 1,
            Edge.BOTTOM: self.rows[-1] < grid.height - 1,
            Edge.LEFT: self.columns[0] > 0,
        }
        rows = tuple("".join(shown(x, y) for x in self.columns) for y in self.rows)
        return Picture(rows, frozenset(edge for edge in Edge if goes_on[edge]))


def clues_of(proof: Proof, grid: Grid) -> Cells:
    return grid.cells(clue for step in proof.steps for clue in step.clues)


def marked(position: Position, mines: Iterable[Point], safe: Iterable[Point]) -> Position:
    """With those cells flagged and opened, but no number given away."""
    picture = Picture(tuple(position.rows)).with_marks({"F": mines, UNNUMBERED: safe})
    return replace(position, rows=list(picture.rows))


def _lines(needed: Iterable[int], available: int) -> tuple[int, ...]:
    kept = sorted(set(needed))
    span = kept[-1] - kept[0] + 1
    if span > LEGIBLE_SIDE:
        # As a count of mines may need: two far corners, and nothing of what lies between.
        return tuple(kept)
    side = min(max(span, _SMALLEST_SIDE), available)
    first = min(max(kept[0] - (side - span) // 2, 0), available - side)
    return tuple(range(first, first + side))
