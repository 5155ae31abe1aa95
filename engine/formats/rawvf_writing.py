"""Writes RAWVF, the format in plain text."""

from ..bbbv import bbbv
from ..durations import SECOND
from ..finished import Finished
from ..kinds import Status
from ..rows import layout_rows
from .tape import SQUARE
from .taping import centre, mouse_events

# The format's Beginner is 8 by 8, so ours is a custom board.
_LEVELS = {(8, 8, 10): "Beginner", (16, 16, 40): "Intermediate", (30, 16, 99): "Expert"}
_CLOSING_EVENTS = {Status.WON: "won", Status.LOST: "blast"}


def write_rawvf(finished: Finished) -> bytes:
    dealt = finished.recording.dealt
    width, height = dealt.grid.width, dealt.grid.height
    lines = [
        "RawVF_Version: Rev6",
        "Program: Surefoot",
        f"Level: {_LEVELS.get((width, height, dealt.mine_count), 'Custom')}",
        f"Width: {width}",
        f"Height: {height}",
        f"Mines: {dealt.mine_count}",
        "Marks: Off",
        f"SquareSize: {SQUARE}",
        f"Time: {_seconds(finished.elapsed_ms)}",
        f"BBBV: {bbbv(dealt)}",
        f"Status: {finished.status.lower()}",
        # "Unfair prior knowledge": the mode that rankings do not accept.
        "Mode: UPK",
        "Board:",
        *(row.replace(".", "0") for row in layout_rows(dealt)),
        "Events:",
        "0.000 start",
    ]
    for at_ms, act, (x, y) in mouse_events(finished.recording):
        left, top = centre((x, y))
        lines.append(f"{_seconds(at_ms)} {act} {x + 1} {y + 1} ({left} {top})")
    # With no time, as Viennasweeper has it: the format's own parser crashes on a timed `won`.
    lines.append(_CLOSING_EVENTS.get(finished.status, "nonstandard"))
    return "\n".join([*lines, ""]).encode()


def _seconds(ms: int) -> str:
    return f"{ms // SECOND}.{ms % SECOND:03}"
