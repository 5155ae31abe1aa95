from surefoot.engine.board import Board
from surefoot.engine.clicks import Click
from surefoot.engine.grid import Grid
from surefoot.engine.kinds import ClickKind
from surefoot.engine.progress import Mark, progress, splits, trail
from surefoot.engine.recording import Recording

GRID = Grid(6, 2)
# The mines fill the lower row, so each open shows one cell of the upper.
DEALT = Board(GRID, 6, mines=sum(GRID.cell(x, 1) for x in range(6)), opened=GRID.cell(0, 0))


def recording(*clicks):
    return Recording(DEALT, tuple(Click(*each, True) for each in clicks))


def test_progress_leaves_out_the_opening_the_flags_and_a_mine_that_went_off():
    played = recording(
        (ClickKind.OPEN, 1, 0, 100), (ClickKind.FLAG, 0, 1, 200), (ClickKind.OPEN, 1, 1, 300)
    )
    assert progress(DEALT, DEALT) == 0
    assert progress(DEALT, played.final_board()) == 0.2
    assert trail(played) == [(100, 0.2)]


def test_a_thinned_trail_keeps_the_last_mark_of_each_step():
    won = recording(*((ClickKind.OPEN, x, 0, x * 100) for x in range(1, 6)))
    assert [mark.progress for mark in trail(won)] == [0.2, 0.4, 0.6, 0.8, 1]
    assert trail(won, most_marks=2) == [(200, 0.4), (500, 1)]


def test_a_split_is_when_its_step_was_first_completed():
    marks = [Mark(100, 0.1), Mark(200, 0.25), Mark(300, 0.3), Mark(400, 0.8)]
    assert splits(marks, steps=4) == [200, 400, 400]
    assert splits([*marks, Mark(500, 1.0)], steps=4) == [200, 400, 400, 500]
