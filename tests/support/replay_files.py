"""Small writers of other programs' replay files, which share no code with the product.

A script is what the mouse did, such as "0 lc 2,2; 50 lr 2,2": a time, an event, and a cell.
"""

import struct
from math import cos, sin, sqrt

LAYOUT = (
    "*.*.....",
    "........",
    "........",
    "........",
    "........",
    "........",
    "*.*.....",
    "******..",
)
# An opening, a flag, a chord whose right button is still down from the flag, and the last cell.
WIN = (
    "0 lc 7,0; 0 lr 7,0; 400 mv 3,3; 500 rc 0,0; 600 rr 0,0; 900 rc 2,0; 950 lc 1,1; 1000 lr 1,1;"
    " 1100 rr 1,1; 2250 lc 1,6; 2340 lr 1,6"
)
LOSS = "0 lc 7,0; 0 lr 7,0; 1200 lc 0,0; 1270 lr 0,0"
NAME = b"Name In The File"

_EVENTS = ("mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m")
_CODES = {event: code for code, event in enumerate(_EVENTS, 1)}
_AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65, "sc": 11}


def steps(script, square=16):
    """Each as its time, its event and its pixel."""
    found = []
    for step in filter(str.strip, script.split(";")):
        time, event, cell = step.split()
        x, y = (int(each) * square + square // 2 for each in cell.split(","))
        found.append((int(time), event, x, y))
    return found


def _mines(layout):
    return [(x, y) for y, row in enumerate(layout) for x, mark in enumerate(row) if mark == "*"]


def _duration(script):
    return steps(script)[-1][0]


def _listed(layout, counted_from):
    mines = _mines(layout)
    points = bytes(each + counted_from for mine in mines for each in mine)
    return struct.pack(">BBH", len(layout[0]), len(layout), len(mines)) + points


def avf(script=WIN, layout=LAYOUT, marks=False, early=False, mines=None):
    """An early one has no year in its dates, and names no skin."""
    width, height, mines = len(layout[0]), len(layout), mines or _mines(layout)
    standard = (width, height, len(mines)) == (8, 8, 10)
    size = b"\3" if standard else struct.pack(">BBBH", 6, width - 1, height - 1, len(mines))
    summary = "[0|{}{}.16:39:05:912|22.16:39:11:332|B3T{:.2f}]".format(
        "" if standard else f"W{width}H{height}M{len(mines)}|",
        "22" if early else "22.5.2021",
        _duration(script) / 1000 + 1,
    )
    events = b""
    for time, event, x, y in steps(script):
        across, seconds, down = (struct.pack(">h", each) for each in (x, time // 1000 + 1, y))
        events += bytes((_AVF_CODES[event], across[0], seconds[1], across[1]))
        events += bytes((time % 1000 // 10, down[0], seconds[0], down[1]))
    parts = (
        b"\x34\1\2\3\4" + size + bytes(each + 1 for x, y in mines for each in (y, x)),
        b"\x09" * 18 + (b"\x11" if marks else b"\x7f") + b"8" + summary.encode() + b"\x09" * 5,
        events + b"\1" + bytes(7),
        b"cs=" + b"\xee" * 16 + (b"\r" if early else b"\rRealTime: 1.00\rSkin: 3.1\r"),
        NAME + b"\rMinesweeper Arbiter 0.52.3",
    )
    return b"".join(parts)


def rmv(script=WIN, version=2, ending=16, marks=False, mode=0, square=16, flags=(), name=NAME):
    left, top = (12, 56) if version == 1 else (0, 0)
    events = b""
    # The first press is not recorded.
    for time, event, x, y in steps(script, square)[1:]:
        events += struct.pack(">BIHH", _CODES[event], time << 8, x + left, y + top) + b"\x0b\0\0"
    events += bytes((ending,)) + _duration(script).to_bytes(3)
    sections = [
        *([b"\nNAME:" + name + b"#\n"] if version == 1 else []),
        b"A program",
        b"\0\1" + bytes((len(name),)) + name,
        bytes(4) + _listed(LAYOUT, 0),
        len(flags).to_bytes(2) + bytes(each for flag in flags for each in flag),
        bytes((marks, 0, mode, 0)) + (b"" if version == 1 else bytes((3, 0, square))),
        *([] if version == 1 else [bytes(2)]),
        events,
        bytes(18),
    ]
    lengths = b"".join(len(each).to_bytes(4 if each is events else 2) for each in sections)
    start = b"*rmv" + version.to_bytes(2) + (b"" if version == 1 else b"\1\5")
    body = lengths + b"".join(sections)
    return start + (len(start) + 4 + len(body)).to_bytes(4) + body


def evf(script=WIN, version=4, layout=LAYOUT, won=True, mode=0, square=16, time=None):
    bits = "".join("01"[mark == "*"] for mark in "".join(layout))
    board = bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))
    data = bytes((version, 0xE0 if won else 0)) + (b"\0" if version >= 3 else b"")
    data += struct.pack(">BBHBHH", len(layout), len(layout[0]), bits.count("1"), square, mode, 3)
    data += (_duration(script) if time is None else time).to_bytes(4 if version == 4 else 3)
    if version < 4:
        data += b"A program\0" + NAME + bytes(7 if version >= 2 else 6) + board
        for at, event, x, y in steps(script, square):
            data += bytes((_CODES[event],)) + at.to_bytes(3) + struct.pack(">HH", x, y)
        return data + b"\xff"
    data += b"XX" + bytes(16) + b"A program\0" + NAME + bytes(5) + board + bytes(2)
    last = (0, 0, 0)
    for at, event, x, y in steps(script, square):
        data += struct.pack(">BH", 255, at - last[0]) if at > last[0] else b""
        data += struct.pack(">BBhh", _CODES[event], 0, x - last[1], y - last[2])
        last = (at, x, y)
    return data + bytes(3)


def _samples(script, bits):
    held = 0
    for time, event, x, y in steps(script):
        if event != "mv":
            held = held | bits[event[0]] if event[1] == "c" else held & ~bits[event[0]]
        yield time, held, x, y


def mvf(script=WIN, year=2005, won=True, marks=False, mode=1, key=4321):
    """2005 is version 0.97."""
    size, time = 5 if year == 2005 else 6, _duration(script)
    data = f"\x11Minesweeper Clone\t2004-{year}".encode().ljust(74 if year == 2005 else 71)
    data += bytes((1, 26, 7, 216, 0, 40, 32, 1, mode))
    if year == 2005:
        data += struct.pack(">HBHH6x", time // 1000, time % 1000 // 10, 3, 3 if won else 1)
    else:
        data += time.to_bytes(3)
    data += bytes((marks,)) + _listed(LAYOUT, 1) + bytes((len(NAME),)) + NAME + key.to_bytes(2)

    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    sources = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d))
    digits = "".join(f"{abs(each) * 1e8:08.0f}" for each in sources[:size])
    places = [at for digit in "0123456789" for at, each in enumerate(digits) if each == digit]
    data += len(steps(script)).to_bytes(3)
    for at, held, x, y in _samples(script, {"r": 1, "m": 2, "l": 4}):
        if year == 2005:
            plain = held | y << 3 | x << 12 | at % 1000 // 10 << 21 | at // 1000 << 28
        else:
            plain = held | y + 32 << 3 | x + 32 << 14 | at << 25
        stored = sum(1 << place for bit, place in enumerate(places) if plain >> bit & 1)
        data += stored.to_bytes(size, "little")
    return data


def early_mvf(script=WIN, version="0.96"):
    data, time = _listed(LAYOUT, 0) + bytes(2), _duration(script)
    samples = list(_samples(script, {"l": 1, "m": 2, "r": 4}))
    # The last sample has the button still down.
    samples[-1] = (time, *samples[-2][1:])
    for at, held, x, y in samples:
        data += struct.pack(">BBBHHx", at // 1000, at % 1000 // 10, held, x, y)
    data += struct.pack(">HB", time // 1000, time % 1000 // 10)
    name = b"" if version == "0.75" else NAME.ljust(100)
    return data + name + (b"\0" + b"7" * 20 + b"\0" if version == "0.96" else b"7" * 10)


def rawvf(script=WIN, layout=LAYOUT, square=16, closing="", **header):
    header = {
        "RawVF_Version": "Rev6",
        "Player": NAME.decode(),
        "Width": len(layout[0]),
        "Height": len(layout),
        "Mines": len(_mines(layout)),
        "SquareSize": square,
        **header,
    }
    lines = [f"{name}: {value}" for name, value in header.items()]
    lines += ["Board:", *(row.replace(".", "0") for row in layout), "Events:"]
    for time, event, x, y in steps(script, square):
        lines.append(f"{time / 1000:.3f} {event} {x // square + 1} {y // square + 1} ({x} {y})")
    return "\n".join([*lines, closing]).encode()
