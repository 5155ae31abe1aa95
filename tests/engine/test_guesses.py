"""`Review.guesses`, held against a solver that shares nothing with the engine's."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from surefoot.engine import knowledge, lapses
from surefoot.engine.board import Board
from surefoot.engine.clicks import Action
from surefoot.engine.dealing import lay_for_first_dig, no_guess_board
from surefoot.engine.grid import Grid
from surefoot.engine.kinds import Size
from surefoot.engine.recording import Recording
from surefoot.engine.review import Verdict, review, review_of
from tests.engine.tables import table_on
from tests.support.guess_oracle import true_guesses
from tests.support.proof_checker import View
from tests.support.sloppy import FLAWLESS, Habits, played

RECKLESS = Habits(lucky_guess=0.15, wrong_flag=0.1, wasted_click=0.1, blunder=0.02)
# The first dig at (3, 4) leaves a mine, a safe cell and a mine down the left edge.
LEDGE = "*...\n....\n*...\n....\n...."


def guesses_of(table):
    return review(table.dealt, table.clicks).guesses


@pytest.mark.parametrize(
    ("grid", "mines", "games"),
    [(Grid(6, 5), 8, 150), (Size.BEGINNER.grid, 14, 50), (Size.EXPERT.grid, 99, 8)],
    ids=["crowded", "small", "expert"],
)
def test_the_guesses_of_a_sloppy_player_are_those_of_an_independent_solver(grid, mines, games):
    rng, verdicts = Random(mines), Counter()
    for _ in range(games):
        dealt = lay_for_first_dig(Board(grid, mines), (0, 0), no_guess=False, rng=rng)
        recording = played(dealt, rng, RECKLESS)
        result = review_of(recording)
        assert result.guesses == true_guesses(recording)

        for moment in result.moments:
            if moment.verdict and not moment.is_fatal and mines < 99:
                had_choice = View(moment.position.rows, mines).has_safe_cell()
                assert had_choice == (moment.verdict is Verdict.NEEDLESS_GUESS)
            verdicts[moment.verdict] += 1

        # A retry that begins part-way has the same guesses from there on.
        cut = len(recording.clicks) // 2 or 1
        rest = Recording(recording.first(cut).final_board(), recording.clicks[cut:])
        assert review_of(rest).guesses == tuple(n - cut for n in result.guesses if n > cut)
    assert verdicts.keys() >= set(Verdict)


def test_a_clean_win_on_a_dealt_board_never_needs_the_full_solver(monkeypatch):
    rng = Random(0)
    recording = played(no_guess_board(Size.EXPERT.grid, 99, rng), rng, FLAWLESS)
    monkeypatch.delattr(knowledge, "Rearrangements")
    assert recording.final_board().is_cleared
    assert review_of(recording).guesses == ()


def test_a_first_dig_is_no_guess_whatever_comes_before_it_or_of_it():
    assert guesses_of(table_on(LEDGE).flag((1, 1)).open((1, 1), (3, 4))) == ()
    assert guesses_of(table_on(LEDGE).open((0, 0))) == ()


def test_wasted_clicks_are_numbered_and_a_known_mine_was_not_proved_safe():
    assert guesses_of(table_on(LEDGE).open((3, 4), (3, 4), (3, 4), (0, 2))) == (4,)


def test_a_chord_on_a_true_flag_that_nothing_proved_is_a_guess():
    table = table_on("*.\n..\n..").open((0, 2)).flag((0, 0))
    table.move(Action.CHORD, 0, 1)
    assert table.game.board.is_cleared
    assert guesses_of(table) == (3,)


def test_the_spread_from_a_proved_blank_is_no_guess():
    table = table_on("..*......*").open((0, 0), (3, 0), (4, 0))
    assert table.game.board.is_cleared
    assert guesses_of(table) == (2,)


def test_a_cell_that_only_the_mine_count_proves_is_no_guess():
    table = table_on("*.\n..\n..\n..\n..\n*.\n..").open((0, 2), (0, 6), (1, 0))
    assert guesses_of(table) == (3,)


def test_past_the_budget_of_the_whole_game_the_verdict_and_its_proof_stand(monkeypatch):
    table = table_on("*.\n..\n..\n..\n..\n*.\n..").open((0, 2), (0, 6), (0, 0))
    within = review(table.dealt, table.clicks)
    monkeypatch.setattr(lapses, "_BUDGET_UNITS", 10)
    assert within.guesses == (3,)
    assert review(table.dealt, table.clicks) == replace(within, guesses=None)
