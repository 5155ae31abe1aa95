"""Why a cell is safe, or a mine."""

from dataclasses import dataclass
from enum import StrEnum

from ..grid import Point
from ..techniques import Technique
from ..words import Part


class StepKind(StrEnum):
    """From the easiest to the hardest."""

    ONE_NUMBER = "ONE_NUMBER"
    TWO_NUMBERS = "TWO_NUMBERS"
    GROUP = "GROUP"
    MINE_COUNT = "MINE_COUNT"


class Reason(StrEnum):
    """How a step reasons. Clients rely on these names, which docs/proofs.md defines."""

    NUMBER_SATISFIED = "NUMBER_SATISFIED"
    NUMBER_NEEDS_ALL = "NUMBER_NEEDS_ALL"
    PAIR_FILLS = "PAIR_FILLS"
    PAIR_LIMITS = "PAIR_LIMITS"
    STRAIGHT = "STRAIGHT"
    GROUP_FILLS = "GROUP_FILLS"
    GROUP_LIMITS = "GROUP_LIMITS"
    SUPPOSITION = "SUPPOSITION"
    TALLY = "TALLY"
    COUNT_SATISFIED = "COUNT_SATISFIED"
    COUNT_NEEDS_ALL = "COUNT_NEEDS_ALL"
    COUNT_SUPPOSITION = "COUNT_SUPPOSITION"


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
    # The solver always gives both. Joined, the parts are `text`.
    reason: Reason | None = None
    parts: tuple[Part, ...] = ()
    # What it takes of a player who has placed the proof's `proven_flags`.
    technique: Technique = Technique.ONE_NUMBER
    # It serves only to prove flags that the player had placed.
    is_groundwork: bool = False
    # A person could follow it: see `is_plain`.
    is_plain: bool = True


@dataclass(frozen=True, slots=True)
class Proof:
    cell: Point
    is_mine: bool
    steps: tuple[Step, ...]
    # Every flag of the position that is certainly on a mine.
    proven_flags: tuple[Point, ...] = ()

    @property
    def main_steps(self) -> tuple[Step, ...]:
        """What the player had still to work out."""
        return tuple(step for step in self.steps if not step.is_groundwork)

    @property
    def technique(self) -> Technique:
        """That of the hardest main step."""
        return max((step.technique for step in self.main_steps), key=lambda each: each.hardness)


def is_plain(proof: Proof) -> bool:
    """Whether each main step has a short reason, with no split into cases."""
    return all(step.is_plain for step in proof.main_steps)
