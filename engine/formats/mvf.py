"""Minesweeper Clone's MVF. Of its three generations, ms-toollib reads only 0.97.

A file holds samples of the mouse: a time, a place, and which buttons are down.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import cos, sin, sqrt
from typing import NamedTuple

from ..durations import SECOND
from ..grid import Point
from ..kinds import Status
from .cursor import Cursor
from .tape import SQUARE, Act, Event, Tape, damaged, other_rules

_MAGIC = b"\x11Minesweeper Clone"
# Before 0.97 a file starts with its width, height and mine count, and has a standard size.
_EARLY_STARTS = (bytes((8, 8, 0, 10)), bytes((16, 16, 0, 40)), bytes((30, 16, 0, 99)))
# The last digit of the copyright's year tells the later generations apart.
_YEAR_AT = 27
_CHEAT_MODE = 4

_RIGHT, _MIDDLE, _LEFT = 1, 2, 4
_BUTTONS = (
    (_LEFT, Act.LEFT_DOWN, Act.LEFT_UP),
    (_RIGHT, Act.RIGHT_DOWN, Act.RIGHT_UP),
    (_MIDDLE, Act.MIDDLE_DOWN, Act.MIDDLE_UP),
)


class _Sample(NamedTuple):
    at_ms: int
    buttons: int
    x: int
    y: int


def is_mvf(data: bytes) -> bool:
    return data.startswith((_MAGIC, *_EARLY_STARTS))


def read_mvf(data: bytes) -> Tape:
    if not data.startswith(_MAGIC):
        return _read_early(data)
    if data[_YEAR_AT : _YEAR_AT + 1] in (b"6", b"7"):
        return _read_2006(Cursor(data, "MVF", at=71))
    return _read_097(Cursor(data, "MVF", at=74))


def _read_097(cursor: Cursor) -> Tape:
    _check_mode(cursor)
    cursor.take(3)  # The stated time, which can be a hundredth off the clicks.
    bbbv, solved = cursor.number(2), cursor.number(2)
    cursor.take(6)  # Counts of clicks.
    marks, tape = cursor.number(), _board(cursor, counted_from=1)
    samples = [
        _Sample(seconds * SECOND + hundredths * 10, buttons, x, y)
        for buttons, y, x, hundredths, seconds in _unshuffled(cursor, (3, 9, 9, 7, 10), size=5)
    ]
    ending = Status.WON if solved == bbbv else Status.LOST
    return replace(tape, events=_events(samples), endings=(ending,), question_marks=bool(marks))


def _read_2006(cursor: Cursor) -> Tape:
    _check_mode(cursor)
    elapsed_ms, marks, tape = cursor.number(3), cursor.number(), _board(cursor, counted_from=1)
    margin = 2 * SQUARE
    samples = [
        _Sample(at_ms, buttons, x - margin, y - margin)
        for buttons, y, x, at_ms in _unshuffled(cursor, (3, 11, 11, 22), size=6)
    ]
    return replace(tape, events=_events(samples), elapsed_ms=elapsed_ms, question_marks=bool(marks))


def _read_early(data: bytes) -> Tape:
    cursor = Cursor(data, "MVF")
    tape = _board(cursor, counted_from=0)
    marks, _ = cursor.take(2)
    end = len(data) - _early_closing_bytes(data)
    if end <= cursor.at:
        raise damaged("MVF")
    elapsed_ms = int.from_bytes(data[end : end + 2]) * SECOND + data[end + 2] * 10

    samples: list[_Sample] = []
    while cursor.at + 8 <= end:
        seconds, hundredths, held = cursor.take(3)
        buttons = _LEFT * (held & 1) | held & _MIDDLE | _RIGHT * (held >> 2 & 1)
        at_ms = seconds * SECOND + hundredths * 10
        sample = _Sample(at_ms, buttons, cursor.number(2), cursor.number(2))
        cursor.take(1)
        # Nothing counts the samples, and other bytes may follow them.
        if at_ms > elapsed_ms or (samples and at_ms < samples[-1].at_ms):
            break
        samples.append(sample)
    # The release that ended the game is not recorded.
    samples += [last._replace(buttons=0) for last in samples[-1:]]
    return replace(tape, events=_events(samples), elapsed_ms=elapsed_ms, question_marks=bool(marks))


def _early_closing_bytes(data: bytes) -> int:
    """The time, from 0.76 a padded name, and a checksum that grew in 0.8."""
    time, name = 3, 100
    if not data[-1:].isdigit():
        return time + name + 22
    return time + (name if data[-13:-10] == b"   " else 0) + 10


def _check_mode(cursor: Cursor) -> None:
    cursor.take(8)  # The date and the level.
    if cursor.number() == _CHEAT_MODE:
        raise other_rules("in a cheat mode")


def _board(cursor: Cursor, counted_from: int) -> Tape:
    width, height, count = cursor.number(), cursor.number(), cursor.number(2)
    mines: list[Point] = [
        (cursor.number() - counted_from, cursor.number() - counted_from) for _ in range(count)
    ]
    return Tape(width, height, mines, count, events=(), elapsed_ms=None)


def _unshuffled(cursor: Cursor, field_bits: tuple[int, ...], size: int) -> Iterator[list[int]]:
    """The fields of each sample, whose bits are stored in an order that a key decides."""
    cursor.take(cursor.number())  # The player's name.
    order = _bit_order(cursor.number(2), size)
    fields: list[list[int]] = []
    for bits in field_bits:
        fields.append(order[:bits])
        order = order[bits:]
    for _ in range(cursor.number(3)):
        stored = int.from_bytes(cursor.take(size), "little")
        yield [sum((stored >> at & 1) << bit for bit, at in enumerate(field)) for field in fields]


def _bit_order(key: int, size: int) -> list[int]:
    """Each stored bit gets a decimal digit from the key. Sorting by those puts them in order."""
    low, high = sqrt(key), sqrt(key + 1000)
    sources = (
        cos(sqrt(low + 1000) + 1000),
        sin(sqrt(high)),
        cos(sqrt(low + 1000)),
        sin(sqrt(low) + 1000),
        cos(sqrt(high + 1000)),
        sin(sqrt(high + 1000)),
    )
    digits = "".join(f"{round(abs(source) * 1e8):08}"[:8] for source in sources[:size])
    return sorted(range(len(digits)), key=digits.__getitem__)


def _events(samples: Iterable[_Sample]) -> list[Event]:
    events: list[Event] = []
    held = 0
    for at_ms, buttons, x, y in samples:
        acts = [down for button, down, _ in _BUTTONS if button & buttons & ~held]
        acts += [up for button, _, up in _BUTTONS if button & held & ~buttons]
        events += (Event(at_ms, act, (x // SQUARE, y // SQUARE)) for act in acts)
        held = buttons
    return events
