"""Positions that a player can reach on a board that needs no guess."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from surefoot.engine.generator.graded import graded_board, layout_budget
from surefoot.engine.generator.grading import sticking_points
from surefoot.engine.kinds import Grade, Size
from surefoot.engine.solver import Position


def positions(size: Size, grade: Grade, rng: Random) -> Iterator[Position]:
    """At the deal and wherever logic sticks: as it is, with some flags, and after lucky guesses."""
    dealt = graded_board(size, grade, rng)
    grid = dealt.grid

    def some(cells, share):
        return grid.cells(cell for cell in grid.points(cells) if rng.random() < share)

    for board in (dealt, *sticking_points(dealt, layout_budget())):
        yield Position.of(board)
        hidden = grid.everywhere & ~board.opened
        flags = some(board.flagged, rng.choice([0, 0.7])) | some(hidden, 0.03)
        yield Position.of(replace(board, flagged=flags))
        lucky = board.open(some(hidden & ~board.mines, 0.15))
        if not lucky.is_cleared:
            yield Position.of(lucky)
