"""Why a cell is safe, or a mine."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from ..grid import Point
from ..techniques import Technique
from ..words import Part

# In ideas.
_LONGEST_PLAIN_INFERENCE = 14


class StepKind(StrEnum):
    """From the easiest to the hardest."""

    ONE_NUMBER = "ONE_NUMBER"
    TWO_NUMBERS = "TWO_NUMBERS"
    GROUP = "GROUP"
    MINE_COUNT = "MINE_COUNT"


class Reason(StrEnum):
    """How a step reasons. Clients rely on these names, which docs/solver.md defines."""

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
    # It is there only to prove flags that the player had placed.
    is_groundwork: bool = False


class Role(StrEnum):
    """What a phrase of an idea points at."""

    NUMBER = "NUMBER"
    COUNT = "COUNT"
    BROKEN = "BROKEN"
    STRIPED = "STRIPED"
    DOTTED = "DOTTED"
    FOUND = "FOUND"
    SAFE = "SAFE"
    MINE = "MINE"
    SUPPOSED_SAFE = "SUPPOSED_SAFE"
    SUPPOSED_MINE = "SUPPOSED_MINE"


@dataclass(frozen=True, slots=True)
class Phrase:
    """A piece of an idea. One with a role is marked alike in the sentence and on its cells."""

    text: str
    role: Role | None = None
    # A to D: tells one number from the others in the same idea.
    label: str | None = None
    cells: tuple[Point, ...] = ()


@dataclass(frozen=True, slots=True)
class Idea:
    """As much of a proof as a beginner can take in at once."""

    parts: tuple[Phrase, ...]
    # From 0. Ideas with the same number make up one inference, which takes that technique.
    inference: int
    technique: Technique
    # How many suppositions are in force. What was supposed lasts until this falls.
    depth: int

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)


@dataclass(frozen=True, slots=True)
class Proof:
    cell: Point
    is_mine: bool
    # These stand by themselves.
    steps: tuple[Step, ...]
    # The same, told to a player who has worked out `proven_flags`.
    ideas: tuple[Idea, ...] = ()
    # Every flag that is certainly on a mine. A flag's own proof starts from none.
    proven_flags: tuple[Point, ...] = ()
    # On the whole board.
    mine_count: int = 0

    @property
    def main_steps(self) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if not step.is_groundwork)

    @property
    def technique(self) -> Technique:
        """The hardest that the player had still to use."""
        techniques = (idea.technique for idea in self.ideas)
        return max(techniques, key=lambda each: each.hardness, default=Technique.ONE_NUMBER)


def is_plain(proof: Proof) -> bool:
    """Whether a person could follow it: no inference is long, or splits into cases."""
    lengths = Counter(idea.inference for idea in proof.ideas)
    return max(lengths.values()) <= _LONGEST_PLAIN_INFERENCE and not any(
        idea.depth > 1 or any(part.role is Role.BROKEN and part.cells[1:] for part in idea.parts)
        for idea in proof.ideas
    )
