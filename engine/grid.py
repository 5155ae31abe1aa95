"""Sets of cells as integers, so that one shift moves a whole board.

Cell (x, y) is bit `y * (width + 1) + x`. The spare column keeps a shift from wrapping into the
next row. Stored games use this numbering, so it must not change.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

Point: TypeAlias = tuple[int, int]
Cells: TypeAlias = int


@dataclass(frozen=True, slots=True)
class Grid:
    width: int
    height: int
    stride: int = field(init=False, repr=False, compare=False)
    everywhere: Cells = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        stride = self.width + 1
        row_starts = ((1 << stride * self.height) - 1) // ((1 << stride) - 1)
        object.__setattr__(self, "stride", stride)
        object.__setattr__(self, "everywhere", row_starts * ((1 << self.width) - 1))

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def cell(self, x: int, y: int) -> Cells:
        return 1 << (y * self.stride + x)

    def cells(self, points: Iterable[Point]) -> Cells:
        found = 0
        for x, y in points:
            found |= self.cell(x, y)
        return found

    def points(self, cells: Cells) -> Iterator[Point]:
        """The cells in reading order."""
        stride, bits, index = self.stride, f"{cells:b}"[::-1], -1
        while (index := bits.find("1", index + 1)) >= 0:
            yield index % stride, index // stride

    def around(self, cells: Cells) -> Cells:
        """The cells and all their neighbours."""
        row = cells | cells << 1 | cells >> 1
        return (row | row << self.stride | row >> self.stride) & self.everywhere

    def spread(self, start: Cells, through: Cells, within: Cells) -> Cells:
        """What `start` reaches if each cell of `through` opens its neighbours in `within`."""
        reached = edge = start
        while edge := self.around(edge & through) & within & ~reached:
            reached |= edge
        return reached
