"""Parts a board's lines from the words around them, and notes what the words state."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from string import digits

from ..grid import Point
from ..pasted import count_titles
from .borders import NO_GAPS, is_rule, without_borders
from .labels import is_header
from .marks import LETTERS, has_words

_SIZE = re.compile(
    r"(?<![\w.])([1-9][0-9]?) ?(?:[x\u00d7]|by) ?([1-9][0-9]?)(?: ?[x\u00d7/] ?([0-9]{1,4}))?\b",
    re.IGNORECASE,
)
_BARE_SIZE = re.compile(r"([1-9][0-9]?)[ \t,;]{1,3}([1-9][0-9]?)(?:[ \t,;]{1,3}([0-9]{1,4}))?")
_MINES = re.compile(
    r"\b(?:mines|bombs)\"? ?[:=] {0,3}([0-9]{1,4})\b(?! ?(?:/|left|remain))"
    r"|(?<![\w/:.-])([0-9]{1,4}) (?:mines?|bombs?)\b(?! ?(?:[:=]|left|remain|to go|found|flagged))",
    re.IGNORECASE,
)
_COUNTER = re.compile("(?:remaining|left|unflagged|flagged|found) (?:mines|bombs)", re.IGNORECASE)
_OPENING = re.compile(r"start at row ([0-9]{1,3}),? column ([0-9]{1,3})\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Stated:
    # In either order, since some programs give the rows first.
    size: tuple[int, int] | None = None
    mines: int | None = None
    opening: Point | None = None
    # Whether a size stood on a line of its own. One among words may tell of some other board.
    is_bare: bool = False

    def fits(self, width: int, height: int) -> bool:
        return self.size in (None, (width, height), (height, width))


@dataclass(frozen=True, slots=True)
class Body:
    """The lines of a board and its labels. The empty ones are kept, as they may be blanks."""

    lines: list[str]
    stated: Stated
    notes: tuple[str, ...] = ()


def stated_in(titles: Iterable[str]) -> Stated:
    stated = Stated()
    for title in titles:
        if size := _SIZE.search(title) or _BARE_SIZE.fullmatch(title.strip()):
            mines = int(size[3]) if size[3] else stated.mines
            stated = replace(stated, size=(int(size[1]), int(size[2])), mines=mines)
            stated = replace(stated, is_bare=_is_size(title))
        if mines := _MINES.search(_COUNTER.sub("", title)):
            stated = replace(stated, mines=int(mines[1] or mines[2]))
        if start := _OPENING.search(title):
            stated = replace(stated, opening=(int(start[2]) - 1, int(start[1]) - 1))
    return stated


def bodies(lines: list[str], is_listed: bool) -> Iterator[Body]:
    """There are several if a line may be a row, or else a size or a border."""
    wordless = [line for line in lines if line.strip() and not (_has_words(line) or is_rule(line))]
    is_sized = bool(wordless and _SIZE.fullmatch(wordless[0].strip()))
    marks = set("".join(wordless[is_sized:])) | set(".*")
    # Any other letters are labels, which say nothing of what a title may hold.
    marks = {mark for mark in marks if mark in LETTERS or not mark.isalpha()}
    above = _count_around(lines, marks)
    end = len(lines) - _count_around(lines[above:][::-1], marks)
    titles, lines = lines[:above] + lines[end:], lines[above:end]

    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    found = [Body(lines, stated_in(titles))]
    if lines and _is_size(lines[first]):
        sized = Body(lines[first + 1 :], stated_in([*titles, lines[first]]))
        could_be_a_row = set(lines[first].translate(NO_GAPS)) <= marks | set(digits)
        found = [sized, *found] if could_be_a_row else [sized]
    for body in found:
        for kept, notes in [(body.lines, ())] if is_listed else without_borders(body.lines):
            yield Body(kept, body.stated, notes)


def _count_around(lines: list[str], marks: set[str]) -> int:
    """How many lines there are up to the last title."""
    written = [(index, line) for index, line in enumerate(lines) if line.translate(NO_GAPS)]
    written = [(index, line) for index, line in written if not is_rule(line)]
    if written and _is_size(written[0][1]):
        written = written[1:]
    if not written or not _has_words(written[0][1]):
        return 0
    # The digits of a size or a total are no sign of a row.
    lines = ["board" if _has_words(line) and _states(line) else line for _, line in written]
    titles = written[: count_titles(lines, marks)]
    return max((index + 1 for index, line in titles if _has_words(line)), default=0)


def _states(line: str) -> bool:
    return stated_in([line]) != Stated()


def _has_words(line: str) -> bool:
    return has_words(line) and not is_header(line)


def _is_size(line: str) -> bool:
    return bool(_SIZE.fullmatch(line.strip()) or _BARE_SIZE.fullmatch(line.strip()))
