from random import Random

import pytest

from surefoot.engine.board import Board
from surefoot.engine.dealing import custom_grid, lay_for_first_dig, no_guess_board
from surefoot.engine.grid import Grid
from surefoot.engine.refusal import RefusalCode, Refused


def test_the_dealt_opening_never_finishes_even_a_board_that_it_usually_would():
    rng = Random(0)
    for _ in range(200):
        board = no_guess_board(Grid(6, 6), 2, rng)
        assert board.opened & board.blanks
        assert not board.is_cleared


@pytest.mark.parametrize("no_guess", [True, False])
def test_a_first_dig_is_kept_clear_and_flags_move_no_mine(no_guess):
    grid = Grid(9, 9)
    for seed, start in enumerate(grid.points(grid.everywhere)):
        flags = grid.cells([(0, 0), (4, 5)])
        plain = lay_for_first_dig(Board(grid, 10), start, no_guess, Random(seed))
        flagged = lay_for_first_dig(Board(grid, 10, flagged=flags), start, no_guess, Random(seed))
        assert flagged == Board(grid, 10, plain.mines, flagged=flags)
        assert plain.mines.bit_count() == 10
        assert grid.cell(*start) & plain.blanks


def test_a_classic_first_dig_does_not_win_if_that_can_be_helped():
    rng, empty = Random(0), Board(Grid(6, 6), 3)
    for _ in range(200):
        assert not lay_for_first_dig(empty, (0, 0), False, rng).open(1).is_cleared


@pytest.mark.parametrize(("width", "height", "mines"), [(2, 4, 2), (4, 3, 3), (60, 40, 2391)])
def test_the_fullest_custom_board_takes_a_first_dig_anywhere(width, height, mines):
    grid = custom_grid(width, height, mines)
    for start in [(0, 0), (1, 1), (width - 1, height - 1)]:
        board = lay_for_first_dig(Board(grid, mines), start, no_guess=False, rng=Random(0))
        assert board.mines.bit_count() == mines
        assert grid.cell(*start) & board.blanks


@pytest.mark.parametrize(
    ("width", "height", "mines", "cause"),
    [
        (1, 9, 1, "width must be from 2 to 60"),
        (61, 9, 1, "width must be from 2 to 60"),
        (9, 41, 1, "height must be from 2 to 40"),
        (9, 9, 0, "at least one mine"),
        (9, 9, 73, "at most 72 mines"),
        (3, 3, 1, "too small to hold a mine"),
    ],
)
def test_a_custom_board_out_of_bounds_names_the_bound(width, height, mines, cause):
    with pytest.raises(Refused, match=cause) as raised:
        custom_grid(width, height, mines)
    assert raised.value.refusal.code is RefusalCode.INVALID_INPUT
