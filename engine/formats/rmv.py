"""Viennasweeper's RMV, made ready for ms-toollib.

That library aborts on a name that is not in the encoding that the file declares. So the sections
that hold names are emptied.
"""

from ..kinds import Status
from .cursor import Cursor
from .prepared import Prepared
from .tape import unreadable

MAGIC = b"*rmv"

# The header gives the length of each section, in the order in which they follow it.
_SECTIONS = {
    1: ("result", "program", "player", "board", "flags", "settings", "events", "checksum"),
    2: ("program", "player", "board", "flags", "settings", "extras", "events", "checksum"),
}
_EMPTIED = {"result": b"\n#\n", "player": b"\0\0"}
# The bytes that follow an event's code: a change of date, or the mouse. All others take two.
_EVENT_BYTES = {0: 4, **dict.fromkeys(range(1, 8), 8)}
_ENDINGS = {15: Status.LOST, 16: Status.WON, 17: Status.GAVE_UP}


def prepare_rmv(data: bytes) -> Prepared:
    cursor = Cursor(data, "RMV", at=len(MAGIC))
    version = cursor.number(2)
    if version not in _SECTIONS:
        raise unreadable("This RMV file is of an unknown version. Versions 1 and 2 can be read.")
    # From version 2, the program and its release. Then the length of the file.
    cursor.take(4 if version == 1 else 6)
    start = data[: cursor.at]
    lengths = {name: cursor.number(_length_bytes(name)) for name in _SECTIONS[version]}
    sections = {name: cursor.take(length) for name, length in lengths.items()}

    kept = {name: _EMPTIED.get(name, section) for name, section in sections.items()}
    header = (len(section).to_bytes(_length_bytes(name)) for name, section in kept.items())
    return Prepared(
        b"".join((start, *header, *kept.values())),
        endings=(_ending(sections["events"]),),
        question_marks=any(sections["settings"][:1]),
    )


def _ending(events: bytes) -> Status:
    cursor = Cursor(events, "RMV")
    while (code := cursor.number()) not in _ENDINGS:
        cursor.take(_EVENT_BYTES.get(code, 2))
    return _ENDINGS[code]


def _length_bytes(section: str) -> int:
    return 4 if section == "events" else 2
