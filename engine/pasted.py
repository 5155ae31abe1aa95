"""Finds a grid in our own notation in pasted text. `notations/` reads other people's."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice

from .dealing import MAX_HEIGHT, MAX_WIDTH
from .refusal import RefusalCode, Refused

MAX_CHARACTERS = 20_000
_MAX_TITLE_LINES = 5

_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
# Spaces and separators, a spreadsheet's quotes, the byte-order mark and its invisible kin.
_NOT_PADDING = re.compile('[^\\s,;"\ufeff\u200b-\u200f\u2060]')
_PADDING = re.compile(r"[\s,;|]+")
_CODE_FENCE = re.compile(r"\s*```\w*\s*")
_SEPARATOR = re.compile("[,;]")
_EMPTY_CELL = re.compile(r'[,;][\s"]*[,;]|\t[ "]*\t')
_SIZE = re.compile(r"\W*(\d{1,2})[\sxX\u00d7,;]+(\d{1,2})(?:[\sxX/,;]+\d{1,4})?\W*")
_LOWER_CASE_WORD = re.compile("[a-z]+")
_FIELD = re.compile(r'[^\s,;"]+')
_FULL_WIDTH_TO_ASCII = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_DATE = re.compile(r"\d{1,4}(?:[-/:]\d{1,4})+")
_WORD = re.compile(r"[^\W\d_]{2,}")
# Words from a capital letter on, then perhaps a number or an ellipsis, perhaps between stars.
_HEADING = re.compile(
    r"(?P<stars>\*{0,3}) ?(?P<words>[A-Z][a-z]+(?: [A-Za-z]+)*)"
    r"(?: (?P<number>\d{1,4})|\.{1,3}|[\u2026!?:])? ?(?P=stars)"
)
# Any other lower-case word that is just as long as a row may be a row in the wrong alphabet.
_COMMON_TITLES = frozenset(
    {"board", "easy", "expert", "game", "hard", "layout", "level", "map", "puzzle", "test"}
)


@dataclass(frozen=True, slots=True)
class Alphabet:
    # What each character that may be typed stands for.
    meanings: Mapping[str, str]
    advice: str


@dataclass(frozen=True, slots=True)
class _Line:
    number: int
    text: str
    # The characters that are not padding, and the column of each, from 1.
    marks: str
    columns: list[int]


def read_grid(text: str, alphabet: Alphabet) -> list[str]:
    """Rows of equal length, in the alphabet's own characters. Raises INVALID_INPUT."""
    return read_titled_grid(text, alphabet)[1]


def read_titled_grid(text: str, alphabet: Alphabet) -> tuple[list[str], list[str]]:
    """The title lines that `read_grid` passes over, and its rows."""
    if len(text) > MAX_CHARACTERS:
        raise invalid(
            f"That is over {MAX_CHARACTERS:,} characters, too long for a board of at most"
            f" {MAX_WIDTH} by {MAX_HEIGHT}."
        )
    # One line past the limit is enough to refuse the rest unread.
    found = list(islice(_lines(text), _MAX_TITLE_LINES + MAX_HEIGHT + 1))
    lines = _without_titles(found, alphabet)
    if not lines:
        raise invalid(f"There is no board here. Write one line for each row. {alphabet.advice}")
    tabbed = any(_is_split_by_tabs(line) for line in lines)
    for line in lines:
        _check_cells(line, alphabet, _title_advice(line, lines))
        _check_left_edge(line, alphabet, lines[0], tabbed)
        _check_separators(line, alphabet)
    _check_shape(lines)
    rows = ["".join(alphabet.meanings[mark] for mark in line.marks) for line in lines]
    return [title.text for title in found[: len(found) - len(lines)]], rows


def count_titles(lines: list[str], marks: set[str]) -> int:
    """How many of these lines, none of them empty, are titles above rows made of `marks`."""
    cells = (_PADDING.sub("", line) for line in lines)
    found = [_Line(0, line, each, []) for line, each in zip(lines, cells, strict=True)]
    return len(found) - len(_without_titles(found, Alphabet(dict.fromkeys(marks, ""), "")))


def invalid(message: str) -> Refused:
    return Refused(RefusalCode.INVALID_INPUT, message)


def _lines(text: str) -> Iterator[_Line]:
    for number, raw in enumerate(_LINE_END.split(text), start=1):
        if not raw:
            continue
        line = raw.lstrip("\ufeff").translate(_FULL_WIDTH_TO_ASCII)
        # Word processors turn three dots into an ellipsis.
        found = [
            (mark, match.end())
            for match in _NOT_PADDING.finditer(line)
            for mark in match[0].replace("\u2026", "...")
        ]
        if found and not _CODE_FENCE.fullmatch(line):
            marks = "".join(mark for mark, _ in found)
            yield _Line(number, line, marks, [column for _, column in found])


def _without_titles(lines: list[_Line], alphabet: Alphabet) -> list[_Line]:
    for _ in range(_MAX_TITLE_LINES):
        if len(lines) < 2 or not _is_title(lines[0], lines[1:], alphabet):
            break
        lines = lines[1:]
    return lines


