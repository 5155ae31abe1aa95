"""A part of a position that stands by itself, and the eight ways to turn or mirror it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from ..grid import Point
from ..solver import Position

# An open cell whose number is left out.
UNNUMBERED = "-"
# A turn is three choices, a bit each. Turn 0 changes nothing.
_MIRRORS_ACROSS, _MIRRORS_DOWN, _TRANSPOSES = 1, 2, 4


class Edge(StrEnum):
    TOP = "TOP"
    RIGHT = "RIGHT"
    BOTTOM = "BOTTOM"
    LEFT = "LEFT"


_OUTWARDS = {Edge.TOP: (0, -1), Edge.RIGHT: (1, 0), Edge.BOTTOM: (0, 1), Edge.LEFT: (-1, 0)}
_FACING = {direction: edge for edge, direction in _OUTWARDS.items()}


@dataclass(frozen=True, slots=True)
class Picture:
    """Each of its numbers has all its neighbours in it, so what lies beyond cannot matter."""

    rows: tuple[str, ...]
    # The sides on which the board goes on.
    cut_edges: frozenset[Edge] = frozenset()
    # Its mines, flagged or not. None unless the player is told.
    mine_count: int | None = None

    @property
    def mines_left(self) -> int | None:
        return self.mine_count and self.mine_count - self._count("F")

    @property
    def longer_side(self) -> int:
        return max(len(self.rows), len(self.rows[0]))

    @property
    def position(self) -> Position:
        """For the solver, which always takes a count of mines.

        Where the player has none, the solver's must tell nothing. So hidden cells are added below,
        out of any number's reach, with room and mines to spare however many the picture holds.
        """
        if self.mine_count is not None:
            return Position(list(self.rows), self.mine_count)
        width, mines = len(self.rows[0]), self._count(".F") + 1
        spare = ["." * width] * (mines // width + 1)
        return Position([*self.rows, UNNUMBERED * width, *spare], mines)

    def shown_at(self, cell: Point) -> str | None:
        """None outside the picture."""
        x, y = cell
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0]) else None

    def with_marks(self, marks: Mapping[str, Iterable[Point]]) -> "Picture":
        drawn = [list(row) for row in self.rows]
        for character, cells in marks.items():
            for x, y in cells:
                drawn[y][x] = character
        return replace(self, rows=tuple(map("".join, drawn)))

    def turned(self, turn: int) -> "Picture":
        rows = [row[::-1] for row in self.rows] if turn & _MIRRORS_ACROSS else self.rows
        rows = rows[::-1] if turn & _MIRRORS_DOWN else rows
        rows = map("".join, zip(*rows, strict=True)) if turn & _TRANSPOSES else rows
        edges = (_FACING[_turned(_OUTWARDS[edge], turn, (0, 0))] for edge in self.cut_edges)
        return Picture(tuple(rows), frozenset(edges), self.mine_count)

    def place_after(self, turn: int, cell: Point) -> Point:
        return _turned(cell, turn, (len(self.rows[0]) - 1, len(self.rows) - 1))

    def _count(self, characters: str) -> int:
        return sum(shown in characters for row in self.rows for shown in row)


def _turned(point: Point, turn: int, far_corner: Point) -> Point:
    x, y = point
    x = far_corner[0] - x if turn & _MIRRORS_ACROSS else x
    y = far_corner[1] - y if turn & _MIRRORS_DOWN else y
    return (y, x) if turn & _TRANSPOSES else (x, y)
