"""The sentence for a group that goes wrong if a cell is supposed to be what it is not."""

from ..words import joined
from .arguments import Group
from .comparisons import Comparison
from .deriving import Supposition, suppose
from .phrases import place, the_clue
from .puzzle import Known, Puzzle


def supposing_sentence(puzzle: Puzzle, group: Group, known: Known) -> str:
    (point,) = puzzle.grid.points(group.claim.cells)
    wrongly, rightly = ("a mine", "safe") if group.claim.safe else ("safe", "a mine")
    trouble = _trouble(suppose(group.clues, known, group.claim, puzzle.budget))
    return joined(
        "the cell at ", place(point), f" must be {rightly}: if it were {wrongly}, ", trouble
    )


def _trouble(supposition: Supposition) -> str:
    moves = [each.move for each in supposition.chain if isinstance(each.move, Comparison)]
    if not moves:
        return "the lit numbers could not all be satisfied, wherever their other mines went"
    if supposition.has_cases:
        way = "each way on from there would break a lit number, and the last would leave "
    elif any(move.others for move in moves):
        way = "comparing the lit numbers where they share cells would leave "
    else:
        way = "following the lit numbers one by one from there would leave "
    broken = moves[-1]
    return joined(
        way, the_clue(broken.centre), f" with too {'many' if broken.fills else 'few'} mines"
    )
