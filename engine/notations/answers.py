"""Puts what a search found into words: the board, the choice of boards, or why there is none."""

import re
from collections import Counter
from dataclasses import replace

from ..dealing import MAX_HEIGHT, MAX_WIDTH
from ..pasted import invalid, name_of
from ..refusal import Refused
from .choosing import Candidate, Cut, Search
from .kinds import Layouts, Positions
from .marks import EMPTY
from .meanings import Meanings, Sheet
from .readings import Mark, Meaning, ReadBoard, Reading

MOST_CHOICES = 4
_FEWEST_REPEATED_ROWS = 3
_EMPTY_LINES = re.compile(r"\n(?:\r?\n)+")

_AS = {
    Meaning.MINE: "a mine",
    Meaning.SAFE: "safe",
    Meaning.HIDDEN: "hidden",
    Meaning.FLAG: "a flag",
    Meaning.BLANK: "a blank",
    Meaning.NUMBER: "a number",
}


def read_table(text: str, kind: Layouts | Positions, told: Meanings) -> Reading:
    search = Search(text, kind, told)
    found: dict[tuple[str, ...], Candidate] = {}
    try:
        readings = search.readings()
    except Refused as refused:
        return Reading(refused.refusal)
    for each in readings:
        found.setdefault(_rows(each, kind), each)
    if not found:
        return _refusal(search, kind, told)

    candidates = list(found.values())[:MOST_CHOICES]
    boards = tuple(_board(each, kind) for each in candidates)
    marks = _marks(candidates[0].cut.sheet, [each.tried.meanings for each in candidates])
    if len(boards) == 1 and isinstance(kind, Layouts) and not candidates[0].cut.stated.size:
        boards = (*_written_twice(text, boards[0]), *boards)
    if len(boards) == 1:
        is_hearsay = search.plain is not None and not candidates[0].cut.stated.is_bare
        return Reading(replace(boards[0], is_total_hearsay=is_hearsay), marks=marks)
    first, second = (board.description for board in boards[:2])
    refused = invalid(
        f"This can be read as {first}; or as {second}{'; or in other ways' * (len(found) > 2)}."
        " Pick one, or give its size on a first line and say what each mark means."
    )
    return Reading(refused.refusal, boards, marks)


def _written_twice(text: str, board: ReadBoard) -> list[ReadBoard]:
    """The upper half, if the text is a board and then the same again, as a solution is printed."""
    half = board.rows[: board.height // 2]
    if len(half) < _FEWEST_REPEATED_ROWS or board.rows != half * 2:
        return []
    blocks = [len(block.splitlines()) for block in _EMPTY_LINES.split(text.strip())]
    if sum(lines >= len(half) for lines in blocks) != 2:
        return []
    return [replace(board, rows=half, description=f"{board.width} by {len(half)}, written twice")]


def _rows(candidate: Candidate, kind: Layouts | Positions) -> tuple[str, ...]:
    drawn = {ord(mark): kind.draw(mark, means) for mark, means in candidate.tried.meanings.items()}
    return tuple(row.translate(drawn) for row in candidate.cut.sheet.table.rows)


def _board(candidate: Candidate, kind: Layouts | Positions) -> ReadBoard:
    sheet, stated = candidate.cut.sheet, candidate.cut.stated
    unusual = [
        f"{_quoted(sheet, mark)} as {_AS[means]}"
        for mark, means in candidate.tried.meanings.items()
        if mark not in kind.own or kind.draw(mark, means) != kind.draw(mark, kind.own[mark])
    ]
    parts = ["{} by {}".format(*sheet.table.size), *sheet.table.notes]
    parts += [f"with {' and '.join(unusual)}"] if unusual else []
    return ReadBoard(_rows(candidate, kind), stated.mines, ", ".join(parts), stated.opening)


def _quoted(sheet: Sheet, mark: str) -> str:
    spelt = sheet.spelling[mark]
    return "a space" if mark == EMPTY else name_of(spelt) if len(spelt) == 1 else f'"{spelt}"'


def _marks(sheet: Sheet, readings: list[Meanings]) -> tuple[Mark, ...]:
    def agreed(mark: str) -> Meaning | None:
        meanings = {each[mark] for each in readings if mark in each}
        return meanings.pop() if len(meanings) == 1 else None

    return tuple(Mark(sheet.spelling[mark], agreed(mark), n) for mark, n in sheet.counts())


def _refusal(search: Search, kind: Layouts | Positions, told: Meanings) -> Reading:
    cuts = sorted(search.cuts, key=_oddness) or ([search.plain.cut] if search.plain else [])
    if not cuts:
        return Reading(_no_table(search).refusal)
    cut = next((each for each in cuts if each.fits), cuts[0])
    sheet = cut.sheet
    certain: dict[str, Meaning] = {}
    for mark, spelt in sheet.spelling.items():
        options = (told[spelt],) if spelt in told else kind.options(sheet, mark)
        if len(options) == 1 or kind.own.get(mark) in options:
            certain[mark] = options[0] if len(options) == 1 else kind.own[mark]
    reading = Reading(_why_not(search, cut, certain).refusal)
    return replace(reading, marks=_marks(sheet, [certain]))


def _oddness(cut: Cut) -> tuple[int, int]:
    """A mark that stands for nothing, such as a label's, makes a table the less likely."""
    return len(cut.sheet.names), -len(cut.sheet.table.notes)


def _why_not(search: Search, cut: Cut, certain: Meanings) -> Refused:
    sheet, (width, height) = cut.sheet, cut.sheet.table.size
    if cut.stated.size and not cut.fits:
        size = "{} by {}".format(*cut.stated.size)
        return invalid(f"The text says that the board is {size}, but it is {width} by {height}.")
    if search.plain_refusal and search.looks_plain:
        return search.plain_refusal
    if search.disagreeing:
        nearest = min(search.disagreeing, key=lambda each: each.tried.wrong.bit_count())
        x, y = next(nearest.cut.sheet.grid.points(nearest.tried.wrong))
        mark = _quoted(nearest.cut.sheet, nearest.cut.sheet.table.rows[y][x])
        return invalid(
            f"In row {y + 1}, column {x + 1}, {mark} does not agree with the mines beside it."
            " Mend it, or say what each mark means."
        )
    unknown = [mark for mark, _ in sheet.counts() if mark not in certain][-3:]
    if not unknown:
        return invalid("These marks do not make a board together. Say what each one means.")
    which = " or ".join(_quoted(sheet, mark) for mark in unknown)
    return invalid(f"The numbers do not show what {which} means. Say what it stands for.")


def _no_table(search: Search) -> Refused:
    lengths = search.row_lengths
    if lengths and not search.looks_plain:
        usual = Counter(lengths).most_common(1)[0][0]
        for row, length in enumerate(lengths, start=1):
            if length != usual:
                return invalid(
                    f"Row {row} has {length:,} marks, but row {lengths.index(usual) + 1} has"
                    f" {usual:,}. Every row must be the same length."
                )
        if usual > MAX_WIDTH or len(lengths) > MAX_HEIGHT:
            return invalid(
                f"This board is {usual:,} by {len(lengths)}, but a board is at most {MAX_WIDTH} by"
                f" {MAX_HEIGHT}."
            )
    return search.plain_refusal or invalid("There is no board here.")
