"""Cuts lines into cells: at a delimiter, at spaces, or by where each mark stands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import gcd
from typing import NamedTuple

from ..dealing import MAX_HEIGHT, MAX_WIDTH
from .labels import Frame
from .marks import EMPTY
from .titles import Stated

_DELIMITERS = "|\t,;"
_MARK = re.compile("[^ ]")
_WALL = "#"


@dataclass(frozen=True, slots=True)
class Table:
    """A rectangle of marks, whose meanings are yet to be found."""

    rows: tuple[str, ...]
    notes: tuple[str, ...] = ()
    # A table is passed over if one with less doubt can be read.
    doubt: int = 0
    # Whether bars or delimiters show that its empty cells are cells, and not just space.
    is_ruled: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows[0]), len(self.rows)


class _Margin(NamedTuple):
    """How many columns or rows of empty cells there may be on one side."""

    cells: int
    doubt: int = 0


def tables(frame: Frame, stated: Stated) -> Iterator[Table]:
    lines, first_column, is_fenced = _unfenced(frame)
    written = [line for line in lines if line.strip(" ")]
    if not any(line.strip(" " + _DELIMITERS) for line in written):
        return
    text = "".join(line.strip(" ") for line in written)
    delimiter = next((each for each in _DELIMITERS if each in text), None)
    if delimiter:
        yield from _delimited(lines if is_fenced else written, delimiter, is_fenced)
    elif max(len(line.rstrip()) for line in written) <= 4 * MAX_WIDTH:
        widths = {frame.width} if frame.width else set(stated.size or ())
        yield from _by_place(lines, frame, first_column, widths, is_fenced)
    if delimiter in (None, "|", "\t"):
        yield from _run_together(written)


def row_lengths(frame: Frame) -> list[int]:
    """For telling why there is no table."""
    no_gaps = dict.fromkeys(map(ord, " " + _DELIMITERS))
    return [len(cells) for line in frame.lines if (cells := line.translate(no_gaps))]


def _unfenced(frame: Frame) -> tuple[list[str], int | None, bool]:
    """Takes off the bars that begin or end every line."""
    lines, column = frame.lines, frame.first_column
    written = [line for line in lines if line.strip()]
    left = bool(written) and all(line.lstrip().startswith("|") for line in written)
    right = bool(written) and all(line.rstrip().endswith("|") for line in written)
    if left:
        column = column and column - written[0].index("|") - 1
        lines = written = [line.partition("|")[2] for line in written]
    if right:
        lines = [line.rpartition("|")[0] for line in written]
    return lines, column, left and right


def _delimited(lines: list[str], delimiter: str, is_fenced: bool) -> Iterator[Table]:
    fields = [[field.strip() or EMPTY for field in line.split(delimiter)] for line in lines]
    rows = ["".join(each) for each in fields]
    if any(len(row) != len(each) for row, each in zip(rows, fields, strict=True)):
        return
    written = [row for row in rows if row.strip()]
    indent = min(_indent(row) for row in written)
    if not any(EMPTY in row[indent:].rstrip() for row in written):
        if len({len(row.rstrip()) for row in written}) == 1:
            yield Table(tuple(row.strip() for row in written), doubt=int(is_fenced))
        elif len(set(map(len, rows))) > 1:
            return
        if not is_fenced and len({len(row.rstrip()) for row in written}) == 1:
            return
    core, (left, right, above, below) = _trimmed(rows)
    # Without bars, the empty cells at an edge may be a spreadsheet's, and not the board's.
    margins = [[_Margin(n), _Margin(0, int(is_fenced))] for n in (left, right, above, below)]
    if is_fenced or not any(EMPTY in row for row in core):
        margins = [options[:1] for options in margins]
    yield from _with_margins(core, margins, is_ruled=True)


def _run_together(lines: list[str]) -> Iterator[Table]:
    """Spaces and bars between cells say nothing, if every row has them in the same places."""
    groups = [line.replace("|", " ").split() for line in lines]
    if len({tuple(map(len, each)) for each in groups}) == 1:
        rows = tuple("".join(each) for each in groups)
        yield Table(rows, doubt=2)
        edge = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
        if set(edge) == {_WALL} and min(len(rows), len(rows[0])) > 2:
            yield Table(tuple(row[1:-1] for row in rows[1:-1]), ("without its border",), doubt=3)


def _by_place(
    lines: list[str], frame: Frame, first_column: int | None, widths: set[int], is_fenced: bool
) -> Iterator[Table]:
    """Where a space is a cell, the marks stand in columns that are evenly far apart."""
    places = {found.start() for line in lines for found in _MARK.finditer(line)}
    first, last = min(places), max(places)
    pitch = gcd(*(place - first for place in places)) or 1
    core, (_, _, above, below) = _trimmed([line[first : last + 1 : pitch] for line in lines])
    written = [row for row in core if row.strip()]
    has_gaps = any(EMPTY in row for row in written)
    is_bounded = is_fenced or frame.has_row_labels
    if not (has_gaps or is_bounded or widths or _has_line_of_spaces(lines, last)):
        return

    lengths = {len(line) for line in lines if line.strip() or is_bounded}
    left = first // pitch
    right = (min(lengths) - last - 1) // pitch if len(lengths) == 1 else 0
    lefts, rights = [_Margin(left), _Margin(0)], [_Margin(right), _Margin(0, not is_bounded)]
    if is_fenced:
        # A bar may be set off from the cells by one space.
        gap = int(pitch == 1 and left > 0 and right > 0)
        lefts, rights = [_Margin(left), _Margin(left - gap)], [_Margin(right), _Margin(right - gap)]
    if first_column is not None and first >= first_column and (first - first_column) % pitch == 0:
        lefts = [_Margin((first - first_column) // pitch), *(_Margin(n, 1) for n, _ in lefts)]
    if widths:
        spare = (width - len(core[0]) - n for width in widths for n, _ in lefts)
        rights = [_Margin(n) for n in spare if n >= 0]

    def edge_rows(edge: list[str]) -> list[_Margin]:
        if is_bounded:
            return [_Margin(len(edge))]
        return [_Margin(len(edge)), _Margin(0, _has_line_of_spaces(edge, last))]

    margins = [lefts, rights, edge_rows(lines[:above]), edge_rows(lines[len(lines) - below :])]
    for table in _with_margins(core, margins, is_ruled=is_fenced):
        extra = table.size[0] - len(core[0])
        if widths or not is_fenced or extra in (left + right, left + right - 2):
            yield table


def _has_line_of_spaces(lines: list[str], last_column: int) -> bool:
    return any(len(line) > last_column and not line.strip() for line in lines)


def _indent(row: str) -> int:
    return len(row) - len(row.lstrip())


def _trimmed(rows: list[str]) -> tuple[list[str], tuple[int, int, int, int]]:
    """The least rectangle with every mark, and how much is left, right, above and below it."""
    written = [index for index, row in enumerate(rows) if row.strip()]
    start = min(_indent(rows[index]) for index in written)
    end = max(len(row.rstrip()) for row in rows)
    core = [row.ljust(end)[start:end] for row in rows[written[0] : written[-1] + 1]]
    return core, (start, max(map(len, rows)) - end, written[0], len(rows) - written[-1] - 1)


def _with_margins(core: list[str], margins: list[list[_Margin]], is_ruled: bool) -> Iterator[Table]:
    for sides in product(*map(dict.fromkeys, margins)):
        left, right, above, below = (side.cells for side in sides)
        width = left + len(core[0]) + right
        if width > MAX_WIDTH or above + len(core) + below > MAX_HEIGHT:
            continue
        rows = [EMPTY * left + row + EMPTY * right for row in core]
        rows = [EMPTY * width] * above + rows + [EMPTY * width] * below
        names = ("on the left", "on the right", "above", "below")
        edges = [f"{side.cells} {name}" for side, name in zip(sides, names, strict=True) if side[0]]
        notes = (f"with empty lines of cells ({', '.join(edges)})",) if edges else ()
        doubt = max(side.doubt for side in sides)
        yield Table(tuple(rows), notes, doubt, is_ruled)
