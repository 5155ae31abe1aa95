"""The rules of a game, case by case."""

from dataclasses import replace
from random import Random

import pytest

from surefoot.engine.board import Board
from surefoot.engine.clicks import Action, Move
from surefoot.engine.game import GAME_OVER, abandon, deal, play, take_hint
from surefoot.engine.kinds import ClickKind, Mode, Size, Status
from surefoot.engine.refusal import RefusalCode
from surefoot.engine.review import review
from surefoot.engine.rows import solution_rows
from tests.engine.tables import new_table, table_on

TWO_MINES = "*.*\n...\n..."
FIELD = ".....*\n......\n......\n......\n*....."


@pytest.mark.parametrize("flags", [[(0, 0)], [(0, 0), (2, 0), (0, 1)]])
def test_a_chord_with_too_few_or_too_many_flags_does_nothing(flags):
    table = table_on(TWO_MINES).open((1, 1)).flag(*flags)
    before = table.game
    assert not table.move(Action.CHORD, 1, 1).counted
    assert table.game == before


def test_opening_an_open_number_is_a_chord():
    table = table_on(TWO_MINES).open((1, 1)).flag((0, 0), (2, 0))
    assert table.move(Action.OPEN, 1, 1).kind is ClickKind.CHORD
    assert (table.game.status, table.game.moves) == (Status.WON, 4)


def test_a_flag_in_a_blank_area_stays_and_the_game_can_still_be_won():
    table = table_on(FIELD).flag((2, 2)).open((0, 0))
    assert table.game.rows == ["00001.", "000011", "00F000", "110000", ".10000"]
    table.flag((2, 2))
    assert table.game.rows[2] == "00.000"
    assert table.open((2, 2)).game.status is Status.WON


def test_the_spread_does_not_pass_a_ring_of_flags():
    table = table_on(FIELD).flag((1, 0), (1, 1), (0, 1)).open((3, 2))
    assert table.game.rows[:2] == [".F001.", "FF0011"]
    assert table.game.status is Status.PLAYING


def test_opening_every_safe_cell_wins_with_no_flag():
    game = table_on(TWO_MINES).open((1, 2), (1, 0)).game
    assert (game.status, game.mines_left, game.rows) == (Status.WON, 0, ["F2F", "121", "000"])


def test_flagging_every_mine_does_not_win():
    assert table_on(TWO_MINES).open((1, 2)).flag((0, 0), (2, 0)).game.status is Status.PLAYING


def test_a_chord_that_opens_the_last_safe_cell_and_a_mine_loses():
    table = table_on("*.\n..\n..").open((0, 1)).flag((1, 0))
    table.move(Action.CHORD, 0, 1)
    assert (table.game.status, table.game.rows) == (Status.LOST, ["XW", "11", "00"])
    assert review(table.dealt, table.clicks).wrong_flags == ((1, 0),)


def test_a_chord_sets_off_every_mine_it_reaches():
    table = table_on(TWO_MINES).open((1, 1)).flag((0, 1), (2, 1)).open((1, 1))
    assert table.game.rows == ["X2X", "W2W", "000"]


def test_flags_may_outnumber_the_mines():
    assert table_on(TWO_MINES).flag((0, 0), (1, 0), (2, 0)).game.mines_left == -1


@pytest.mark.parametrize("mode", [Mode.FIRST_DIG, Mode.CLASSIC])
def test_a_flag_before_the_first_dig_stays_and_starts_no_clock(mode):
    table = new_table(Size.BEGINNER, mode, Random(1)).flag((1, 1)).open((1, 1))
    assert (table.game.status, table.game.board.is_laid) == (Status.READY, False)
    assert (table.game.moves, table.game.elapsed_ms(9000)) == (1, 0)
    game = table.open((0, 0)).game
    assert (game.rows[0][0], game.rows[1][1], game.started_at) == ("0", "F", 300)


def test_the_clock_of_a_dealt_opening_starts_at_the_deal_and_stops_at_the_ending():
    game = new_table(Size.BEGINNER, Mode.FREE, Random(1)).game
    assert (game.status, game.moves, game.elapsed_ms(1234)) == (Status.PLAYING, 0, 1234)
    assert abandon(game, Status.GAVE_UP, at=2000).elapsed_ms(9000) == 2000


@pytest.mark.parametrize("cell", [(-1, 0), (3, 0), (0, 3), (0, -1), (10**30, 0)])
def test_a_cell_off_the_board_is_refused(cell):
    refusal = play(table_on(TWO_MINES).game, Move(Action.OPEN, *cell), at=0)
    assert refusal.code is RefusalCode.INVALID_INPUT


def test_an_ending_is_final():
    game = table_on(TWO_MINES).open((0, 0)).game
    assert play(game, Move(Action.OPEN, 1, 1), at=500) == GAME_OVER
    assert abandon(game, Status.GAVE_UP, at=500) == GAME_OVER
    assert take_hint(game) == GAME_OVER


def test_only_a_game_cut_short_keeps_its_mines_hidden():
    game = table_on(TWO_MINES).open((1, 2)).flag((0, 0), (1, 0)).game
    assert abandon(game, Status.IDLE, at=500).rows[0] == "FW*"
    assert abandon(game, Status.CUT_SHORT, at=500).rows[0] == "FF."
    assert solution_rows(game.board) == ["*2*", "121", "000"]


def test_a_hint_makes_a_game_practice_but_not_a_daily_or_one_that_is_ready():
    game = new_table(Size.BEGINNER, Mode.FREE, Random(1)).game
    assert (take_hint(game).mode, take_hint(game).dealt_mode) == (Mode.PRACTICE, Mode.FREE)
    ready = deal(Board(Size.BEGINNER.grid, 10), Size.BEGINNER, Mode.CLASSIC, False, at=0)
    for refused in (ready, replace(game, dealt_mode=Mode.DAILY)):
        assert take_hint(refused).code is RefusalCode.NOT_ALLOWED
