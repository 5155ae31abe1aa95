"""Which kind of reasoning each argument came to, for programs. `sentences.py` says it in words."""

from .arguments import Argument, Count, Group, OneNumber, Straight, Survey, TwoNumbers, overlaps
from .proof import Reason
from .puzzle import Known, Puzzle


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
