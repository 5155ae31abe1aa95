"""A recording is enough to replay and review a game that no server has stored."""

from random import Random

import pytest

from surefoot.engine.clicks import Action, Click
from surefoot.engine.kinds import ClickKind, Mode, Size, Status
from surefoot.engine.reading import read_layout
from surefoot.engine.recording import Recording
from surefoot.engine.review import review_of
from surefoot.engine.rows import live_rows
from tests.engine.tables import new_table

WRONG_FLAG_THEN_CHORD = Recording(
    read_layout("*.\n..\n.."),
    (
        Click(ClickKind.OPEN, 0, 1, 0, counted=True),
        Click(ClickKind.CHORD, 0, 1, 300, counted=False),
        Click(ClickKind.FLAG, 1, 0, 900, counted=True),
        Click(ClickKind.CHORD, 0, 1, 1500, counted=True),
    ),
)


def test_a_recording_made_from_values_is_reviewed():
    assert review_of(WRONG_FLAG_THEN_CHORD).wrong_flags == ((1, 0),)


def test_it_gives_the_board_at_any_click():
    assert live_rows(WRONG_FLAG_THEN_CHORD.first(2).final_board()) == ["..", "1.", ".."]
    assert live_rows(WRONG_FLAG_THEN_CHORD.board_before_fatal_move()) == [".F", "1.", ".."]
    assert WRONG_FLAG_THEN_CHORD.changes()[:3] == [[(0, 1, "1")], [], [(1, 0, "F")]]


@pytest.mark.parametrize("mode", [Mode.FREE, Mode.FIRST_DIG, Mode.CLASSIC])
def test_it_ends_on_the_board_that_its_game_ended_on(mode):
    for seed in range(20):
        table = new_table(Size.BEGINNER, mode, Random(seed))
        while table.game.is_live:
            action = table.rng.choice(list(Action))
            table.move(action, *table.choose(Size.BEGINNER.grid.everywhere))

        assert table.game.status in (Status.WON, Status.LOST)
        assert Recording(table.dealt, table.clicks).final_board() == table.game.board
