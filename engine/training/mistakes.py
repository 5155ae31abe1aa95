"""What training keeps of a game's mistakes."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from ..assessment import Mistake
from ..budget import Budget
from ..grid import Cells
from ..refusal import RefusalCode, Refused
from ..solver import prove
from ..techniques import Technique
from .cutting import cut
from .puzzle import Puzzle

# For all the mistakes of a game, in the solver's units.
_BUDGET_UNITS = 4_000_000
# In cells.
_SAME_SPOT = 2


@dataclass(frozen=True, slots=True)
class CutMistake:
    # The same for the same cell of the same board, as when a retry goes wrong in the same way.
    key: bytes
    click: int
    technique: Technique
    # None if no cut passed the solver's check, or a later mistake brings back the same spot. It
    # then only counts in the figures.
    puzzle: Puzzle | None


def cut_mistakes(mistakes: Iterable[Mistake], mines: Cells) -> tuple[CutMistake, ...]:
    """`mines` is the board's layout. Of two mistakes about one cell, the later is kept."""
    latest = {mistake.cell: mistake for mistake in mistakes}
    budget = Budget(_BUDGET_UNITS, Refused(RefusalCode.TOO_HARD, "It is too tangled to cut."))
    # The fatal one is last, and has the first claim on the budget.
    returning: list[Mistake] = []
    cuts: list[CutMistake] = []
    for each in sorted(latest.values(), key=lambda each: -each.click):
        is_covered = any(_are_alike(each, other) for other in returning)
        if puzzle := None if is_covered else _puzzle_of(each, budget):
            returning.append(each)
        cuts.append(CutMistake(_key_of(each, mines), each.click, each.technique, puzzle))
    return tuple(cuts)


def _are_alike(one: Mistake, other: Mistake) -> bool:
    """Whether their pictures would be nearly the same, and one answer would do for both."""
    apart = max(abs(a - b) for a, b in zip(one.cell, other.cell, strict=True))
    return one.technique is other.technique and apart <= _SAME_SPOT


def _puzzle_of(mistake: Mistake, budget: Budget) -> Puzzle | None:
    with suppress(Refused):
        if proof := prove(mistake.position, mistake.cell, budget):
            return cut(mistake.position, proof, budget)
    return None


def _key_of(mistake: Mistake, mines: Cells) -> bytes:
    return sha256(f"{mistake.position.grid.width} {mines:x} {mistake.cell}".encode()).digest()[:16]
