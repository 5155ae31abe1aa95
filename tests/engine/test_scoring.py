"""What an ended game counts for."""

from dataclasses import replace
from random import Random

import pytest

from surefoot.engine.game import abandon
from surefoot.engine.kinds import Mode, Size, Status
from surefoot.engine.scoring import Score, is_too_fast, is_unplayed, score, spends_attempt
from tests.engine.tables import new_table

PLAYING = new_table(Size.BEGINNER, Mode.FREE, Random(0)).game


def ended(status, after_ms=5000, **changes):
    return replace(PLAYING, status=status, ended_at=PLAYING.started_at + after_ms, **changes)


@pytest.mark.parametrize("mode", [Mode.FREE, Mode.DAILY, Mode.FIRST_DIG, Mode.CLASSIC])
def test_a_win_is_solved_and_can_be_a_best_time(mode):
    assert score(ended(Status.WON, dealt_mode=mode)) == Score(solved=True, time_ms=5000)


def test_a_win_in_practice_sets_no_time():
    assert score(ended(Status.WON, dealt_mode=Mode.PRACTICE)) == Score(solved=True, time_ms=None)


def test_a_win_after_a_hint_is_unsolved():
    assert score(ended(Status.WON, hinted=True)) == Score(solved=False, time_ms=None)


@pytest.mark.parametrize("status", [Status.LOST, Status.GAVE_UP, Status.IDLE, Status.ABSENT])
def test_an_ending_that_is_the_players_doing_is_unsolved_and_spends_the_attempt(status):
    assert score(ended(status)) == Score(solved=False, time_ms=None)
    assert spends_attempt(ended(status))


def test_a_game_cut_short_counts_for_nothing():
    assert score(ended(Status.CUT_SHORT)) is None
    assert not spends_attempt(ended(Status.CUT_SHORT))


def test_a_game_that_never_started_counts_for_nothing():
    ready = new_table(Size.BEGINNER, Mode.CLASSIC, Random(0)).game
    assert score(abandon(ready, Status.GAVE_UP, at=5000)) is None


@pytest.mark.parametrize(
    ("moves", "after_ms", "marked"),
    [(19, 0, False), (20, 0, True), (30, 1999, True), (30, 2000, False)],
)
def test_at_least_20_moves_at_over_15_a_second_are_too_fast(moves, after_ms, marked):
    assert is_too_fast(ended(Status.WON, after_ms, moves=moves)) is marked


def test_a_game_with_no_move_is_unplayed_unless_it_is_an_attempt():
    assert is_unplayed(PLAYING)
    assert not is_unplayed(replace(PLAYING, moves=1))
    assert not is_unplayed(replace(PLAYING, dealt_mode=Mode.DAILY))
