"""A game that was played offline, as its page sends it. docs/api.md gives the format.

The page's clicks are played again here, so its word is taken only for the times. Those are mended
rather than refused, since a device's clock can be set to anything and the game should not be lost.
"""

import json
import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import cast

from ..board import Board
from ..clicks import Action, Click, Move, apply_click
from ..dealing import MAX_HEIGHT, MAX_WIDTH, MIN_SIDE
from ..finished import LONGEST_MS, Finished
from ..grid import Grid
from ..kinds import ClickKind, Status
from ..recording import Recording
from ..refusal import RefusalCode, Refused

FORMAT = "surefoot-offline-1"

# 22 characters of base 64 are the fewest that hold 128 bits.
_KEY = re.compile(r"[!-~]{22,64}")
_ROW = re.compile(r"[*.0-8]+")
_OPENS_AN_OBJECT = re.compile(rb"\s*\{")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class OfflineGame:
    key: str
    finished: Finished
    # By the device's clock.
    ended_at: int


def is_offline_game(data: bytes) -> bool:
    """No replay file begins as JSON does."""
    return _OPENS_AN_OBJECT.match(data) is not None


def read_offline_game(data: bytes, most_clicks: int) -> OfflineGame:
    """Raises INVALID_INPUT, with the field at fault."""
    fields = _fields_of(data)
    key = fields.get("key")
    if not (isinstance(key, str) and _KEY.fullmatch(key)):
        raise _invalid("`key` must be 128 random bits, as 22 to 64 visible ASCII characters.")
    dealt = _opened(_layout(fields.get("layout")), fields.get("opening"))
    entries = _list(fields.get("clicks"), "clicks")
    if len(entries) > most_clicks:
        raise _invalid(f"A game holds at most {most_clicks:,} clicks.")
    finished = _played(dealt, entries, _ms(fields.get("elapsedMs"), "`elapsedMs`"))
    return OfflineGame(key, finished, _instant(fields.get("endedAt")))


def _fields_of(data: bytes) -> dict[str, object]:
    try:
        found: object = json.loads(data)
    except (ValueError, RecursionError):
        raise _invalid("This begins as JSON, but is cut short or damaged.") from None
    fields = cast(dict[str, object], found) if isinstance(found, dict) else {}
    if fields.get("format") != FORMAT:
        raise _invalid(f'This JSON is no replay: its `format` is not "{FORMAT}".')
    return fields


def _layout(value: object) -> Board:
    listed = _list(value, "layout")
    rows = [row for row in listed if isinstance(row, str) and _ROW.fullmatch(row)]
    if len(rows) != len(listed) or len(set(map(len, rows))) != 1:
        raise _invalid('`layout` must be rows of one length, with "*" for a mine and "." for none.')
    width, height = len(rows[0]), len(rows)
    if not (MIN_SIDE <= width <= MAX_WIDTH and MIN_SIDE <= height <= MAX_HEIGHT):
        raise _invalid(
            f"`layout` must be {MIN_SIDE} to {MAX_WIDTH} wide, and {MIN_SIDE} to {MAX_HEIGHT} high."
        )
    grid = Grid(width, height)
    mines = grid.cells(
        (x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "*"
    )
    if not mines:
        raise _invalid("`layout` has no mine.")
    return Board(grid, mines.bit_count(), mines)


def _opened(board: Board, opening: object) -> Board:
    match opening:
        case {"x": int(x), "y": int(y)} if _is_on(board.grid, x, y):
            dealt = board.open(board.grid.cell(x, y))
        case _:
            raise _invalid("`opening` must be the x and y of a cell on the board.")
    if dealt.exploded:
        raise _invalid("`opening` is a mine.")
    return dealt


def _played(dealt: Board, entries: list[object], elapsed_ms: int) -> Finished:
    board, at_ms, clicks = dealt, 0, list[Click]()
    for number, entry in enumerate(entries, 1):
        if board.exploded or board.is_cleared:
            raise _invalid(f"Click {number} comes after the game has ended.")
        move, told_ms = _move(entry, number, board.grid)
        kind, at_ms = move.kind_on(board), max(at_ms, told_ms)
        before, board = board, apply_click(board, kind, move.x, move.y)
        clicks.append(Click(kind, move.x, move.y, at_ms, counted=board is not before))
    recording = Recording(dealt, tuple(clicks))
    if board.exploded or board.is_cleared:
        return Finished(recording, Status.LOST if board.exploded else Status.WON, at_ms)
    return Finished(recording, Status.GAVE_UP, max(at_ms, elapsed_ms))


def _move(entry: object, number: int, grid: Grid) -> tuple[Move, int]:
    match entry:
        case [str(kind), int(x), int(y), object() as at_ms] if kind in ClickKind.__members__:
            if not _is_on(grid, x, y):
                raise _invalid(f"Click {number} is off the board.")
            return Move(Action(kind), x, y), _ms(at_ms, f"The time of click {number}")
        case _:
            raise _invalid(f"Click {number} must be OPEN, CHORD, FLAG or UNFLAG, x, y and a time.")


def _is_on(grid: Grid, x: int, y: int) -> bool:
    return type(x) is int and type(y) is int and grid.contains(x, y)


def _ms(value: object, what: str) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float) or value != value:
        raise _invalid(f"{what} must be a number of milliseconds.")
    return round(min(max(value, 0), LONGEST_MS))


def _instant(value: object) -> int:
    try:
        told = datetime.fromisoformat(value if isinstance(value, str) else "")
    except ValueError:
        raise _invalid("`endedAt` must be a time in ISO 8601.") from None
    return (told.replace(tzinfo=told.tzinfo or UTC) - _EPOCH) // timedelta(milliseconds=1)


def _list(value: object, name: str) -> list[object]:
    if not isinstance(value, list):
        raise _invalid(f"`{name}` must be a list.")
    return cast(list[object], value)


def _invalid(message: str) -> Refused:
    return Refused(RefusalCode.INVALID_INPUT, message)
