"""What all formats have in common: a board, and what the mouse did on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ..grid import Point
from ..kinds import Status
from ..refusal import RefusalCode, Refused

# The side of a cell in pixels, unless a file gives another.
SQUARE = 16
WON_OR_LOST = (Status.WON, Status.LOST)


class Act(StrEnum):
    """The values are the names that EVF and RAWVF share."""

    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    SHIFT_LEFT_DOWN = "sc"
    BOTH_DOWN = "cc"
    # The file does not say whether the button went down or up.
    LEFT = "l"
    RIGHT = "r"
    MIDDLE = "m"
    EARLY_FLAG = "pf"
    SWITCH_QUESTION_MARKS = "mt"


class Event(NamedTuple):
    at_ms: int
    act: Act
    # A cell, which may lie off the board.
    point: Point


@dataclass(frozen=True, slots=True)
class Tape:
    width: int
    height: int
    mines: Sequence[Point]
    # As the file states it.
    mine_count: int
    events: Sequence[Event]
    # None if the file states no time.
    elapsed_ms: int | None
    # The endings that agree with what the file says of itself.
    endings: tuple[Status, ...] = WON_OR_LOST
    question_marks: bool = False
    left_button_chords: bool = False


def unreadable(message: str) -> Refused:
    """The message must quote nothing from the file, which may hold a name."""
    return Refused(RefusalCode.INVALID_INPUT, message)


def damaged(format_name: str) -> Refused:
    return unreadable(f"This {format_name} file is cut short or damaged.")


def other_rules(which: str) -> Refused:
    return unreadable(f"This game was played {which}, which Surefoot's rules cannot reproduce.")
