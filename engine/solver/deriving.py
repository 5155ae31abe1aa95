"""Works a step out as a person would, in comparisons and suppositions.

An argument says only which numbers decide a cell. This finds the way from those numbers to it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..budget import Budget
from ..grid import Cells
from .comparisons import Comparison, MineCount, alone, comparisons
from .puzzle import NOTHING, Clue, Known, undecided_by

# Nobody follows more cases than this. No position of a dealt board has been seen to need them.
_MOST_CASES = 60


@dataclass(frozen=True, slots=True)
class Supposition:
    """`claim`, about one cell, is true, since `chain` leads from its opposite to a broken centre.

    The chain is empty if it would take too many cases.
    """

    claim: Known
    chain: tuple["Deduction", ...]

    @property
    def has_cases(self) -> bool:
        return not self.chain or any(isinstance(each.move, Supposition) for each in self.chain)


class Deduction(NamedTuple):
    move: Comparison | Supposition
    known: Known
    # Nothing, if the move breaks its centre.
    found: Known


class _TooManyCases(Exception):
    pass


def derive(clues: Sequence[Clue], known: Known, wanted: Known, budget: Budget) -> list[Deduction]:
    """The way to all of `wanted`, which must follow from the clues."""
    deductions: list[Deduction] = []
    while missing := wanted.cells & ~known.cells:
        move = _direct(clues, known, missing, budget)
        if move:
            found = move.found(known).among(_worth_telling(move, missing))
        else:
            found = next(wanted.among(missing).one_by_one())
            move = suppose(clues, known, found, budget)
        deductions.append(Deduction(move, known, found))
        known = known.plus(found)
    return deductions


def suppose(clues: Sequence[Clue], known: Known, claim: Known, budget: Budget) -> Supposition:
    try:
        return _Refuter(clues, budget).suppose(known, claim)
    except _TooManyCases:
        return Supposition(claim, ())


def _direct(
    clues: Sequence[Clue], known: Known, wanted: Cells, budget: Budget
) -> Comparison | None:
    singles = alone(clues)
    if move := _deciding(singles, known, wanted) or _deciding(singles, known, ~known.cells):
        return move
    moves = comparisons(clues, known, budget)
    # A pair that decides other cells opens the way, as at one end of a 1-2-1.
    pairs = (m for m in moves if len(m.others) == 1 and not isinstance(m.centre, MineCount))
    return _deciding(moves, known, wanted) or _deciding(pairs, known, ~known.cells)


def _worth_telling(move: Comparison, wanted: Cells) -> Cells:
    """The centre's cells, and those of as few others as take in all that is wanted."""
    cells = move.centre.hidden
    for other in move.others:
        if other.hidden & wanted & ~cells:
            cells |= other.hidden
    return cells


def _deciding(moves: Iterable[Comparison], known: Known, cells: Cells) -> Comparison | None:
    return next((move for move in moves if move.found(known).cells & cells), None)


def _breaking(moves: Iterable[Comparison], known: Known) -> Comparison | None:
    return next((move for move in moves if move.slack(known) < 0), None)


class _Refuter:
    def __init__(self, clues: Sequence[Clue], budget: Budget) -> None:
        self._clues, self._budget = clues, budget
        self._numbers = [clue for clue in clues if not isinstance(clue, MineCount)]
        self._cases = 0

    def suppose(self, known: Known, claim: Known) -> Supposition:
        self._cases += 1
        if self._cases > _MOST_CASES:
            raise _TooManyCases
        start = known = known.plus(claim.opposite())
        chain: list[Deduction] = []
        while not chain or chain[-1].found.cells:
            move = self._next_move(known)
            found = move.claim if isinstance(move, Supposition) else move.found(known)
            chain.append(Deduction(move, known, found))
            known = known.plus(found)
        return Supposition(claim, self._shortened(tuple(chain), start))

    def _next_move(self, known: Known) -> Comparison | Supposition:
        self._budget.spend(30 * len(self._clues))
        undecided = ~known.cells
        if move := _breaking(alone(self._clues), known):
            return move
        if move := _deciding(alone(self._numbers), known, undecided):
            return move
        moves = comparisons(self._clues, known, self._budget)
        if move := _breaking(moves, known) or _deciding(moves, known, undecided):
            return move
        # A mine in the cell that most numbers touch has the most consequences.
        cells = Known(safe=undecided_by(self._numbers, known)).one_by_one()
        busiest = max(
            cells, key=lambda cell: sum(bool(n.hidden & cell.safe) for n in self._numbers)
        )
        return self.suppose(known, busiest)

    def _shortened(self, chain: tuple[Deduction, ...], start: Known) -> tuple[Deduction, ...]:
        """The chain without the moves, and the halves of moves, that the break does not need."""
        for place in reversed(range(len(chain) - 1)):
            moves = [each.move for each in chain]
            if place >= len(moves) - 1:
                continue
            before, move, after = moves[:place], moves[place], moves[place + 1 :]
            shorter = self._played(before + after, start)
            if not shorter and isinstance(move, Comparison) and move.others:
                shorter = self._played([*before, replace(move, own_only=True), *after], start)
            chain = shorter or chain
        return chain

    def _played(
        self, moves: Iterable[Comparison | Supposition], known: Known
    ) -> tuple[Deduction, ...]:
        """The moves that still decide something, up to a break. Empty if they come to none."""
        chain: list[Deduction] = []
        for move in moves:
            self._budget.spend(20)
            found = NOTHING
            if isinstance(move, Supposition):
                inner = (each.move for each in move.chain)
                if not move.claim.cells & known.cells:
                    supposed = known.plus(move.claim.opposite())
                    move = Supposition(move.claim, self._played(inner, supposed))
                    found = move.claim if move.chain else NOTHING
            elif move.is_apt(known):
                if move.slack(known) < 0:
                    return (*chain, Deduction(move, known, NOTHING))
                found = move.found(known)
            if found.cells:
                chain.append(Deduction(move, known, found))
                known = known.plus(found)
        return ()
