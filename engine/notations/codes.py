"""Layouts that are packed into a code: MBF as hex, Tatham's game IDs and ZiNi links."""

import hashlib
import re
from itertools import count

from ..dealing import MAX_HEIGHT, MAX_WIDTH
from ..grid import Point
from ..pasted import invalid
from .readings import ReadBoard

_HEX_BYTE = re.compile(r"(?:0x)?([0-9a-f]{2})", re.IGNORECASE)
_PREFIXED_BYTES = re.compile(r"0x\w\w,? ?0x\w\w,? 0x")
_HEX_RUN = re.compile(r"(?:[0-9a-f]{2})+", re.IGNORECASE)
_MBF_HEADER_BYTES = 4

_GAME_ID = re.compile(
    r"(?<![0-9])(?P<width>[0-9]{1,3})x(?P<height>[0-9]{1,3})(?:n(?P<mines>[0-9]{1,4}))?\w{0,12}"
    r"(?:(?P<seed>#[0-9]{5}|:r[0-9]{1,4},)"
    r"|:(?:(?P<x>[0-9]{1,3}),(?P<y>[0-9]{1,3}),|(?=[mu][0-9a-fA-F]+\b))"
    r"(?P<mask>[mu]?)(?P<bits>[0-9a-fA-F]+)\b)"
)
_ESCAPED = re.compile("%(3A|2C|23|3F|3D|26)", re.IGNORECASE)

_LINK_SIZE = re.compile(r"(?:^|[\s?&;])b=([0-9]{1,6})\b")
_LINK_MINES = re.compile(r"(?:^|[\s?&;])m=(\w*)")
_STANDARD_SIZES = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}


def decode(text: str) -> ReadBoard | None:
    """None if the text holds no code. A damaged one is refused."""
    text = _ESCAPED.sub(lambda escape: chr(int(escape[1], 16)), text)
    ids, links = list(_GAME_ID.finditer(text)), _LINK_MINES.findall(text)
    if len({each[0] for each in ids}) + len(set(links)) > 1:
        raise invalid("There are several boards here. Paste one at a time.")
    if ids:
        return _from_game_id(ids[0])
    if size := _LINK_SIZE.search(text):
        return _from_link(size[1], links[0] if links else "")
    return _from_hex(text)


def could_pass_for_rows(text: str) -> bool:
    """Hex can be read as cells too, if it is one line, or has an x before each byte."""
    return "\n" not in text.strip() or bool(_PREFIXED_BYTES.search(text))


def _from_hex(text: str) -> ReadBoard | None:
    fields = text.replace(",", " ").replace("\ufeff", "").strip().strip("`").split()
    pairs = [_HEX_BYTE.fullmatch(field) for field in fields]
    if len(pairs) >= _MBF_HEADER_BYTES and all(pairs):
        return _from_mbf(bytes(int(pair[1], 16) for pair in pairs if pair))
    run = "".join(fields)
    # Lines of nothing but digits are rows of cells.
    if not _HEX_RUN.fullmatch(run) or (len(fields) > 1 and run.isdigit()):
        return None
    data = bytes.fromhex(run)
    return _from_mbf(data) if len(data) == _mbf_length(data) and data[0] else None


def _mbf_length(data: bytes) -> int:
    return _MBF_HEADER_BYTES + 2 * int.from_bytes(data[2:_MBF_HEADER_BYTES])


def _from_mbf(data: bytes) -> ReadBoard:
    """A byte each for the width and height, two for the total, then each mine's x and y."""
    if len(data) != _mbf_length(data):
        raise invalid(
            f"This looks like MBF, but it has {len(data):,} bytes where its count of mines calls"
            f" for {_mbf_length(data):,}. Copy all of it."
        )
    width, height, places = data[0], data[1], data[_MBF_HEADER_BYTES:]
    _check_size(width, height)
    bits = ["0"] * (width * height)
    for x, y in zip(places[::2], places[1::2], strict=True):
        if x >= width or y >= height:
            raise invalid(f"This MBF has a mine at ({x}, {y}), off its {width} by {height} board.")
        if bits[y * width + x] == "1":
            raise invalid(f"This MBF has two mines at ({x}, {y}).")
        bits[y * width + x] = "1"
    return _board("".join(bits), width, "an MBF file")


def _from_game_id(found: re.Match[str]) -> ReadBoard:
    if found["seed"]:
        raise invalid(
            "This ID of Tatham's Mines holds a random seed, and no mines. Open a cell there, then"
            ' copy the game ID from "Specific".'
        )
    width, height = int(found["width"]), int(found["height"])
    bits = _bits(found["bits"], 4, width, height, "game ID")
    if found["mask"] == "m":
        bits = _unmasked(bits)
    if found["mines"] and int(found["mines"]) != bits.count("1"):
        raise invalid(f"This game ID says {found['mines']} mines, but holds {bits.count('1')}.")
    opening = (int(found["x"]), int(found["y"])) if found["x"] else None
    return _board(bits, width, "a game ID of Tatham's Mines", opening)


def _unmasked(bits: str) -> str:
    """Each half of the bytes is hidden under hashes of the other half."""
    padding = -len(bits) % 8
    data = (int(bits, 2) << padding).to_bytes((len(bits) + padding) // 8)
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    second = _under_hashes(second, first)
    second = (int.from_bytes(second) >> padding << padding).to_bytes(len(second))
    first = _under_hashes(first, second)
    return f"{int.from_bytes(first + second) >> padding:0{len(bits)}b}"


def _under_hashes(data: bytes, seed: bytes) -> bytes:
    hashes = (hashlib.sha1(b"%b%d" % (seed, n), usedforsecurity=False).digest() for n in count())
    mask = (byte for digest in hashes for byte in digest)
    return bytes(byte ^ over for byte, over in zip(data, mask, strict=False))


def _from_link(size: str, mines: str) -> ReadBoard:
    if size in _STANDARD_SIZES:
        width, height = _STANDARD_SIZES[size]
    else:
        width, height = int(size[: len(size) // 2] or 0), int(size[len(size) // 2 :])
    if not re.fullmatch("[0-9a-vA-V]+", mines):
        raise invalid('This ZiNi link needs its mines after "m=", in the characters 0-9 and a-v.')
    return _board(_bits(mines, 5, width, height, "ZiNi link"), width, "a ZiNi calculator's link")


def _bits(digits: str, each: int, width: int, height: int, what: str) -> str:
    """A bit for each cell in reading order, from digits that hold `each` bits."""
    _check_size(width, height)
    needed = -(-width * height // each)
    if len(digits) != needed:
        raise invalid(
            f"A board of {width} by {height} takes {needed} characters of mines, but this {what}"
            f" has {len(digits):,}. Copy it again."
        )
    bits = f"{int(digits, 2**each):0{needed * each}b}"
    if "1" in bits[width * height :]:
        raise invalid(f"This {what} has a mine beyond its last cell. Copy it again.")
    return bits[: width * height]


def _check_size(width: int, height: int) -> None:
    if not (0 < width <= MAX_WIDTH and 0 < height <= MAX_HEIGHT):
        raise invalid(
            f"This board is {width} by {height}, but a board is from 1 by 1 to {MAX_WIDTH} by"
            f" {MAX_HEIGHT}."
        )


def _board(bits: str, width: int, source: str, opening: Point | None = None) -> ReadBoard:
    cells = bits.replace("1", "*").replace("0", ".")
    rows = tuple(cells[start : start + width] for start in range(0, len(cells), width))
    return ReadBoard(rows, bits.count("1"), f"{width} by {len(rows)}, from {source}", opening)
