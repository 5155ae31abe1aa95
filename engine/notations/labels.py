"""Peels row and column labels off any side of a board.

Labels are a whole edge that counts up or down. Such an edge can never be a board's own numbers:
the cells at its ends have too few neighbours to differ as they would have to.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from string import ascii_lowercase, digits
from typing import NamedTuple

from ..dealing import MAX_WIDTH

_SEPARATORS = " \t|,;"
_HEADER_FIELD = re.compile(r"[^ \t|,;:]+")
_PLACES = {"top": "above", "bottom": "below", "left": "on the left", "right": "on the right"}
_LONGEST_CORNER = 7
_AFTER_LABEL = re.compile(r"(?:[:)>]|\.(?=[ \t|]|$))")
_DELIMITER = re.compile(r" *[\t,;]")
# Labels that touch their cells are unusual, so a short run of them is taken for cells.
_FEWEST_TOUCHING = 4
# It takes one more to be sure of labels that are only below, or only on the right.
_FEWEST_SURE, _FEWEST_SURE_TOUCHING = 3, 5


@dataclass(frozen=True, slots=True)
class Frame:
    """A board's rows, with some choice of labels peeled off."""

    lines: list[str]
    # The number of column labels, and where in a line the first of them stands.
    width: int | None = None
    first_column: int | None = None
    # The sides that labels were taken from.
    sides: frozenset[str] = frozenset()
    # Whether the labels are too orderly to be cells that someone mistyped.
    is_sure: bool = False
    # The sides at which the column labels have a mark in the corner, as a row would.
    corners: frozenset[str] = frozenset()

    @property
    def has_row_labels(self) -> bool:
        return bool(self.sides & {"left", "right"})

    @property
    def notes(self) -> tuple[str, ...]:
        places = [place for side, place in _PLACES.items() if side in self.sides]
        return (f"without the labels {' and '.join(places)}",) if places else ()


class _Header(NamedTuple):
    lines: int
    width: int
    first_column: int | None
    corners: frozenset[str]
    is_spaced: bool


def frames(lines: list[str]) -> Iterator[Frame]:
    """Each way to peel the lines, the most peeled first."""
    written = [index for index, line in enumerate(lines) if line.strip(_SEPARATORS)]
    tops = _headers([lines[index] for index in written[:2]])
    bottoms = _headers([lines[index] for index in written[:-3:-1]])
    for top, bottom in product([*tops, None], [*bottoms, None]):
        header = top or bottom
        if top and bottom and top.width != bottom.width:
            continue
        start = written[top.lines - 1] + 1 if top else 0
        end = written[-bottom.lines] if bottom else len(lines)
        frame = Frame(lines[start:end])
        if header:
            fewest = _FEWEST_SURE if header.is_spaced else _FEWEST_SURE_TOUCHING
            frame = replace(
                frame,
                width=header.width,
                first_column=header.first_column,
                sides=_those(top=top, bottom=bottom),
                is_sure=header.width >= fewest + (not top),
                corners=header.corners | (bottom or header).corners,
            )
        for left in filter(None, [_peel(frame, from_right=False), frame]):
            for peeled in filter(None, [_peel(left, from_right=True), left]):
                if peeled.corners <= peeled.sides:
                    yield peeled


def _those(**sides: object) -> frozenset[str]:
    return frozenset(side for side, is_meant in sides.items() if is_meant)


def is_header(line: str) -> bool:
    return bool(_headers([line]))


@cache
def _series(length: int) -> list[tuple[str, ...]]:
    """Every way to label that many rows or columns."""
    letters = [*ascii_lowercase, *map("".join, product("ab", ascii_lowercase))]
    found = [letters[:length], (ascii_lowercase * 3)[:length]]
    for first in (0, 1):
        numbers = range(first, first + length)
        found += ([str(n) for n in numbers], [f"{n:02}" for n in numbers])
        found += ([str(n % 10) for n in numbers], (digits + ascii_lowercase * 2)[first:][:length])
    both_ways = (tuple(each)[::step] for step in (1, -1) for each in found)
    return [each for each in dict.fromkeys(both_ways) if len(each) == length]


@cache
def _header_widths() -> dict[str, set[int]]:
    found: defaultdict[str, set[int]] = defaultdict(set)
    for width in range(2, MAX_WIDTH + 1):
        for series in _series(width):
            found["".join(series)].add(width)
    return dict(found)


