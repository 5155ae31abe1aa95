"""Arbiter's AVF, made ready for ms-toollib.

That library aborts on a Shift-click, on the dates of early versions, and on a file that names no
skin. So the dates and the closing text are replaced, and a Shift-click becomes a middle click.
"""

import re

from .prepared import Prepared
from .tape import damaged

_LEVEL_AT = 5
_MINES_BY_LEVEL = {3: 10, 4: 40, 5: 99}
_CUSTOM = 6
# After the mines: whether question marks are on, and a text such as `[0|dates|B28T6.41]`.
_SUMMARY = re.compile(
    rb"(?P<marks>[\x11\x7f]).\[[0-3]\|(?P<dates>[^\]]*?)B\d+T\d+[.,]?\d*\]", re.DOTALL
)
_SUMMARY_WITHIN = 400
_MARKS_ON = b"\x11"
_DATES = b"1.1.2000.00:00:00:000|1.00:00:00:000|"
_CLOSING_TEXT = b"Skin: \r\r"
# After the events: a checksum, and further on the lines of the player and of the program.
_CHECKSUM = b"cs="
_PROGRAM = re.compile(rb"\r[^\r]{0,20}sweeper", re.IGNORECASE)

# An event is its kind, and then x, y and the time, with their bytes interleaved.
_EVENT_BYTES = 8
_FIRST_EVENT = re.compile(rb".[\x00\x01]\x01", re.DOTALL)
_SECONDS_AT = (2, 6)
_SHIFT_LEFT_DOWN, _MIDDLE_DOWN, _MIDDLE_UP = 11, 33, 65
_LEFT_UP = (5, 21)


def is_avf(data: bytes) -> bool:
    return _summary(data) is not None


def prepare_avf(data: bytes) -> Prepared:
    summary = _summary(data)
    first = summary and _FIRST_EVENT.search(data, summary.end())
    if not summary or not first:
        raise damaged("AVF")
    events = _events(data, first.start())
    checksum = data.find(_CHECKSUM, first.start() + len(events))
    if checksum < 0 or not _PROGRAM.search(data, checksum):
        raise damaged("AVF")
    custom_size = b"|" if data[_LEVEL_AT] == _CUSTOM else b""
    parts = (
        data[: summary.start("dates")],
        custom_size + _DATES,
        data[summary.end("dates") : first.start()],
        events,
        _CLOSING_TEXT,
    )
    return Prepared(b"".join(parts), question_marks=summary["marks"] == _MARKS_ON)


def _summary(data: bytes) -> re.Match[bytes] | None:
    level = int.from_bytes(data[_LEVEL_AT : _LEVEL_AT + 1])
    if level == _CUSTOM:
        after_mines = 10 + 2 * int.from_bytes(data[8:10])
    elif level in _MINES_BY_LEVEL:
        after_mines = 6 + 2 * _MINES_BY_LEVEL[level]
    else:
        return None
    return _SUMMARY.search(data, after_mines, after_mines + _SUMMARY_WITHIN)


def _events(data: bytes, start: int) -> bytes:
    """The events, with the one that closes them. Seconds count from 1, and that one has 0."""
    events, shifted = bytearray(data[start:]), False
    for at in range(0, len(events) - _EVENT_BYTES + 1, _EVENT_BYTES):
        if not any(events[at + offset] for offset in _SECONDS_AT):
            return bytes(events[: at + _EVENT_BYTES])
        if events[at] == _SHIFT_LEFT_DOWN:
            events[at], shifted = _MIDDLE_DOWN, True
        elif shifted and events[at] in _LEFT_UP:
            events[at], shifted = _MIDDLE_UP, False
    raise damaged("AVF")