def _is_title(line: _Line, below: list[_Line], alphabet: Alphabet) -> bool:
    """In doubt it is a row: a refused title costs a moment, a dropped row changes the board."""
    rows = [row for row in below if set(row.marks) <= alphabet.meanings.keys()]
    if not rows:
        return _has_word(line, alphabet)
    width, length = _usual_width(rows), len(line.marks)
    in_use = {".", "*"}.union(*(row.marks for row in rows))

    size = _SIZE.fullmatch(line.text)
    if size and sorted(map(int, size.groups())) == sorted((width, len(rows))):
        return not set(line.marks) <= in_use or abs(length - width) > 1
    if set(line.marks) <= alphabet.meanings.keys():
        return False
    if _is_heading(line, alphabet, in_use, width):
        return True

    cell_like = [mark in in_use for mark in line.marks]
    if not _has_word(line, alphabet):
        return length != width and 2 * sum(cell_like) < length
    # Half is enough in a line that is just as long as a row.
    mistyped = abs(length - width) <= 2 and 2 * sum(cell_like) + (length == width) > length
    holds_a_row = sum(mark in in_use for mark in _DATE.sub("", line.text)) >= max(3, width - 1)
    gibberish = length == width and _LOWER_CASE_WORD.fullmatch(line.text.strip())
    return not (mistyped or holds_a_row or gibberish)


def _is_heading(line: _Line, alphabet: Alphabet, in_use: set[str], width: int) -> bool:
    """Plain words, in which any characters that could be cells are there by chance."""
    text = line.text.strip()
    if text in _COMMON_TITLES:
        return True
    if not (heading := _HEADING.fullmatch(text)):
        return False
    words, number = heading["words"].split(), heading["number"] or ""
    letters = "".join(words)
    # "Row 101" and "Top xoo" may each be a row with a label.
    labels_a_row = (len(number) == width and set(number) <= in_use) or any(
        set(word) <= alphabet.meanings.keys() for word in words
    )
    mostly_foreign = 2 * sum(letter not in in_use for letter in letters) > len(letters)
    is_wordy = len(letters) > 3 and len(set(letters) - alphabet.meanings.keys()) > 1
    return is_wordy and mostly_foreign and not labels_a_row


def _title_advice(line: _Line, lines: list[_Line]) -> str:
    could_be_one = line is lines[0] and len(lines) > 1
    return f" If line {line.number} is a title, remove it." if could_be_one else ""


def _has_word(line: _Line, alphabet: Alphabet) -> bool:
    return any(len(set(word) - alphabet.meanings.keys()) > 1 for word in _WORD.findall(line.text))


def _check_cells(line: _Line, alphabet: Alphabet, title_advice: str) -> None:
    for mark, column in zip(line.marks, line.columns, strict=True):
        if mark not in alphabet.meanings:
            raise invalid(
                f"Line {line.number}, column {column}: {name_of(mark)} is not a cell."
                f" {alphabet.advice}{title_advice}"
            )


def _check_separators(line: _Line, alphabet: Alphabet) -> None:
    """An empty field, or one with a value such as 1.0, would slide the rest of its row along."""
    if gap := _EMPTY_CELL.search(line.text, line.columns[0], line.columns[-1]):
        raise invalid(f"Line {line.number}, column {gap.end()}: a cell is empty. {alphabet.advice}")
    fields = list(_FIELD.finditer(line.text, line.columns[0] - 1, line.columns[-1]))
    separated = _SEPARATOR.search(line.text, line.columns[0], line.columns[-1])
    if separated and any(len(field[0]) == 1 for field in fields):
        for field in fields:
            if len(field[0]) > 1:
                raise invalid(
                    f"Line {line.number}, column {field.start() + 1}: a cell must be one character."
                    f" {alphabet.advice}"
                )


def _is_split_by_tabs(line: _Line) -> bool:
    inside = line.text[line.columns[0] : line.columns[-1]]
    return "\t" in inside and not _SEPARATOR.search(inside)


def _check_left_edge(line: _Line, alphabet: Alphabet, first: _Line, tabbed: bool) -> None:
    """Where tabs separate cells, one that only some rows start with is a cell, not an indent."""

    def empty_cells(row: _Line) -> int:
        margin = row.text[: row.columns[0]]
        return len(_SEPARATOR.findall(margin)) + (margin.count("\t") if tabbed else 0)

    if empty_cells(line) != empty_cells(first):
        shifted = max(line, first, key=empty_cells)
        raise invalid(f"Line {shifted.number}, column 1: a cell is empty. {alphabet.advice}")


def _check_shape(lines: list[_Line]) -> None:
    width = _usual_width(lines)
    model = next(line for line in lines if len(line.marks) == width)
    for line in lines:
        if (length := len(line.marks)) != width:
            raise invalid(
                f"Line {line.number} has {length} {'cell' if length == 1 else 'cells'}, but line"
                f" {model.number} has {width}. Every row must be the same length."
                f"{_title_advice(line, lines)}"
            )
    if width > MAX_WIDTH:
        raise invalid(
            f"Line {model.number} has {width} cells, but a board is at most {MAX_WIDTH} wide."
        )
    if len(lines) > MAX_HEIGHT:
        raise invalid(
            f"Line {lines[MAX_HEIGHT].number} is row {MAX_HEIGHT + 1}, but a board is"
            f" at most {MAX_HEIGHT} high."
        )


def _usual_width(lines: list[_Line]) -> int:
    return Counter(len(line.marks) for line in lines).most_common(1)[0][0]


def name_of(character: str) -> str:
    """Quotes a character, unless it would be invisible or could not be sent as UTF-8."""
    if unicodedata.category(character)[0] in "CMZ":
        return f"the character U+{ord(character):04X}"
    return f'"{character}"'
