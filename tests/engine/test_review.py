import pickle
from collections import Counter
from random import Random

import pytest

from surefoot.engine.bbbv import bbbv
from surefoot.engine.board import Board
from surefoot.engine.clicks import Action, Click
from surefoot.engine.grid import Grid
from surefoot.engine.kinds import ClickKind, Mode, Size
from surefoot.engine.reading import read_layout
from surefoot.engine.refusal import RefusalCode
from surefoot.engine.replay import board_after, retry_board
from surefoot.engine.review import ClickCounts, Guess, Verdict, review
from surefoot.engine.rows import live_rows
from surefoot.engine.solver import Position, analyse
from tests.engine.losses import lost_game
from tests.engine.tables import new_table, table_on
from tests.support.proof_checker import View, check_proof

LOSSES_A_SIZE = {Mode.FREE: 110, Mode.DAILY: 34, Mode.FIRST_DIG: 110, Mode.CLASSIC: 80}


@pytest.mark.parametrize("size", Size)
@pytest.mark.parametrize("mode", LOSSES_A_SIZE)
def test_every_loss_gets_the_true_verdict_and_a_sound_proof(size, mode):
    rng, verdicts = Random(f"{size} {mode}"), Counter()
    for _ in range(LOSSES_A_SIZE[mode]):
        table = lost_game(size, mode, rng)
        result = review(table.dealt, table.clicks)
        assert result.position == live_rows(board_after(table.dealt, table.clicks[:-1]))

        view = View(result.position, size.mines)
        exploded = list(size.grid.points(table.game.board.exploded))
        if any(view.is_certain(cell, is_mine=True) for cell in exploded):
            assert result.verdict is Verdict.KNOWN_MINE
            assert result.proof.is_mine
            assert result.proof.cell in exploded
        elif view.has_safe_cell():
            assert result.verdict is Verdict.NEEDLESS_GUESS
            assert not result.proof.is_mine
        else:
            assert (result.verdict, result.proof) == (Verdict.FORCED_GUESS, None)
        if result.proof:
            check_proof(result.position, size.mines, result.proof)
        assert bool(result.wrong_flags) == (table.clicks[-1].kind is ClickKind.CHORD)
        verdicts[result.verdict] += 1
    assert (Verdict.FORCED_GUESS in verdicts) == (mode is Mode.CLASSIC)
    assert verdicts[Verdict.KNOWN_MINE]
    assert verdicts[Verdict.NEEDLESS_GUESS]


@pytest.mark.parametrize(
    ("layout", "expected"),
    [("*.\n..", 3), ("*..\n...\n...", 1), ("..*..", 2), ("*.*\n...\n...", 2), ("..*\n...\n*..", 2)],
)
def test_3bv_counts_openings_and_the_numbers_outside_them(layout, expected):
    assert bbbv(read_layout(layout)) == expected


def test_the_figures_of_a_win():
    table = table_on("*.*\n...\n...").open((1, 2), (1, 2)).flag((0, 0), (2, 0), (2, 0))
    result = review(table.dealt, table.open((0, 1)).clicks)
    assert result.clicks == ClickCounts(opens=1, flags=3, chords=2, wasted=1, total=6)
    assert (result.bbbv, result.bbbv_dealt, result.bbbv_solved) == (2, 0, 2)
    assert (result.efficiency, result.verdict, result.proof) == (2 / 6, None, None)


def test_a_game_given_up_at_once_credits_no_work_and_shows_where_to_go_on():
    result = review(new_table(Size.EXPERT, Mode.FREE, Random(0)).dealt, [])
    assert (result.bbbv_dealt, result.bbbv_solved, result.efficiency) == (1, 0, None)
    assert (result.verdict, result.proof.is_mine) == (None, False)
    assert pickle.loads(pickle.dumps(result)) == result


def test_an_opening_cut_by_flags_counts_once_and_only_when_whole():
    table = table_on("......*.").flag((2, 0)).open((0, 0), (4, 0))
    assert review(table.dealt, table.clicks).bbbv_solved == 0
    assert review(table.dealt, table.flag((2, 0)).open((2, 0)).clicks).bbbv_solved == 1


def test_a_mine_under_the_first_click_of_a_pasted_layout_was_a_forced_guess():
    table = table_on("*.\n..").open((0, 0))
    assert review(table.dealt, table.clicks).verdict is Verdict.FORCED_GUESS


def test_a_forced_guess_is_weighed_against_the_best_on_offer():
    table = table_on("**...\n.....\n....*").open((0, 1), (0, 0))
    assert review(table.dealt, table.clicks).guess == Guess(chance=2 / 5, best_chance=1 / 9)


def test_a_chord_is_not_weighed_as_a_guess_at_a_cell():
    table = table_on("*.\n..\n..").open((1, 2)).flag((1, 0)).open((0, 1))
    result = review(table.dealt, table.clicks)
    assert (result.verdict, result.guess) == (Verdict.FORCED_GUESS, None)


@pytest.mark.parametrize("mode", [Mode.FREE, Mode.CLASSIC])
def test_no_position_of_a_real_expert_game_is_too_hard_to_analyse(mode):
    rng, analysed = Random(f"analysis {mode}"), 0
    for _ in range(25):
        table = lost_game(Size.EXPERT, mode, rng)
        for clicks in range(1, len(table.clicks), 20):
            board = board_after(table.dealt, table.clicks[:clicks])
            assert sum(map(sum, analyse(Position.of(board)).chances)) == pytest.approx(99)
            analysed += 1
    assert analysed > 50


def test_a_review_past_the_budget_keeps_its_figures_and_gives_no_verdict():
    rng, grid = Random(0), Grid(60, 40)
    cells = list(grid.points(grid.everywhere))
    opened = grid.cells((x, y) for x, y in cells if x % 2 and y % 2)
    mines = grid.cells(rng.sample(cells, 1000)) & ~opened | grid.cell(0, 0)
    fatal = Click(ClickKind.OPEN, 0, 0, at_ms=0, counted=True)
    result = review(Board(grid, mines.bit_count(), mines, opened), [fatal])
    assert (result.refusal.code, result.verdict, result.proof) == (RefusalCode.TOO_HARD, None, None)
    assert result.clicks.total == 1


def test_a_retry_from_before_the_fatal_move_keeps_the_flags():
    table = table_on("*.\n..\n..").open((0, 1)).flag((1, 0))
    before = table.game.board
    table.move(Action.CHORD, 0, 1)
    assert retry_board(table.dealt, table.clicks, before_fatal_move=True) == before
    assert retry_board(table.dealt, table.clicks, before_fatal_move=False) == table.dealt


def test_a_retry_of_a_first_dig_starts_from_its_whole_opening_with_no_flags():
    table = table_on("*.*\n...\n...").flag((0, 2)).open((0, 2), (2, 2), (0, 0))
    retried = retry_board(table.dealt, table.clicks, False, first_dig=True)
    assert live_rows(retried) == ["...", "121", "000"]


def test_a_retry_is_never_already_won():
    table = table_on("*..\n...\n...").open((2, 2))
    assert retry_board(table.dealt, table.clicks, False, first_dig=True) == table.dealt
