"""Boards as text, one string a row.

Every answer to a move is drawn here, so the work is done for all cells at once: a set of cells
is widened to one byte a cell, and then multiplying and adding writes every character.
"""

from .board import Board
from .grid import Cells, Grid

_BIT_TO_BYTE = bytes.maketrans(b"01", b"\x00\x01")


def live_rows(board: Board) -> list[str]:
    """What the player sees, and nothing more."""
    return _draw(board, board.opened, {"F": board.flagged})


def ahead_rows(board: Board, opened: Cells) -> list[str]:
    """What the player would see with these cells open, whether they are flagged or not."""
    return _draw(board, opened, {"F": board.flagged & ~opened})


def won_rows(board: Board) -> list[str]:
    return _draw(board, board.opened, {"F": board.mines})


def revealed_rows(board: Board) -> list[str]:
    """The picture after an unsolved ending."""
    if not board.is_laid:
        return live_rows(board)
    marks = {
        "F": board.flagged & board.mines,
        "W": board.flagged & ~board.mines,
        "X": board.exploded,
        "*": board.mines & ~board.flagged & ~board.exploded,
    }
    return _draw(board, board.opened, marks)


def solution_rows(board: Board) -> list[str]:
    return _draw(board, board.grid.everywhere & ~board.mines, {"*": board.mines})


def layout_rows(board: Board) -> list[str]:
    return _draw(board, 0, {"*": board.mines})


def _draw(board: Board, numbered: Cells, marks: dict[str, Cells]) -> list[str]:
    """Draws hidden cells, but for the numbered and marked ones, which must not overlap."""
    grid = board.grid
    length = grid.stride * grid.height
    shown = _widen(numbered)
    canvas = int.from_bytes(b"." * length) + shown * (ord("0") - ord("."))
    canvas += _neighbour_counts(grid, board.mines) & shown * 0xFF
    for character, cells in marks.items():
        canvas += _widen(cells) * (ord(character) - ord("."))
    text = canvas.to_bytes(length, "little").decode("ascii")
    return [text[start : start + grid.width] for start in range(0, length, grid.stride)]


def _widen(cells: Cells) -> int:
    return int.from_bytes(f"{cells:b}".encode().translate(_BIT_TO_BYTE))


def _neighbour_counts(grid: Grid, mines: Cells) -> int:
    wide = _widen(mines)
    row = wide + (wide << 8) + (wide >> 8)
    return row + (row << 8 * grid.stride) + (row >> 8 * grid.stride)
