"""Picks the fewest numbers that decide a cell, when no one or two of them do."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from ..grid import Cells
from .arguments import Count, Group
from .arrangements import Arrangements
from .puzzle import Clue, Known, Puzzle, undecided_by

_Trimmable = TypeVar("_Trimmable", bound=Group | Count)

# How many cells are tried before the smallest argument so far is good enough.
_GROUPS_COMPARED = 12
_COUNTS_COMPARED = 4


def smallest_group(puzzle: Puzzle, known: Known, goals: Known) -> Group | None:
    """A group that decides something new, without the mine count. None if there is no such."""
    certain = Arrangements(puzzle.unsettled(known), known, puzzle.budget).certain()
    if within_reach := certain.cells & goals.cells:
        *_, region = _rings(puzzle, known, within_reach)
        certain = certain.among(undecided_by(region, known))
    claims = [*certain.among(goals.cells).one_by_one(), *certain.among(~goals.cells).one_by_one()]
    searches = [(claim, _rings(puzzle, known, claim.cells)) for claim in claims]

    # Every cell is tried with the numbers nearest to it before any is tried with more.
    while searches:
        tried = (Group(next(rings), claim) for claim, rings in searches)
        working = (group for group in tried if group.conclude(puzzle, known).cells)
        groups = [trim(puzzle, known, group) for group in islice(working, _GROUPS_COMPARED)]
        if groups:
            return min(groups, key=lambda group: (len(group.clues), not group.as_overlap(known)))
    return None


def smallest_count(puzzle: Puzzle, known: Known, goals: Known) -> Count:
    """An argument from the mine count for one of the goals."""
    clues = tuple(sorted(puzzle.unsettled(known), key=lambda clue: -clue.need(known)))
    frontier = undecided_by(clues, known)
    # The cells that touch no number are all alike, so one stands for the rest.
    claims = [*islice(goals.among(~frontier).one_by_one(), 1), *goals.among(frontier).one_by_one()]
    counts = (trim(puzzle, known, Count(clues, claim)) for claim in claims[:_COUNTS_COMPARED])
    return min(
        counts,
        key=lambda count: (len(count.clues), not count.decide_elsewhere(puzzle, known).cells),
    )


def _rings(puzzle: Puzzle, known: Known, cells: Cells) -> Iterator[tuple[Clue, ...]]:
    """The clues that touch the cells, then those with the clues that overlap them, and so on."""
    clues: dict[Clue, None] = {}
    while new := [clue for clue in puzzle.touching(cells) if clue not in clues]:
        clues |= dict.fromkeys(new)
        cells = undecided_by(new, known)
        yield tuple(clues)


def trim(puzzle: Puzzle, known: Known, argument: _Trimmable) -> _Trimmable:
    """Drops clues, the last first, until each one left is needed."""
    for clue in reversed(argument.clues):
        fewer = replace(argument, clues=tuple(kept for kept in argument.clues if kept is not clue))
        if fewer.conclude(puzzle, known).cells:
            argument = fewer
    return argument
