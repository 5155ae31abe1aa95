"""Reads a file of any format as a tape.

ms-toollib aborts the interpreter on a file that it cannot read, so only `reader_process` may use
this module.
"""

from typing import Any

from ms_toollib import AvfVideo, EvfVideo, RmvVideo

from ...engine.durations import SECOND
from ...engine.formats.avf import prepare_avf
from ...engine.formats.detection import Format, format_of
from ...engine.formats.evf import prepare_evf
from ...engine.formats.mvf import read_mvf
from ...engine.formats.prepared import Prepared
from ...engine.formats.rawvf_reading import read_rawvf
from ...engine.formats.rmv import prepare_rmv
from ...engine.formats.tape import Act, Event, Tape, damaged, other_rules

_MINE = -1
_MOVE = "mv"
# RMV and EVF number their modes alike.
_CHEAT_MODE = 2
_RECURSIVE_MODES = range(11, 17)


def read_tape(data: bytes) -> Tape:
    match found := format_of(data):
        case Format.AVF:
            return _parsed(found, AvfVideo, prepare_avf(data))
        case Format.RMV:
            return _parsed(found, RmvVideo, prepare_rmv(data))
        case Format.EVF:
            return _parsed(found, EvfVideo, prepare_evf(data))
        case Format.MVF:
            return read_mvf(data)
        case Format.RAWVF:
            return read_rawvf(data)


def _parsed(found: Format, parser: Any, prepared: Prepared) -> Tape:
    # Not `analyse`, which keeps a board for every click, and aborts on some that miss the board.
    video = parser(raw_data=prepared.data)
    video.parse()
    if video.mode == _CHEAT_MODE:
        raise other_rules("in a cheat mode")
    if video.mode in _RECURSIVE_MODES:
        raise other_rules("with chords or flags that spread by themselves")
    try:
        events = _button_events(video)
    except (ValueError, ZeroDivisionError):
        raise damaged(found) from None
    return Tape(
        video.column,
        video.row,
        [(x, y) for y, row in enumerate(video.board) for x, n in enumerate(row) if n == _MINE],
        video.mine_num,
        events,
        video.rtime_ms,
        prepared.endings,
        prepared.question_marks,
    )


def _button_events(video: Any) -> list[Event]:
    events: list[Event] = []
    square = video.pix_size
    for record in video.events:
        if (event := record.event).is_mouse() and (mouse := event.unwrap_mouse()).mouse != _MOVE:
            point = mouse.x // square, mouse.y // square
            events.append(Event(round(record.time * SECOND), Act(mouse.mouse), point))
    return events