@cache
def _lines_of_tens() -> dict[str, set[str]]:
    """For a header of units, the ways to write its tens: all, all but zeros, or each once."""
    found: defaultdict[str, set[str]] = defaultdict(set)
    for first, last, step in product((0, 1), range(10, MAX_WIDTH + 1), (1, -1)):
        numbers = range(first, last + 1)[::step]
        tens = "".join(str(n // 10) for n in numbers)
        once = "".join(dict.fromkeys(tens))
        units = "".join(str(n % 10) for n in numbers)
        found[units] |= {tens, tens.replace("0", ""), once, once.replace("0", "")}
    return dict(found)


def _headers(lines: list[str]) -> list[_Header]:
    """The ways to find column labels in the outermost line, or stacked in the outermost two."""
    found: list[_Header] = []
    for index, line in enumerate(lines):
        fields = _HEADER_FIELD.findall(line, 0, 20 * MAX_WIDTH)
        if not fields:
            continue
        other = "".join(_HEADER_FIELD.findall(lines[1 - index])) if len(lines) > 1 else None
        whole = "".join(fields).lower()
        # A corner holds a word of its own, or in a line with no spaces one character.
        before, after = (len(fields[0]), len(fields[-1])) if len(fields) > 1 else (1, 1)
        for start, cut in product((0, before), (0, after)):
            labels = whole[start : len(whole) - cut]
            if max(start, cut) > _LONGEST_CORNER:
                continue
            column = None if start else line.index(fields[0])
            corners = _those(left=start, right=cut)
            is_spaced = len(fields) - len(corners) > 1
            # The less it looks like a header, the longer it must be.
            for width in sorted(_header_widths().get(labels, ())):
                if width >= 2 + (not is_spaced) + bool(corners):
                    header = _Header(1, width, column, corners, is_spaced)
                    if other in _lines_of_tens().get(labels, ()):
                        found.append(header._replace(lines=2))
                    if index == 0:
                        found.append(header)
    return found


def _peel(frame: Frame, from_right: bool) -> Frame | None:
    """The frame without the labels on that side, if it has any."""
    step = -1 if from_right else 1
    lines = [line[::step] for line in frame.lines if line.strip(_SEPARATORS)]
    if len(lines) < (1 if frame.is_sure else 2) or len(lines) > MAX_WIDTH:
        return None
    starts = [len(line) - len(line.lstrip(_SEPARATORS)) for line in lines]
    for series in _series(len(lines)):
        ends = [start + len(label) for start, label in zip(starts, series, strict=True)]
        places = zip(lines, starts, ends, series, strict=True)
        if any(line[start:end].lower() != label[::step] for line, start, end, label in places):
            continue
        # On the left they stand in a column. The first marks of ragged rows do not.
        if not from_right and len(set(starts)) > 1 and len(set(ends)) > 1:
            continue
        stops = [_AFTER_LABEL.match(line, end) for line, end in zip(lines, ends, strict=True)]
        has_stops = all(stops) and not from_right
        rests = [line[end + has_stops :] for line, end in zip(lines, ends, strict=True)]
        is_apart = has_stops or all(rest[:1] in _SEPARATORS for rest in rests)
        if is_apart or len(lines) >= _FEWEST_TOUCHING - (frame.width is not None):
            fewest = _FEWEST_SURE if is_apart else _FEWEST_SURE_TOUCHING
            rows, cut = _aligned(lines, rests, is_apart)
            column = frame.first_column and frame.first_column - cut * (not from_right)
            is_sure = frame.is_sure or len(lines) >= fewest + from_right
            sides = frame.sides | _those(left=not from_right, right=from_right)
            rows = [row[::step] for row in rows]
            return replace(frame, lines=rows, first_column=column, sides=sides, is_sure=is_sure)
    return None


def _aligned(lines: list[str], rests: list[str], is_apart: bool) -> tuple[list[str], int]:
    """What follows each label and its gap, with the cells still lined up, and how much was cut."""
    delimiters = [_DELIMITER.match(rest) for rest in rests]
    if any(delimiters):
        pairs = zip(rests, delimiters, strict=True)
        return [rest[found.end() :] if found else rest for rest, found in pairs], 0
    ends = [len(line) - len(rest) for line, rest in zip(lines, rests, strict=True)]
    cut = max(ends) + is_apart
    rows = [rest.rjust(len(line)) for line, rest in zip(lines, rests, strict=True)]
    if is_apart and _is_pushed_along(rows, rests, max(ends)):
        cut, rows = min(ends) + 1, [" " * min(ends) + rest for rest in rests]
    cut = min([cut, *(len(row) - len(row.lstrip(" ")) for row in rows if row.strip())])
    return [row[cut:] for row in rows], cut


def _is_pushed_along(rows: list[str], rests: list[str], label_end: int) -> bool:
    """Whether the labels are not padded, so that row 10 starts further right than row 9."""
    if any(row[: label_end + 1].strip(" |") for row in rows):
        return True
    return _is_in_alternate_columns(rests) and not _is_in_alternate_columns(rows)


def _is_in_alternate_columns(rows: list[str]) -> bool:
    return not all(any(row[first::2].strip() for row in rows) for first in (0, 1))
