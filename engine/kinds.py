"""The sizes, grades, modes and states that a game can have."""

from enum import StrEnum

from .grid import Grid
from .modes import Mode

__all__ = ["ClickKind", "Grade", "Mode", "Origin", "Size", "Status"]


class Size(StrEnum):
    BEGINNER = "BEGINNER"
    INTERMEDIATE = "INTERMEDIATE"
    EXPERT = "EXPERT"

    @property
    def grid(self) -> Grid:
        return _SHAPES[self][0]

    @property
    def mines(self) -> int:
        return _SHAPES[self][1]


_SHAPES = {
    Size.BEGINNER: (Grid(9, 9), 10),
    Size.INTERMEDIATE: (Grid(16, 16), 40),
    Size.EXPERT: (Grid(30, 16), 99),
}


class Grade(StrEnum):
    """How hard the logic of a dealt board is."""

    GENTLE = "GENTLE"
    STANDARD = "STANDARD"
    TOUGH = "TOUGH"
    FIENDISH = "FIENDISH"


class Status(StrEnum):
    READY = "READY"
    PLAYING = "PLAYING"
    WON = "WON"
    LOST = "LOST"
    GAVE_UP = "GAVE_UP"
    IDLE = "IDLE"
    ABSENT = "ABSENT"
    CUT_SHORT = "CUT_SHORT"


class Origin(StrEnum):
    """Where an imported game was played."""

    FILE = "FILE"
    OFFLINE = "OFFLINE"


class ClickKind(StrEnum):
    OPEN = "OPEN"
    FLAG = "FLAG"
    UNFLAG = "UNFLAG"
    CHORD = "CHORD"
