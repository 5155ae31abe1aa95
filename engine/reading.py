"""Layouts and positions, read from pasted text. Both readers raise INVALID_INPUT."""

from collections import Counter
from collections.abc import Mapping, Sequence

from .board import Board
from .grid import Grid
from .notations.readings import Mark, Meaning, ReadBoard, Reading
from .pasted import Alphabet, invalid, read_grid
from .refusal import Refused
from .solver import Position

_LAYOUT = Alphabet(
    dict.fromkeys("*xXmM", "*") | dict.fromkeys(".oO0123456789", "."),
    'Use "*", "x" or "m" for a mine, and ".", "o" or a digit for a safe cell.',
)
_POSITION = Alphabet(
    {shown: shown.upper() for shown in ".Ff012345678"},
    'Use "." for a hidden cell, "F" for a flag, and 0 to 8 for an open cell.',
)


def read_layout(text: str) -> Board:
    """A board with its mines laid and nothing open."""
    rows = read_grid(text, _LAYOUT)
    grid = Grid(len(rows[0]), len(rows))
    mines = grid.cells(
        (x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*"
    )
    if not mines:
        raise invalid(f"This layout has no mine. {_LAYOUT.advice}")
    if mines == grid.everywhere:
        raise invalid(f"This layout has no safe cell. {_LAYOUT.advice}")
    return Board(grid, mines.bit_count(), mines)


def read_position(rows: Sequence[str], mines: int) -> Position:
    """`rows` are written as in a live game, and `mines` is the board's total."""
    if mines < 0:
        raise invalid("The number of mines cannot be negative.")
    # A row that kept its own line end must not count as two lines in a message.
    text = "\n".join(row.removesuffix("\n").removesuffix("\r") for row in rows)
    return Position(read_grid(text, _POSITION), mines)


def layout_reading(text: str, marks: Mapping[str, Meaning] | None = None) -> Reading:
    try:
        rows = read_grid(text, _LAYOUT)
        board = ReadBoard(tuple(rows), read_layout(text).mine_count, "plain rows")
    except Refused as refused:
        return Reading(refused.refusal)
    seen = Counter("".join(rows)).items()
    means = {"*": Meaning.MINE, ".": Meaning.SAFE}
    return Reading(board, marks=tuple(Mark(mark, means[mark], count) for mark, count in seen))


def position_reading(
    text: str, marks: Mapping[str, Meaning] | None = None, mines: int | None = None
) -> Reading:
    try:
        return Reading(ReadBoard(tuple(read_grid(text, _POSITION)), mines, "plain rows"))
    except Refused as refused:
        return Reading(refused.refusal)
