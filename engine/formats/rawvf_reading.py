"""Reads RAWVF, the format in plain text: lines of `Name: value`, a board, and then events."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ..durations import SECOND
from ..kinds import Status
from ..refusal import Refused
from .tape import SQUARE, WON_OR_LOST, Act, Event, Tape, other_rules, unreadable

_SIGNS = ("rawvf_version:", "width:")
_SIGNS_WITHIN = 2048

_TIME = re.compile(r"(-?)(\d{1,12})(?:[.,](\d{1,20}))?", re.ASCII)
_COUNT = re.compile(r"\d{1,6}", re.ASCII)
# A column and a row may come before the pixel, and the state of the buttons after it.
_PIXEL = re.compile(r"[-\d\s]{0,40}\(\s*(-?\d{1,9})\s+(-?\d{1,9})\s*\)", re.ASCII)
_ROW = re.compile(r"[*.0-8]*")
_ACTS = {act.value: act for act in Act}
_MOVES_AND_SCROLLS = ("mv", "sx", "sy")

_CHEATS = ("superflag", "autoflag", "elmartechnique", "nonomouse")
_RESULTS = {
    "won": Status.WON,
    "win": Status.WON,
    "lost": Status.LOST,
    "loss": Status.LOST,
    "boom": Status.LOST,
    "blast": Status.LOST,
}
_TIMEOUTS = {"idle": Status.IDLE, "absent": Status.ABSENT}


def is_rawvf(data: bytes) -> bool:
    return any(line.startswith(_SIGNS) for line in _lines(data[:_SIGNS_WITHIN]))


def read_rawvf(data: bytes) -> Tape:
    lines = _lines(data)
    if "board:" not in lines:
        raise _damaged("it has no board")
    board_at = lines.index("board:") + 1
    # Early revisions have no heading between the board and the events.
    board = list(takewhile(_ROW.fullmatch, lines[board_at:]))
    events_at = board_at + len(board)
    pairs = (line.partition(":") for line in lines[:board_at])
    header = {name.strip(): value.strip() for name, _, value in pairs}
    _check_rules(header, lines[events_at:])

    width, height = _count(header, "Width"), _count(header, "Height")
    rows = [row for row in board if row]
    if len(rows) != height or any(len(row) != width for row in rows):
        raise _damaged("its board is not of the width and height that it states")
    mines = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "*"]
    square = _count(header, "SquareSize") if "squaresize" in header else SQUARE
    if not square:
        raise _damaged("its SquareSize is 0")

    events, words = _events(lines, events_at, square)
    return Tape(
        width,
        height,
        mines,
        _count(header, "Mines") if "mines" in header else len(mines),
        events,
        _stated_time(header),
        _endings(header.get("status", ""), words),
        question_marks=header.get("marks") == "on",
        left_button_chords=header.get("superclick") == "on",
    )


def _lines(data: bytes) -> list[str]:
    """Only names go beyond ASCII. Without those and NULs, even UTF-16 is plain text."""
    lines = data.replace(b"\0", b"").splitlines()
    return [line.decode("ascii", "ignore").strip().lower() for line in lines]


def _check_rules(header: dict[str, str], event_lines: Sequence[str]) -> None:
    if header.get("mode") in ("cheat", "lucky") or "on" in map(header.get, _CHEATS):
        raise other_rules("in a cheat mode")
    if header.get("level") == "marathon" or "board:" in event_lines:
        raise other_rules("on several boards")


def _events(lines: Sequence[str], start: int, square: int) -> tuple[list[Event], set[str]]:
    """What the buttons did, and the words of the other events, such as `won` or `flag`."""
    events: list[Event] = []
    words: set[str] = set()
    for number, line in enumerate(lines[start:], start + 1):
        first, word, rest = [*line.split(maxsplit=2), "", "", ""][:3]
        if not first or first[0].isalpha():
            words.add(first)
        elif (at_ms := _milliseconds(first)) is None:
            raise _damaged(f"line {number} is not an event")
        elif len(word) > 2 or word in _MOVES_AND_SCROLLS:
            words.add(word)
        elif word == Act.SWITCH_QUESTION_MARKS:
            events.append(Event(at_ms, Act.SWITCH_QUESTION_MARKS, (0, 0)))
        elif word in _ACTS and (pixel := _PIXEL.match(rest)):
            point = int(pixel[1]) // square, int(pixel[2]) // square
            events.append(Event(at_ms, _ACTS[word], point))
        else:
            raise _damaged(f"line {number} is not an event")
    return events, words


def _stated_time(header: dict[str, str]) -> int | None:
    # Arbiter's can be many seconds short, and its clicks tell the time as well.
    is_trusted = "arbiter" not in header.get("program", "")
    return _milliseconds(header.get("time", "")) if is_trusted else None


def _endings(status: str, words: set[str]) -> tuple[Status, ...]:
    # Without this event, a game that just stops could not be told from a file that was cut.
    if "nonstandard" in words:
        return (*WON_OR_LOST, _TIMEOUTS.get(status, Status.GAVE_UP))
    stated = {_RESULTS[word] for word in (status, *words) if word in _RESULTS}
    return tuple(stated) if len(stated) == 1 else WON_OR_LOST


def _count(header: dict[str, str], name: str) -> int:
    if not _COUNT.fullmatch(value := header.get(name.lower(), "")):
        raise _damaged(f"it gives no number as its {name}")
    return int(value)


def _milliseconds(text: str) -> int | None:
    if not (time := _TIME.fullmatch(text)):
        return None
    sign, seconds, fraction = time.groups("")
    ms = int(seconds) * SECOND + int(fraction[:3].ljust(3, "0"))
    return -ms if sign else ms


def _damaged(cause: str) -> Refused:
    return unreadable(f"This RAWVF file is cut short or damaged: {cause}.")
