"""The moments of a review, and the mistakes that an assessment draws from them."""

import pickle
from collections import Counter
from dataclasses import replace
from random import Random

from surefoot.engine.assessment import MOST_MISTAKES, MistakeKind, assess
from surefoot.engine.bbbv import bbbv_cleared, bbbv_solved
from surefoot.engine.board import Board
from surefoot.engine.clicks import Action, Click
from surefoot.engine.dealing import lay_for_first_dig, no_guess_board
from surefoot.engine.kinds import ClickKind, Size
from surefoot.engine.moments import MOST_MOMENTS, MomentKind, proof_at
from surefoot.engine.recording import Recording
from surefoot.engine.review import Verdict, review_of
from surefoot.engine.techniques import Technique
from tests.engine.tables import table_on
from tests.support.proof_checker import View, check_proof
from tests.support.sloppy import Habits, played

LEDGE = "*...\n....\n*...\n....\n...."
# After a first dig at (0, 2), the top row is a coin toss, and the count proves the bottom row safe.
TOSS = "*.\n..\n..\n..\n..\n*.\n.."


def recording_of(table, *times):
    clicks = table.clicks
    if times:
        clicks = tuple(replace(click, at_ms=at) for click, at in zip(clicks, times, strict=True))
    return Recording(table.dealt, clicks)


def test_every_moment_and_mistake_of_a_sloppy_game_is_true_and_has_a_sound_proof():
    rng, seen = Random(0), Counter()
    habits = Habits(lucky_guess=0.1, wrong_flag=0.1, long_pause=0.1, blunder=0.05)
    for _ in range(40):
        dealt = lay_for_first_dig(Board(Size.BEGINNER.grid, 14), (0, 0), False, rng)
        recording = played(dealt, rng, habits)
        result, assessment = review_of(recording), assess(recording)
        assert (assessment.guesses, assessment.verdict) == (result.guesses, result.verdict)
        assert pickle.loads(pickle.dumps((result, assessment))) == (result, assessment)
        final = recording.final_board()
        assert bbbv_solved(final, 0) == bbbv_cleared(final)

        for moment in result.moments:
            rows, proof = moment.position.rows, proof_at(moment)
            assert moment.turn.before == recording.first(moment.turn.number - 1).final_board()
            assert (moment.kind is MomentKind.GUESS) == (moment.turn.number in result.guesses)
            if proof:
                check_proof(rows, 14, proof)
            else:
                assert not View(rows, 14).has_safe_cell()
            if moment.kind is MomentKind.WRONG_FLAG:
                (flag,) = dealt.grid.points(moment.cells)
                assert moment.is_mistake == View(rows, 14).is_certain(flag, is_mine=False)
                assert moment.is_mistake == bool(proof and proof.cell == flag)
            seen[moment.kind, moment.is_mistake] += 1

        for mistake in assessment.mistakes:
            assert View(mistake.position.rows, 14).is_certain(mistake.cell, mistake.is_mine)
            seen[mistake.kind] += 1
    assert len(seen) == 5 + len(MistakeKind)


def test_moments_and_mistakes_are_few_and_the_fatal_one_is_always_kept():
    rng = Random(1)
    habits = Habits(lucky_guess=1, wrong_flag=0.2, long_pause=0.2, blunder=0)
    begun = played(no_guess_board(Size.EXPERT.grid, 99, rng), rng, habits).first(-20)
    board = begun.final_board()
    mine = next(board.grid.points(board.mines & ~board.flagged))
    fatal = Click(ClickKind.OPEN, *mine, begun.clicks[-1].at_ms, counted=True)
    recording = Recording(begun.dealt, (*begun.clicks, fatal))
    result, mistakes = review_of(recording), assess(recording).mistakes
    assert len(result.guesses) > MOST_MOMENTS >= len(result.moments)
    assert result.moments[-1].is_fatal
    assert [each.is_fatal for each in mistakes] == [False] * (MOST_MISTAKES - 1) + [True]


def test_the_three_longest_pauses_run_from_move_to_move():
    table = table_on("*.*.*.*.*.*\n" + "." * 11 + "\n" + "." * 11)
    table.open((0, 2), (1, 0), (1, 0), (3, 0), (5, 0), (7, 0), (9, 0))
    recording = recording_of(table, 0, 2500, 4000, 5500, 14_500, 14_600, 19_600)
    moments = review_of(recording).moments
    assert [(each.kind, each.turn.number, each.turn.pause_ms) for each in moments] == [
        (MomentKind.PAUSE, 4, 3000),
        (MomentKind.PAUSE, 5, 9000),
        (MomentKind.PAUSE, 7, 5000),
    ]
    assert review_of(recording_of(table, *range(0, 6000, 999))).moments == ()


def test_a_flag_that_comes_and_goes_is_one_moment_and_none_before_the_first_dig():
    table = table_on(LEDGE).flag((3, 0), (3, 0)).open((3, 4)).flag(*[(0, 1)] * 4)
    (moment,) = review_of(recording_of(table)).moments
    assert (moment.kind, moment.turn.number) == (MomentKind.WRONG_FLAG, 4)


def test_a_fatal_chord_gets_the_proof_of_why_its_flag_was_wrong():
    # A 1-1 proves the flagged cell safe. The mine is unproved, and an easier cell lies elsewhere.
    table = table_on("..**.\n...*.\n.*...\n.....\n.....").open((4, 4)).flag((2, 1))
    table.move(Action.CHORD, 3, 2)
    result = review_of(recording_of(table))
    assert (result.verdict, result.wrong_flags) == (Verdict.NEEDLESS_GUESS, ((2, 1),))
    assert (result.proof.cell, result.proof.is_mine, result.unavoidable) == ((2, 1), False, False)

    (mistake,) = assess(recording_of(table)).mistakes
    assert (mistake.kind, mistake.click, mistake.cell) == (MistakeKind.WRONG_FLAG, 3, (2, 1))
    assert mistake.technique is Technique.ONE_ONE


def test_a_coin_toss_that_would_have_come_anyway_keeps_its_verdict_and_is_no_mistake():
    recording = recording_of(table_on(TOSS).open((0, 2), (0, 0)))
    result, assessment = review_of(recording), assess(recording)
    assert (result.verdict, result.unavoidable) == (Verdict.NEEDLESS_GUESS, True)
    assert (assessment.technique, assessment.mistakes) == (None, ())


def test_a_guess_that_opening_the_safe_cells_would_have_settled_is_a_mistake():
    recording = recording_of(table_on("*....\n.*.*.\n.....\n.....").open((4, 3), (0, 0)))
    result = review_of(recording)
    assert (result.verdict, result.unavoidable) == (Verdict.NEEDLESS_GUESS, False)
    assert assess(recording).technique is result.proof.technique
