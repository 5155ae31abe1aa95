"""Metasweeper's EVF. We write version 4, and ms-toollib reads versions 0 to 4."""

import struct
from collections.abc import Iterator, Sequence

from ..bbbv import bbbv
from ..board import Board
from ..finished import Finished
from ..kinds import Status
from ..refusal import RefusalCode, Refused
from ..rows import layout_rows
from .prepared import Prepared
from .tape import SQUARE, WON_OR_LOST, Act, Event
from .taping import centre, mouse_events

_VERSION = 4
# Bits of the summary. The two between these claim an official game and a fair one.
_WON, _NO_FLAGS, _UNUSED = 0x80, 0x10, 0x07
_QUESTION_MARKS_OFF = 0x80
# "Unfair prior knowledge": the mode that rankings do not accept.
_UPK_MODE = 1
_SMALLEST_SQUARE = 5
_MOST_MS_IN_HEADER = 0xFFFF_FFFF

# Version, summary, settings, height, width, mines, square, mode, 3BV, time, country, two dates.
_HEADER = struct.Struct(">BBBBBHBHHI2s16x")
_EVENT = struct.Struct(">BBhh")
_PAUSE = struct.Struct(">BH")
_MOVE_CODE, _PAUSE_CODE = 1, 255
_CODES = {
    Act.LEFT_DOWN: 2,
    Act.LEFT_UP: 3,
    Act.RIGHT_DOWN: 4,
    Act.RIGHT_UP: 5,
    Act.MIDDLE_DOWN: 6,
    Act.MIDDLE_UP: 7,
}
# The format has no word for a game that timed out, so the program's name says it.
_PROGRAM = b"Surefoot\0"
_PROGRAM_BY_ENDING = {Status.IDLE: b"Surefoot (idle)\0", Status.ABSENT: b"Surefoot (absent)\0"}


def is_evf(data: bytes) -> bool:
    if len(data) < 8 or data[0] > _VERSION or data[1] & _UNUSED:
        return False
    # Version 3 added a byte of settings.
    height, width, _, _, square = data[3:8] if data[0] >= 3 else data[2:7]
    return height > 0 and width > 0 and square >= _SMALLEST_SQUARE


def prepare_evf(data: bytes) -> Prepared:
    if data[1] & _WON:
        return Prepared(data, (Status.WON,))
    for ending, program in _PROGRAM_BY_ENDING.items():
        if data.startswith(program, _HEADER.size):
            return Prepared(data, (ending,))
    return Prepared(data, (*WON_OR_LOST, Status.GAVE_UP))


def write_evf(finished: Finished) -> bytes:
    if finished.elapsed_ms > _MOST_MS_IN_HEADER:
        message = "An EVF file cannot hold a game of over 49 days. Take the RAWVF file."
        raise Refused(RefusalCode.NOT_ALLOWED, message)
    dealt, events = finished.recording.dealt, mouse_events(finished.recording)
    won = finished.status is Status.WON
    flags = any(event.act is Act.RIGHT_DOWN for event in events)
    header = _HEADER.pack(
        _VERSION,
        (_WON if won else 0) | (0 if flags else _NO_FLAGS),
        _QUESTION_MARKS_OFF,
        dealt.grid.height,
        dealt.grid.width,
        dealt.mine_count,
        SQUARE,
        _UPK_MODE,
        bbbv(dealt),
        finished.elapsed_ms,
        b"XX",
    )
    parts = (
        header,
        _PROGRAM_BY_ENDING.get(finished.status, _PROGRAM),
        bytes(3 + 2),  # Three names and a device's id, all empty.
        _mine_bits(dealt),
        bytes(2),  # No custom metrics.
        *_packed(events, finished.elapsed_ms),
        bytes(1 + 2),  # The end of the events, and an empty checksum.
    )
    return b"".join(parts)


def _mine_bits(board: Board) -> bytes:
    bits = "".join(layout_rows(board)).translate(str.maketrans("*.", "10"))
    bits += "0" * (-len(bits) % 8)
    return int(bits, 2).to_bytes(len(bits) // 8)


def _packed(events: Sequence[Event], elapsed_ms: int) -> Iterator[bytes]:
    """Each is written as its distance from the last, in time and on the board.

    A move comes first, since readers need an event there and a game may have no click. Another
    comes last, so that the replay lasts as long as the game.
    """
    start = centre(events[0].point if events else (0, 0))
    steps = [(0, _MOVE_CODE, start)]
    steps += ((event.at_ms, _CODES[event.act], centre(event.point)) for event in events)
    steps.append((elapsed_ms, _MOVE_CODE, steps[-1][2]))
    now, last_x, last_y = 0, 0, 0
    for at_ms, code, (x, y) in steps:
        wait = max(0, at_ms - now)
        now += wait
        while wait > 0xFF:
            pause = min(wait, 0xFFFF)
            yield _PAUSE.pack(_PAUSE_CODE, pause)
            wait -= pause
        yield _EVENT.pack(code, wait, x - last_x, y - last_y)
        last_x, last_y = x, y
