"""Undecided cells, boxed and put in an order that is cheap to count along."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..budget import Budget
from ..grid import Cells
from .puzzle import indexes


class Box(NamedTuple):
    """Cells that touch the same clues, so that only how many of them are mines matters."""

    cells: Cells
    size: int
    clues: tuple[int, ...]


def ordered_boxes(neighbourhoods: Sequence[Cells], budget: Budget) -> list[Box]:
    """Boxes in an order that leaves few clues half counted at any time.

    A clue is named by its place in `neighbourhoods`.
    """
    clues_of: defaultdict[int, list[int]] = defaultdict(list)
    for clue, cells in enumerate(neighbourhoods):
        for index in indexes(cells):
            clues_of[index].append(clue)
    cells_of: defaultdict[tuple[int, ...], Cells] = defaultdict(int)
    for index, clues in clues_of.items():
        cells_of[tuple(clues)] |= 1 << index
    boxes = [Box(cells, cells.bit_count(), clues) for clues, cells in cells_of.items()]
    budget.spend(20 + 25 * len(boxes))

    waiting: list[list[Box]] = [[] for _ in neighbourhoods]
    for box in boxes:
        for clue in box.clues:
            waiting[clue].append(box)
    regions: list[list[Box]] = []
    for clue in range(len(neighbourhoods)):
        if waiting[clue]:
            regions.append(_walk(_far_end(clue, waiting), waiting, budget))
    # Each region widens the range of mine totals that those after it have to carry.
    return [box for region in sorted(regions, key=len, reverse=True) for box in region]


def _far_end(start: int, waiting: list[list[Box]]) -> int:
    queue, seen = [start], {start}
    for clue in queue:
        for box in waiting[clue]:
            queue.extend(other for other in box.clues if other not in seen)
            seen.update(box.clues)
    return queue[-1]


def _walk(start: int, waiting: list[list[Box]], budget: Budget) -> list[Box]:
    """Takes one region's boxes out of `waiting`, always finishing the cheapest clue next."""
    order: list[Box] = []
    begun = {start: None}

    def growth(clue: int) -> tuple[int, int]:
        newly_begun = {other for box in waiting[clue] for other in box.clues if other not in begun}
        return len(newly_begun), len(waiting[clue])

    while begun:
        budget.spend(2 * len(begun))
        for box in list(waiting[min(begun, key=growth)]):
            order.append(box)
            for clue in box.clues:
                begun[clue] = None
                waiting[clue].remove(box)
                if not waiting[clue]:
                    del begun[clue]
    return order
