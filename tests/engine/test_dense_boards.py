from random import Random

import pytest

from surefoot.engine.dealing import custom_no_guess_board, no_guess_board
from surefoot.engine.grid import Grid
from tests.engine.test_generator import a_player_clears


@pytest.mark.parametrize(
    ("width", "height", "mines"),
    [(9, 9, 35), (16, 16, 99), (30, 16, 170), (30, 20, 130), (5, 5, 12), (4, 20, 28)],
)
def test_a_player_clears_a_dense_board_from_its_opening(width, height, mines):
    rng = Random(mines)
    for _ in range(3):
        board = custom_no_guess_board(Grid(width, height), mines, rng)
        assert board.mine_count == board.mines.bit_count() == mines
        assert board.opened & board.blanks
        assert not board.is_cleared
        assert a_player_clears(board)


def test_a_custom_board_that_is_easy_to_draw_is_not_repaired():
    for seed in range(10):
        drawn = no_guess_board(Grid(20, 12), 45, Random(seed))
        assert custom_no_guess_board(Grid(20, 12), 45, Random(seed)) == drawn
