"""Cuts a position in which the count of mines decides a cell.

The picture gets a count of its own, so whatever is left out must hold a known number of mines.
"""

from collections.abc import Iterator
from dataclasses import replace

from ..budget import Budget
from ..grid import Cells
from ..solver import Position, prove
from ..solver.arrangements import Arrangements, fewest, most
from ..solver.puzzle import Known
from ..solver.puzzle import Puzzle as Question
from .checking import certain_in, unproved_flags
from .frames import NUMBERS, Frame, clues_of, marked
from .picture import Picture


def picture_with_count(position: Position, budget: Budget) -> Picture:
    grid = position.grid
    settled = certain_in(Picture(tuple(position.rows)).position, budget)
    in_doubt, mine_count = position.showing(".F") & ~settled.cells, position.mine_count
    position = marked(position, grid.points(settled.mines), grid.points(settled.safe))

    left_out = 0
    for region, mines in _regions_with_one_total(Question(position, budget), settled):
        left_out, mine_count = left_out | region, mine_count - mines
    in_doubt &= ~left_out

    clues = grid.around(in_doubt) & position.showing(NUMBERS)
    for flag in grid.points(grid.around(clues) & settled.mines):
        if proof := prove(position, flag, budget):
            clues |= clues_of(proof, grid)
    frame = Frame.around(grid, grid.around(clues) | in_doubt)

    # A flag that the picture cannot prove would spoil the count, so it is left out too.
    left_out |= settled.mines & ~frame.cells
    while True:
        picture = frame.picture(position, grid.everywhere & ~grid.around(left_out), left_out)
        if not (unproved := frame.cells_at(unproved_flags(picture, budget))):
            return replace(picture, mine_count=mine_count - (left_out & settled.mines).bit_count())
        left_out |= unproved


def _regions_with_one_total(question: Question, settled: Known) -> Iterator[tuple[Cells, int]]:
    """Such as a coin toss, with its one mine. The count can tell nothing about these."""
    waiting = question.unsettled(settled)
    while waiting:
        region, grown = 0, waiting[0].undecided(settled)
        while grown != region:
            region = grown
            for clue in question.touching(region):
                grown |= clue.undecided(settled)
        totals = Arrangements(question.touching(region), settled, question.budget).totals
        if fewest(totals) == most(totals):
            yield region, fewest(totals)
        waiting = [clue for clue in waiting if not clue.hidden & region]
