"""Cuts lines into cells: at a delimiter, at spaces, or by where each mark stands."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import gcd
from typing import NamedTuple

from ..dealing import MAX_HEIGHT, MAX_WIDTH
from .borders import NO_GAPS
from .labels import Frame
from .marks import EMPTY
from .titles import Stated

_DELIMITERS = "|\t,;"
_MARK = re.compile("[^ ]")
_WALL = "#"
# The doubt of a table in which spaces say nothing.
_RUN_TOGETHER = 2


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


class _Rows(NamedTuple):
    """A frame's lines without any bars at their ends, and what shows where the board stops."""

    lines: list[str]
    # Where in a line the first cell stands, if column labels show it.
    first_column: int | None
    is_fenced: bool
    is_listed: bool
    has_row_labels: bool

    @property
    def is_each_a_row(self) -> bool:
        return self.is_fenced or self.is_listed or self.has_row_labels


def tables(frame: Frame, stated: Stated, is_listed: bool) -> Iterator[Table]:
    rows = _unfenced(frame, is_listed)
    written = [line for line in rows.lines if line.strip(" ")]
    text = "".join(written)
    if not text.translate(NO_GAPS):
        return
    delimiter = next((each for each in _DELIMITERS if each in text), None)
    if delimiter is None:
        yield from _by_place(rows, {frame.width} if frame.width else set(stated.size or ()))
        yield from _run_together(written)
    elif all(len(field.strip()) < 2 for line in written for field in line.split(delimiter)):
        yield from _delimited(rows, delimiter)
    elif delimiter in "|\t":
        yield from _run_together(written)


def row_lengths(frame: Frame) -> list[int]:
    """For telling why there is no table."""
    return [len(cells) for line in frame.lines if (cells := line.translate(NO_GAPS))]


def _unfenced(frame: Frame, is_listed: bool) -> _Rows:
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
    return _Rows(lines, column, left and right, is_listed, frame.has_row_labels)


def _delimited(found: _Rows, delimiter: str) -> Iterator[Table]:
    lines = [line for line in found.lines if line.strip(" ") or found.is_each_a_row]
    rows = ["".join(field.strip() or EMPTY for field in line.split(delimiter)) for line in lines]
    has_empty_cell = any(EMPTY in row.strip() for row in rows)
    has_empty_row = found.is_each_a_row and not all(map(str.strip, rows))
    if len(set(map(len, rows))) > 1 and not (has_empty_cell or has_empty_row):
        # Only some rows end in a delimiter.
        rows = [row.rstrip() for row in rows if row.strip()]
        if len(set(map(len, rows))) > 1:
            return
    core, around = _trimmed(rows)
    # Empty cells at an edge may be a spreadsheet's, and not the board's.
    is_bounded = [found.is_fenced or found.is_listed] * 2 + [found.is_each_a_row] * 2
    margins = [[_Margin(n), _Margin(0, doubt)] for n, doubt in zip(around, is_bounded, strict=True)]
    yield from _with_margins(core, margins, is_ruled=True)


def _run_together(lines: list[str]) -> Iterator[Table]:
    """Spaces and bars between cells say nothing, if every row has them in the same places."""
    groups = [line.replace("|", " ").split() for line in lines]
    if len({tuple(map(len, each)) for each in groups}) == 1:
        rows = tuple("".join(each) for each in groups)
        yield Table(rows, doubt=_RUN_TOGETHER)
        edge = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
        if set(edge) == {_WALL} and min(len(rows), len(rows[0])) > 2:
            yield Table(tuple(row[1:-1] for row in rows[1:-1]), ("without its border",), doubt=3)


def _by_place(found: _Rows, widths: set[int]) -> Iterator[Table]:
    """Where a space is a cell, the marks stand in columns that are evenly far apart."""
    places = {mark.start() for line in set(found.lines) for mark in _MARK.finditer(line)}
    first, last = min(places), max(places)
    widest = gcd(*(place - first for place in places)) or 1
    # With few marks and no numbers, they may all be two cells apart by chance.
    is_sparse = found.is_fenced and not any(map(str.isdigit, set("".join(found.lines))))
    for pitch in {widest, *(n for n in (1, 2, 3) if is_sparse and widest % n == 0)}:
        core, (_, _, above, below) = _trimmed(
            [line[first : last + 1 : pitch] for line in found.lines]
        )
        sides = _beside(found, first, last, pitch)
        if widths:
            lefts = {left for left, _ in sides}
            sides = [
                (n, _Margin(width - len(core[0]) - n.cells)) for n in lefts for width in widths
            ]
        if EMPTY not in "".join(core) and _ends_in_line_breaks(found, last):
            sides = [(left, right._replace(doubt=_RUN_TOGETHER)) for left, right in sides]
        edges = found.lines[:above], found.lines[len(found.lines) - below :]
        ends = [_beyond(found, edge, last) for edge in edges]
        for left, right in sorted(set(sides)):
            if right.cells >= 0:
                padded = _with_margins(core, [[left], [right], *ends], found.is_fenced)
                yield from (table for table in padded if EMPTY in "".join(table.rows))


def _ends_in_line_breaks(found: _Rows, last: int) -> bool:
    """In Markdown, two spaces at the end of a line only keep the next one apart."""
    return not found.is_fenced and {len(line) for line in found.lines if line} == {last + 3}


def _beside(found: _Rows, first: int, last: int, pitch: int) -> list[tuple[_Margin, _Margin]]:
    """The ways to take the spaces left and right of the marks: as cells, or as nothing."""
    lengths = {len(line) for line in found.lines if line.strip() or found.is_each_a_row}
    left = first // pitch
    right = (min(lengths) - last - 1) // pitch if len(lengths) == 1 else 0
    if found.is_fenced:
        # A bar may be set off from the cells by one space.
        gaps = range(1 + (pitch == 1 and not found.is_listed and min(left, right) > 0))
        return [(_Margin(left - gap), _Margin(right - gap)) for gap in gaps]
    lefts = [_Margin(left), _Margin(0)]
    if found.first_column is not None and first >= found.first_column:
        cells, off = divmod(first - found.first_column, pitch)
        lefts = lefts if off else [_Margin(cells), _Margin(left, 1), _Margin(0, 1)]
    # Spaces that end every line at one column were printed on purpose.
    return list(product(lefts, [_Margin(right), _Margin(0, not found.has_row_labels)]))


def _beyond(found: _Rows, empty_lines: list[str], last: int) -> list[_Margin]:
    """The ways to take the empty lines at one end."""
    if found.is_each_a_row:
        return [_Margin(len(empty_lines))]
    if printed := sum(len(line) > last for line in empty_lines):
        return [_Margin(printed), _Margin(len(empty_lines), 1), _Margin(0, 1)]
    # The outermost may only set the board off from a title.
    return [_Margin(len(empty_lines)), _Margin(max(len(empty_lines) - 1, 0)), _Margin(0)]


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
        places = ("on the left", "on the right", "above", "below")
        edges = [f"{n} {place}" for (n, _), place in zip(sides, places, strict=True) if n]
        notes = (f"with an empty margin of {' and '.join(edges)}",) if edges else ()
        doubt = max(side.doubt for side in sides)
        yield Table(tuple(rows), notes, doubt, is_ruled)
