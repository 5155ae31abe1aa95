"""The kinds of reasoning that a step can use.

An argument names its clues, and concludes whatever it can from what is known so far. So a proof
is a list of arguments that can be replayed with one left out, or in another order.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeAlias

from ..grid import Cells
from .arrangements import Arrangements, fewest, most, totals_between
from .proof import StepKind
from .puzzle import NOTHING, Clue, Known, Puzzle, undecided_by


def by_one(clue: Clue, known: Known) -> Known:
    cells, need = clue.undecided(known), clue.need(known)
    if need == 0:
        return Known(safe=cells)
    return Known(mines=cells) if need == cells.bit_count() else NOTHING


def settle(puzzle: Puzzle, clues: Sequence[Clue], known: Known) -> Known:
    """All that the clues add to `known` when taken one at a time, and `known` itself."""
    queue, allowed = deque(clues), set(clues)
    while queue:
        puzzle.budget.spend(3)
        found = by_one(queue.popleft(), known)
        if found.cells:
            known = known.plus(found)
            queue.extend(clue for clue in puzzle.touching(found.cells) if clue in allowed)
    return known


class Overlap(NamedTuple):
    """A centre number, whose shared cells the others either fill or limit."""

    centre: Clue
    others: tuple[Clue, ...]
    # True if the others force in all the centre's mines; False if they let in only just enough.
    fills: bool
    found: Known


def overlap(centre: Clue, others: tuple[Clue, ...], known: Known) -> Overlap | None:
    cells, theirs = centre.undecided(known), 0
    spare = centre.need(known)
    for other in others:
        if theirs & other.hidden:
            return None
        theirs |= other.undecided(known)
        spare -= other.need(known)
    shared = cells & theirs
    own, beyond = cells ^ shared, theirs ^ shared
    if spare == own.bit_count() and own:
        return Overlap(centre, others, fills=False, found=Known(safe=beyond, mines=own))
    if spare == -beyond.bit_count() and own:
        return Overlap(centre, others, fills=True, found=Known(safe=own, mines=beyond))
    return None


def overlaps(clues: tuple[Clue, ...], known: Known) -> list[Overlap]:
    """Each way to read the clues as a centre and others, those that limit the centre first."""
    tried = (overlap(c, tuple(o for o in clues if o is not c), known) for c in clues)
    return sorted(filter(None, tried), key=lambda found: found.fills)


@dataclass(frozen=True, slots=True)
class OneNumber:
    kind: ClassVar = StepKind.ONE_NUMBER
    clues: tuple[Clue]

    def conclude(self, puzzle: Puzzle, known: Known) -> Known:
        puzzle.budget.spend(3)
        return by_one(self.clues[0], known)


@dataclass(frozen=True, slots=True)
class TwoNumbers:
    kind: ClassVar = StepKind.TWO_NUMBERS
    clues: tuple[Clue, Clue]
    # A pair's mines are found first, so a proof that wants only them can stop there.
    mines_only: bool = False

    def conclude(self, puzzle: Puzzle, known: Known) -> Known:
        puzzle.budget.spend(12)
        found = next((reading.found for reading in overlaps(self.clues, known)), NOTHING)
        return Known(mines=found.mines) if self.mines_only else found


@dataclass(frozen=True, slots=True)
class Straight:
    """A 1-2-1 or a 1-2-2-1: numbers side by side, whose 2s face undecided cells on one side."""

    kind: ClassVar = StepKind.GROUP
    clues: tuple[Clue, ...]
    needs: tuple[int, ...]
    # The cells that face the numbers. The 1s may touch others too, as at the end of a wall.
    wall: Cells

    def conclude(self, puzzle: Puzzle, known: Known) -> Known:
        needs = tuple(clue.need(known) for clue in self.clues)
        if needs != self.needs or undecided_by(self.clues[1:-1], known) != self.wall:
            return NOTHING
        return Arrangements(self.clues, known, puzzle.budget).certain()


@dataclass(frozen=True, slots=True)
class Group:
    """Numbers that cannot all be met unless `claim`, about one cell, is true."""

    kind: ClassVar = StepKind.GROUP
    clues: tuple[Clue, ...]
    claim: Known

    def as_overlap(self, known: Known) -> Overlap | None:
        readings = overlaps(self.clues, known)
        return next((each for each in readings if each.found.cells & self.claim.cells), None)

    def conclude(self, puzzle: Puzzle, known: Known) -> Known:
        if self.claim.cells & known.cells:
            return NOTHING
        if Arrangements(self.clues, known.plus(self.claim.opposite()), puzzle.budget).totals:
            return NOTHING
        reading = self.as_overlap(known)
        return reading.found if reading else self.claim


@dataclass(frozen=True, slots=True)
class Survey:
    """Many one-number steps told as one, where a proof must tally mines all over the board."""

    kind: ClassVar = StepKind.GROUP
    clues: tuple[Clue, ...]

    def conclude(self, puzzle: Puzzle, known: Known) -> Known:
        return settle(puzzle, self.clues, known).among(~known.cells)


@dataclass(frozen=True, slots=True)
class Count:
    """Numbers that leave the wrong total of mines unless `claim`, about one cell, is true."""

    kind: ClassVar = StepKind.MINE_COUNT
    clues: tuple[Clue, ...]
    claim: Known

    def elsewhere(self, puzzle: Puzzle, known: Known) -> Cells:
        """The undecided cells that these numbers do not touch."""
        return puzzle.hidden & ~known.cells & ~undecided_by(self.clues, known)

    def conclude(self, puzzle: Puzzle, known: Known) -> Known:
        if self.claim.cells & known.cells:
            return NOTHING
        if (found := self.decide_elsewhere(puzzle, known)).cells:
            return found
        supposed = known.plus(self.claim.opposite())
        left, room = puzzle.mines_left(supposed), self.elsewhere(puzzle, supposed).bit_count()
        totals = Arrangements(self.clues, supposed, puzzle.budget).totals
        return NOTHING if totals & totals_between(left - room, left) else self.claim

    def decide_elsewhere(self, puzzle: Puzzle, known: Known) -> Known:
        """The plainest use of the count: the numbers leave no mine over, or one for every cell."""
        elsewhere, left = self.elsewhere(puzzle, known), puzzle.mines_left(known)
        if not elsewhere & self.claim.cells:
            return NOTHING
        totals = Arrangements(self.clues, known, puzzle.budget).totals
        if fewest(totals) == left:
            return Known(safe=elsewhere)
        return Known(mines=elsewhere) if most(totals) + elsewhere.bit_count() == left else NOTHING


Argument: TypeAlias = OneNumber | TwoNumbers | Straight | Group | Survey | Count
Plan: TypeAlias = list[Argument]

# Its name in 1.0.0.
Line = Straight
