from collections import Counter
from itertools import combinations
from random import Random

from surefoot.engine.board import Board
from surefoot.engine.coin_toss import are_coin_tosses
from surefoot.engine.grid import Grid
from tests.support.logic import neighbours

GRID = Grid(5, 4)
CELLS = set(GRID.points(GRID.everywhere))


def cells_that_a_twin_swaps(mines, hidden):
    """By trying every layout."""

    def looks_alike(other):
        near = (neighbours(*cell) for cell in CELLS - mines - other)
        return all(len(cells & mines) == len(cells & other) for cells in near)

    twins = filter(looks_alike, map(set, combinations(hidden, len(mines))))
    return set().union(*(twin ^ mines for twin in twins))


def test_a_cell_is_a_coin_toss_just_if_some_layout_that_differs_there_looks_the_same():
    rng, answers = Random(0), Counter()
    for _ in range(60):
        mines = set(rng.sample(sorted(CELLS - neighbours(0, 0) - {(0, 0)}), 4))
        board = Board(GRID, 4, GRID.cells(mines)).open(GRID.cell(0, 0))
        hidden = CELLS - set(GRID.points(board.opened))
        found = {cell for cell in hidden if are_coin_tosses(board, GRID.cell(*cell))}
        assert found == cells_that_a_twin_swaps(mines, hidden)
        answers[len(found)] += 1
    assert answers.keys() >= {0, 2, 4}
