"""Why a cell is safe, or a mine."""

from dataclasses import dataclass
from enum import StrEnum

from ..grid import Point


class StepKind(StrEnum):
    """From the easiest to the hardest."""

    ONE_NUMBER = "ONE_NUMBER"
    TWO_NUMBERS = "TWO_NUMBERS"
    GROUP = "GROUP"
    MINE_COUNT = "MINE_COUNT"


@dataclass(frozen=True, slots=True)
class Step:
    """`safe` and `mines` follow from `clues`, earlier steps and, if it is used, the mine count."""

    kind: StepKind
    clues: tuple[Point, ...]
    uses_mine_count: bool
    safe: tuple[Point, ...]
    mines: tuple[Point, ...]
    pattern: str | None
    text: str


@dataclass(frozen=True, slots=True)
class Proof:
    cell: Point
    is_mine: bool
    steps: tuple[Step, ...]
