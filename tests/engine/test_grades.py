from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

import pytest

from surefoot.engine.board import Board
from surefoot.engine.dealing import no_guess_board
from surefoot.engine.generator import grading, room_for_mines, scatter
from surefoot.engine.generator.graded import graded_board, layout_budget
from surefoot.engine.grid import Grid
from surefoot.engine.kinds import Grade, Size
from surefoot.engine.reading import read_layout
from surefoot.engine.rows import live_rows, solution_rows
from surefoot.engine.solver import Position, easiest_safe, is_plain
from tests.support.grader import grade_of, sticking_rows
from tests.support.logic import mine_cells

BOARDS = {Grade.GENTLE: 5, Grade.TOUGH: 3, Grade.FIENDISH: 1}


@cache
def boards_of(size, grade):
    rng = Random(0)
    return [graded_board(size, grade, rng) for _ in range(BOARDS[grade])]


@pytest.mark.parametrize("grade", BOARDS)
@pytest.mark.parametrize("size", Size)
def test_an_independent_solver_confirms_each_grade(size, grade):
    for board in boards_of(size, grade):
        assert (board.grid, board.mines.bit_count()) == (size.grid, size.mines)
        assert board.opened & board.blanks
        assert not board.is_cleared
        assert grade_of(live_rows(board), solution_rows(board)) == grade


def test_any_layout_sticks_just_where_an_independent_solver_does():
    rng, grid, seen = Random(0), Grid(7, 6), Counter()
    first = grid.cell(0, 0)
    for mines in islice(scatter(room_for_mines(grid, (0, 0)), 9, rng), 600):
        board = Board(grid, 9, mines).open(first)
        rows, solution = live_rows(board), solution_rows(board)
        sticks = grading.sticking_points(board, layout_budget())
        found = sticks and [live_rows(replace(each, flagged=0)) for each in sticks]
        assert found == sticking_rows(rows, solution)

        grade = grade_of(rows, solution)
        seen[grade] += 1
        layout = grid, mines, first, layout_budget()
        assert grading.is_gentle(*layout) == (grade == "GENTLE")
        assert grading.is_fiendish(*layout) == (grade == "FIENDISH")
        assert not grading.is_tough(*layout) or grade == "TOUGH"
    assert seen.keys() == {None, *Grade}


def test_a_cell_that_only_the_count_reaches_is_not_gentle():
    board = read_layout(".*...\n**...\n.....\n.....")
    layout = board.grid, board.mines, board.grid.cell(4, 3), layout_budget()
    assert not grading.is_gentle(*layout)
    assert grading.sticking_points(board.open(board.grid.cell(4, 3)), layout_budget()) == []


@pytest.mark.parametrize("flags", [False, True])
@pytest.mark.parametrize("grade", [Grade.TOUGH, Grade.FIENDISH])
def test_one_hint_after_another_clears_the_board_in_plain_steps(grade, flags):
    for board in boards_of(Size.BEGINNER, grade):
        while not board.is_cleared:
            if flags:
                found = mine_cells(live_rows(board), board.mine_count)
                board = replace(board, flagged=board.grid.cells(found))
            proof = easiest_safe(Position.of(board))
            assert is_plain(proof)
            board = board.open(board.grid.cell(*proof.cell))


def test_a_board_is_passed_over_if_a_proof_on_it_is_not_plain(monkeypatch):
    [first, *_] = boards_of(Size.BEGINNER, Grade.TOUGH)
    [stuck] = grading.sticking_points(first, layout_budget())
    for flagged in 0, stuck.flagged:
        obscure = easiest_safe(Position.of(replace(stuck, flagged=flagged)))
        monkeypatch.setattr(grading, "is_plain", obscure.__ne__)
        assert graded_board(Size.BEGINNER, Grade.TOUGH, Random(0)) != first


@pytest.mark.parametrize("size", Size)
def test_a_standard_board_is_the_one_that_its_seed_always_gave(size):
    standard = graded_board(size, Grade.STANDARD, Random(1))
    assert standard == no_guess_board(size.grid, size.mines, Random(1))
