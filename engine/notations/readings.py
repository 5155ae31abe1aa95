"""What comes of reading a text: one board, several that it could be, or a refusal."""

from dataclasses import dataclass
from enum import StrEnum

from ..grid import Point
from ..refusal import Refusal, accepted


class Meaning(StrEnum):
    MINE = "MINE"
    SAFE = "SAFE"
    HIDDEN = "HIDDEN"
    FLAG = "FLAG"
    BLANK = "BLANK"
    NUMBER = "NUMBER"


@dataclass(frozen=True, slots=True)
class Mark:
    """A way in which the text writes a cell."""

    mark: str
    # None if it is unknown, or the readings differ on it.
    means: Meaning | None
    count: int


@dataclass(frozen=True, slots=True)
class ReadBoard:
    # A layout's are * and ., and a position's are those of a live game.
    rows: tuple[str, ...]
    # None for a position whose total nobody gave.
    mines: int | None
    # How the text was taken, in words that tell this reading from others.
    description: str
    # The cell whose opening is cleared at the deal.
    opening: Point | None = None
    # Whether `mines` is only from the words of a title, and gives way to a better count.
    is_total_hearsay: bool = False

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def text(self) -> str:
        """In our own notation, with the size on top so that no row can be taken for labels."""
        lines = [f"{self.width}x{self.height}" + ("" if self.mines is None else f"x{self.mines}")]
        if self.opening:
            lines.append(f"Start at row {self.opening[1] + 1}, column {self.opening[0] + 1}")
        return "\n".join([*lines, *self.rows])


@dataclass(frozen=True, slots=True)
class Reading:
    outcome: ReadBoard | Refusal
    # If it was refused because several readings stay possible.
    choices: tuple[ReadBoard, ...] = ()
    marks: tuple[Mark, ...] = ()

    @property
    def board(self) -> ReadBoard:
        """Raises the refusal, if there is one."""
        return accepted(self.outcome)
