"""Parts a board's lines from the words and rules around them, and notes what the words state."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ..grid import Point
from ..pasted import count_titles
from .cleaning import BOX_RULE
from .labels import is_header
from .marks import LETTERS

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
_WORD = re.compile(r"[^\W\d_]{3,}")
_PADDING = dict.fromkeys(map(ord, " \t|,;"))
_RULE_MARKS = frozenset("-_=+:~" + BOX_RULE)


@dataclass(frozen=True, slots=True)
class Stated:
    # In either order, since some programs give the rows first.
    size: tuple[int, int] | None = None
    mines: int | None = None
    opening: Point | None = None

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
        if mines := _MINES.search(_COUNTER.sub("", title)):
            stated = replace(stated, mines=int(mines[1] or mines[2]))
        if start := _OPENING.search(title):
            stated = replace(stated, opening=(int(start[2]) - 1, int(start[1]) - 1))
    return stated


def bodies(lines: list[str]) -> Iterator[Body]:
    """There are several if a line may be a row, or else a size or a rule."""
    wordless = [line for line in lines if not _has_words(line) and not _is_rule(line)]
    marks = set("".join(line for line in wordless if not _is_size(line))) | set(".*")
    above = _count_around(lines, marks)
    end = len(lines) - _count_around(lines[above:][::-1], marks)
    titles, lines = lines[:above] + lines[end:], lines[above:end]

    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    if lines and _is_size(lines[first]):
        rest = lines[first + 1 :]
        yield from _without_rules(
            Body(rest, stated_in([*titles, lines[first]]), ("without its first line",))
        )
        if not set(lines[first].translate(_PADDING)) <= marks | set("0123456789"):
            return
    yield from _without_rules(Body(lines, stated_in(titles)))


def _count_around(lines: list[str], marks: set[str]) -> int:
    """How many lines there are up to the last title."""
    written = [(index, line) for index, line in enumerate(lines) if line.translate(_PADDING)]
    written = [(index, line) for index, line in written if not _is_rule(line)]
    if written and _is_size(written[0][1]):
        written = written[1:]
    if not written or not _has_words(written[0][1]):
        return 0
    titles = count_titles([line for _, line in written], marks)
    return written[titles - 1][0] + 1 if titles else 0


def _has_words(line: str) -> bool:
    words = "".join(_WORD.findall(line))
    return len(set(words) - LETTERS) > 1 and not is_header(line)


def _is_size(line: str) -> bool:
    return bool(_SIZE.fullmatch(line.strip()) or _BARE_SIZE.fullmatch(line.strip()))


def _is_rule(line: str) -> bool:
    marks = set(line.translate(_PADDING))
    return bool(marks) and marks <= _RULE_MARKS


def _without_rules(body: Body) -> Iterator[Body]:
    """A line of dashes is a border, unless it is as long as a row: dashes can be cells."""
    lines = body.lines
    ruled = {index for index, line in enumerate(lines) if _is_rule(line)}
    others = [line for index, line in enumerate(lines) if index not in ruled and line.strip()]
    rows = [line for line in others if not is_header(line)] or others
    if not rows:
        yield body
        return
    in_use = set("".join(rows))
    usual = Counter(len(row.translate(_PADDING)) for row in rows).most_common(1)[0][0]
    longest = max(len(row.rstrip()) for row in rows)
    run_together = any("--" in row or "__" in row for row in rows)

    rules: set[int] = set()
    doubtful: set[int] = set()
    for index in ruled:
        cells = lines[index].translate(_PADDING)
        is_used = set(cells) <= in_use
        is_spaced = len(cells) < len(lines[index].strip(" |"))
        as_long = len(lines[index].rstrip()) == longest and (run_together or is_spaced)
        if BOX_RULE in cells or ":" in cells or not (len(cells) == usual or (is_used and as_long)):
            rules.add(index)
        elif not is_used:
            (doubtful if len(set(cells)) == 1 else rules).add(index)
    if not rules:
        doubtful |= {index for index in ruled & {0, 1, len(lines) - 1} if "|" in lines[index]}
    # A Markdown table must have a heading, so people leave it empty.
    if 1 in rules and "|" in lines[0] and not lines[0].translate(_PADDING):
        has_empty_cells = any(re.search(r"\| *\|", row) for row in rows[1:])
        (doubtful if has_empty_cells else rules).add(0)

    def without(dropped: set[int], *notes: str) -> Body:
        kept = [line for index, line in enumerate(lines) if index not in dropped]
        return Body(kept, body.stated, body.notes + notes)

    if doubtful:
        yield without(rules | doubtful, "without its border")
    yield without(rules)
