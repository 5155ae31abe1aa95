"""Which kind of reasoning each argument came to, for programs. `sentences.py` says it in words."""

from ..techniques import Technique
from .arguments import Argument, Count, Group, OneNumber, Straight, Survey, TwoNumbers, overlaps
from .patterns import pattern_of
from .phrases import is_reduced
from .proof import Reason
from .puzzle import Known, Puzzle

_PATTERNS = {"1-2-1": Technique.ONE_TWO_ONE, "1-2-2-1": Technique.ONE_TWO_TWO_ONE}


def reason_of(puzzle: Puzzle, argument: Argument, known: Known, found: Known) -> Reason:
    match argument:
        case OneNumber():
            return Reason.NUMBER_SATISFIED if found.safe else Reason.NUMBER_NEEDS_ALL
        case TwoNumbers(clues):
            return Reason.PAIR_FILLS if overlaps(clues, known)[0].fills else Reason.PAIR_LIMITS
        case Straight():
            return Reason.STRAIGHT
        case Group():
            if reading := argument.as_overlap(known):
                return Reason.GROUP_FILLS if reading.fills else Reason.GROUP_LIMITS
            return Reason.SUPPOSITION
        case Survey():
            return Reason.TALLY
        case Count():
            if argument.decide_elsewhere(puzzle, known).cells:
                return Reason.COUNT_SATISFIED if found.safe else Reason.COUNT_NEEDS_ALL
            return Reason.COUNT_SUPPOSITION


def technique_of(argument: Argument, known: Known, found: Known) -> Technique:
    match argument:
        case OneNumber() | Survey():
            return Technique.ONE_NUMBER
        case Count():
            return Technique.COUNTING
        case Group():
            return Technique.GROUPS
        case _ if is_reduced(argument.clues, known):
            return Technique.REDUCING
        case Straight():
            return _PATTERNS[pattern_of(argument, known) or ""]
        case TwoNumbers():
            # Every comparison of two numbers works like one of these two.
            return Technique.ONE_TWO if found.mines else Technique.ONE_ONE
