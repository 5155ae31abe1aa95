"""The sentence for a group that goes wrong if a cell is supposed to be what it is not."""

from collections.abc import Iterator
from itertools import combinations

from ..words import joined
from .arguments import Group, by_one
from .phrases import counted, number, place, the_clue
from .puzzle import Clue, Known, Puzzle, undecided_by

# Every split of the numbers into two sides is tried, so a larger group is given no reason.
_MOST_NUMBERS_TO_SPLIT = 7


def supposing_sentence(puzzle: Puzzle, group: Group, known: Known) -> str:
    (point,) = puzzle.grid.points(group.claim.cells)
    wrongly, rightly = ("a mine", "safe") if group.claim.safe else ("safe", "a mine")
    trouble = _trouble(group.clues, known.plus(group.claim.opposite()))
    return joined(
        "the cell at ", place(point), f" must be {rightly}: if it were {wrongly}, ", trouble
    )


def _trouble(clues: tuple[Clue, ...], supposed: Known) -> str:
    followed = _follow(clues, supposed)
    if broken := next((clue for clue in clues if not clue.can_be_met(followed)), None):
        return joined(
            "following the lit numbers one by one from there would leave ",
            the_clue(broken),
            f" with too {'many' if broken.need(followed) < 0 else 'few'} mines",
        )
    if shortfall := _shortfall(clues, supposed):
        return shortfall
    if shortfall := _shortfall(clues, followed):
        return joined("then, following on from there, ", shortfall)
    return "the lit numbers could not all be satisfied, wherever their other mines went"


def _follow(clues: tuple[Clue, ...], known: Known) -> Known:
    """Takes the numbers one at a time, until one goes wrong or none has more to say."""
    while all(clue.can_be_met(known) for clue in clues):
        forced = (by_one(clue, known) for clue in clues)
        if not (found := next((each for each in forced if each.cells), None)):
            break
        known = known.plus(found)
    return known


def _shortfall(clues: tuple[Clue, ...], known: Known) -> str | None:
    """Numbers that need more mines than the numbers they overlap will let in."""
    for needy, limiting in _splits(tuple(clue for clue in clues if clue.undecided(known))):
        cells, need = undecided_by(needy, known), sum(clue.need(known) for clue in needy)
        # If they overlapped, one mine could serve two of them.
        if cells.bit_count() < sum(clue.undecided(known).bit_count() for clue in needy):
            continue
        free = cells & ~undecided_by(limiting, known)
        room = free.bit_count() + sum(clue.need(known) for clue in limiting)
        if need > room:
            return _shortfall_words(needy, need, len(limiting), room)
    return None


def _shortfall_words(needy: tuple[Clue, ...], need: int, limiting: int, room: int) -> str:
    who = the_clue(needy[0]) if len(needy) == 1 else f"{number(len(needy))} of the lit numbers"
    what = counted(need, "mine") if len(needy) == 1 else f"{number(need)} separate mines"
    others = "another lit number" if limiting == 1 else f"{number(limiting)} other lit numbers"
    allowed = f"only {number(room)}" if room else "none"
    return joined(who, f" would still need {what}, where {others} would allow {allowed}")


def _splits(clues: tuple[Clue, ...]) -> Iterator[tuple[tuple[Clue, ...], tuple[Clue, ...]]]:
    """Two sides drawn from the numbers, with the fewest numbers first."""
    if len(clues) > _MOST_NUMBERS_TO_SPLIT:
        return
    for size in range(2, len(clues) + 1):
        for chosen in combinations(clues, size):
            for count in range(1, size):
                for side in combinations(chosen, count):
                    yield side, tuple(clue for clue in chosen if clue not in side)
