"""A position as the solver works on it: clues, hidden cells, and what is known of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..budget import Budget
from ..grid import Cells, Point
from ..refusal import RefusalCode, Refused
from .position import Position

# A unit is about one short line of Python. The limit bounds memory too, as all that is kept is
# paid for.
_BUDGET_UNITS = 2_000_000


class Known(NamedTuple):
    """Hidden cells that have been decided."""

    safe: Cells = 0
    mines: Cells = 0

    @property
    def cells(self) -> Cells:
        return self.safe | self.mines

    def plus(self, other: "Known") -> "Known":
        return Known(self.safe | other.safe, self.mines | other.mines)

    def among(self, cells: Cells) -> "Known":
        return Known(self.safe & cells, self.mines & cells)

    def one_by_one(self) -> Iterator["Known"]:
        return (self.among(1 << index) for index in sorted(indexes(self.cells)))

    def opposite(self) -> "Known":
        return Known(safe=self.mines, mines=self.safe)


NOTHING = Known()


@dataclass(frozen=True, slots=True, eq=False)
class Clue:
    """An open number, and its hidden neighbours."""

    point: Point
    number: int
    hidden: Cells

    def need(self, known: Known) -> int:
        """How many of its mines are still to be found."""
        return self.number - (self.hidden & known.mines).bit_count()

    def undecided(self, known: Known) -> Cells:
        return self.hidden ^ (self.hidden & (known.safe | known.mines))

    def can_be_met(self, known: Known) -> bool:
        return 0 <= self.need(known) <= self.undecided(known).bit_count()


class Puzzle:
    """Made for one question, since it carries the budget for answering it."""

    def __init__(self, position: Position, budget: Budget | None = None) -> None:
        self.grid = grid = position.grid
        self.mine_count = position.mine_count
        self.hidden = position.showing(".F")
        self.flagged = position.showing("F")
        self.budget = budget or Budget(
            _BUDGET_UNITS,
            Refused(RefusalCode.TOO_HARD, "This position is too tangled to work out in time."),
        )
        # Only a 0 with nothing hidden beside it has nothing to say.
        telling = position.showing("12345678") | grid.around(self.hidden) & position.showing("0")
        self.clues = [
            Clue((x, y), int(position.rows[y][x]), grid.around(grid.cell(x, y)) & self.hidden)
            for x, y in grid.points(telling)
        ]
        self.clue_at = {clue.point: clue for clue in self.clues}
        self._beside: defaultdict[int, list[Clue]] = defaultdict(list)
        for clue in self.clues:
            for index in indexes(clue.hidden):
                self._beside[index].append(clue)

    def touching(self, cells: Cells) -> list[Clue]:
        return list(dict.fromkeys(c for index in indexes(cells) for c in self._beside[index]))

    def mines_left(self, known: Known) -> int:
        return self.mine_count - known.mines.bit_count()

    def unsettled(self, known: Known) -> list[Clue]:
        return [clue for clue in self.clues if clue.undecided(known)]


def undecided_by(clues: Iterable[Clue], known: Known) -> Cells:
    cells = 0
    for clue in clues:
        cells |= clue.hidden
    return cells & ~known.cells


def indexes(cells: Cells) -> Iterator[int]:
    """Each cell's bit number. These key dictionaries, as large powers of two hash badly."""
    while cells:
        index = cells.bit_length() - 1
        yield index
        cells ^= 1 << index
