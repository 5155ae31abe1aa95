"""The one move that every explanation is made of: holding a number against those it overlaps.

The others put a floor under the mines in the centre's cells, or a ceiling over them. If that
leaves no slack, cells are decided, and if it leaves less than none, the centre is broken. With no
others this is the reasoning of one number, and with `MineCount` as the centre it is counting.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from ..budget import Budget
from ..grid import Cells
from .puzzle import NOTHING, Clue, Known, Puzzle, undecided_by


@dataclass(frozen=True, slots=True, eq=False)
class MineCount(Clue):
    """The total of mines, as a number that touches every hidden cell."""

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        return cls((-1, -1), puzzle.mine_count, puzzle.hidden)


class Share(NamedTuple):
    """Cells of the centre, in which another number puts at least or at most so many mines."""

    clue: Clue
    cells: Cells
    mines: int


@dataclass(frozen=True, slots=True)
class Comparison:
    centre: Clue
    others: tuple[Clue, ...]
    # True if the others force mines in; False if they keep mines out.
    fills: bool
    # Leaves unsaid what follows for the cells that only the others touch.
    own_only: bool = False

    def shares(self, known: Known) -> Iterator[Share]:
        """No two have a cell in common."""
        rest = self.centre.undecided(known)
        for other in self.others:
            cells = other.hidden & rest
            elsewhere = (other.undecided(known) ^ cells).bit_count() if self.fills else 0
            yield Share(other, cells, other.need(known) - elsewhere)
            rest ^= cells

    def own(self, known: Known) -> Cells:
        return self.centre.undecided(known) & ~undecided_by(self.others, known)

    def slack(self, known: Known) -> int:
        spare = self.centre.need(known) - sum(share.mines for share in self.shares(known))
        return spare if self.fills else self.own(known).bit_count() - spare

    def found(self, known: Known) -> Known:
        if self.slack(known):
            return NOTHING
        beyond = 0 if self.own_only else undecided_by(self.others, known) & ~self.centre.hidden
        found = Known(safe=self.own(known), mines=beyond)
        return found if self.fills else found.opposite()

    def is_apt(self, known: Known) -> bool:
        """Whether each of the others counts for something, and no number could act alone."""
        if not self.others:
            return True
        numbers = (each for each in (self.centre, *self.others) if not isinstance(each, MineCount))
        return all(_has_a_choice(each, known) for each in numbers) and all(
            0 < share.mines < share.cells.bit_count() for share in self.shares(known)
        )


def alone(clues: Sequence[Clue]) -> list[Comparison]:
    return [Comparison(clue, (), fills) for clue in clues for fills in (True, False)]


def comparisons(clues: Sequence[Clue], known: Known, budget: Budget) -> list[Comparison]:
    """Every pair, and each centre with the others that press it hardest. The plainest first."""
    numbers = [clue for clue in clues if not isinstance(clue, MineCount) and clue.undecided(known)]
    found: list[Comparison] = []
    for centre in clues:
        cells = centre.undecided(known)
        near = _along(tuple(n for n in numbers if n is not centre and n.hidden & cells), cells)
        budget.spend(len(numbers) + 40 * len(near))
        for fills in (False, True):
            sides = [*((other,) for other in near), _hardest(cells, near, fills, known, budget)]
            found += (Comparison(centre, others, fills) for others in sides)
    apt = (_without_spares(each, known) for each in found if each.is_apt(known))
    return sorted(apt, key=lambda each: (len(each.others), not each.own(known), each.fills))


def _has_a_choice(clue: Clue, known: Known) -> bool:
    return 0 < clue.need(known) < clue.undecided(known).bit_count()


def _along(clues: tuple[Clue, ...], cells: Cells) -> list[Clue]:
    """The clues, each next to one that it overlaps where it can be."""
    waiting, ordered, reach = list(clues), list[Clue](), 0
    while waiting:
        latest = ordered[-1].hidden & cells if ordered else 0
        clue = max(waiting, key=lambda c: (bool(c.hidden & latest), bool(c.hidden & reach)))
        waiting.remove(clue)
        ordered.append(clue)
        reach |= clue.hidden & cells
    return ordered


def _hardest(
    cells: Cells, near: list[Clue], fills: bool, known: Known, budget: Budget
) -> tuple[Clue, ...]:
    """The fewest clues that give the highest floor, or the lowest ceiling, for the cells."""
    # The best choice so far, for each set of taken cells that a later clue touches.
    best: dict[Cells, tuple[int, tuple[Clue, ...]]] = {0: (0, ())}
    for place, clue in enumerate(near):
        budget.spend(10 * len(best))
        theirs, need = clue.undecided(known), clue.need(known)
        shared, later = theirs & cells, undecided_by(near[place + 1 :], known)
        choices = list(best.items())
        for taken, (gain, chosen) in best.items():
            share = shared & ~taken
            more = need - (theirs ^ share).bit_count() if fills else share.bit_count() - need
            if more > 0:
                choices.append((taken | shared, (gain + more, (*chosen, clue))))
        choices.sort(key=lambda choice: (choice[1][0], -len(choice[1][1])))
        best = {taken & later: choice for taken, choice in choices}
    return best[0][1]


def _without_spares(comparison: Comparison, known: Known) -> Comparison:
    """A broken centre may be broken by fewer of the others."""
    for spare in comparison.others if comparison.slack(known) < -1 else ():
        fewer = replace(comparison, others=tuple(o for o in comparison.others if o is not spare))
        if fewer.slack(known) < 0:
            comparison = fewer
    return comparison
