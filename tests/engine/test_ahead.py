from dataclasses import replace
from random import Random

import pytest

from surefoot.engine.ahead import opened_ahead
from surefoot.engine.board import Board
from surefoot.engine.dealing import no_guess_board
from surefoot.engine.grid import Grid
from surefoot.engine.kinds import Size
from surefoot.engine.reading import read_layout
from surefoot.engine.rows import ahead_rows, live_rows, solution_rows
from tests.support.logic import after_rounds


def ahead(board):
    return ahead_rows(board, opened_ahead(board.grid, board.mines, board.opened))


def two_plain_rounds(board):
    return after_rounds(live_rows(board), solution_rows(board), rounds=2)


def some_of(grid, cells, share, rng):
    return grid.cells(point for point in grid.points(cells) if rng.random() < share)


@pytest.mark.parametrize(
    "shape", [(1, 12), (12, 1), (2, 10), (10, 2), (3, 9), (9, 3), (4, 4), (5, 7), (9, 9)]
)
def test_any_position_shows_exactly_what_two_rounds_of_the_plain_solver_open(shape):
    rng, grid, gains = Random(str(shape)), Grid(*shape), 0
    for _ in range(300):
        mines = some_of(grid, grid.everywhere, rng.uniform(0.1, 0.5), rng)
        # Flags can stop any spread, so any set of safe cells can be the open one.
        opened = some_of(grid, grid.everywhere ^ mines, rng.uniform(0.1, 0.7), rng)
        flagged = some_of(grid, grid.everywhere ^ opened, 0.2, rng)
        board = Board(grid, mines.bit_count(), mines, opened, flagged)

        assert ahead(board) == two_plain_rounds(board), solution_rows(board)
        gains += ahead(board) != live_rows(board)
    assert gains > 100


@pytest.mark.parametrize("size", Size)
def test_so_does_each_stage_of_a_dealt_game(size):
    rng = Random(size)
    for _ in range(3):
        board = no_guess_board(size.grid, size.mines, rng)
        while (opened := opened_ahead(size.grid, board.mines, board.opened)) != board.opened:
            assert ahead(board) == two_plain_rounds(board), solution_rows(board)
            board = replace(board, opened=opened)


def test_a_flag_neither_hides_a_safe_number_nor_stops_the_spread():
    board = read_layout("......*...*")
    for x in (1, 3, 6, 8):
        board = board.flag(board.grid.cell(x, 0), on=True)
    board = board.open(board.grid.cell(0, 0))

    assert live_rows(board) == ["0F.F..F.F.."]
    assert ahead(board) == ["000001F.F.."]
