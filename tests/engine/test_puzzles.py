"""Puzzles, held against the solvers in tests/support."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from surefoot.engine.assessment import Mistake, MistakeKind
from surefoot.engine.board import Board
from surefoot.engine.budget import Budget
from surefoot.engine.generator.judge import left_by_logic
from surefoot.engine.generator.scatter import scatter
from surefoot.engine.grid import Grid
from surefoot.engine.refusal import RefusalCode, Refused
from surefoot.engine.solver import Position, easiest_safe, prove
from surefoot.engine.techniques import Technique
from surefoot.engine.training import endless, mistakes
from surefoot.engine.training.mistakes import cut_mistakes
from surefoot.engine.training.picture import Edge, Picture
from surefoot.engine.training.puzzle import Answer, Puzzle, PuzzleVerdict
from tests.support.logic import neighbours
from tests.support.proof_checker import View

SEEDS = range(4)


@cache
def generated(technique, seed):
    return endless.new_puzzle(technique, Random(seed))


def cells_of(rows, characters):
    return {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in characters}


def view_of(picture):
    view = View(picture.rows, picture.mine_count)
    view.hidden -= cells_of(picture.rows, "-")
    return view


def decided_by(view, clues, cells, facts, with_count=False):
    claims = [(cell, is_mine) for cell in cells for is_mine in (False, True)]
    return {claim for claim in claims if view.follows(dict([claim]), clues, facts, with_count)}


def check(puzzle):
    picture, view = puzzle.picture, view_of(puzzle.picture)
    hidden, flags = cells_of(picture.rows, "."), dict.fromkeys(cells_of(picture.rows, "F"), True)
    is_counted = picture.mine_count is not None
    assert is_counted == (puzzle.technique is Technique.COUNTING)

    right, bottom = len(picture.rows[0]) - 1, len(picture.rows) - 1
    for x, y in view.numbers:
        on = {Edge.LEFT: x == 0, Edge.RIGHT: x == right, Edge.TOP: y == 0, Edge.BOTTOM: y == bottom}
        assert not any(on[edge] for edge in picture.cut_edges)

    assert view.follows(flags, view.numbers, {}, is_counted)
    clues = [clue for clue in view.numbers if neighbours(*clue) & hidden]
    answers = {(each.cell, each.is_mine) for each in puzzle.answers}
    assert answers == decided_by(view, clues, hidden, flags, is_counted) != set()

    def works(*numbers):
        near = hidden & frozenset().union(*(neighbours(*each) for each in numbers))
        return bool(decided_by(view, numbers, near, flags))

    fewest_numbers = 3
    if any(map(works, clues)):
        fewest_numbers = 1
    elif any(works(a, b) for a in clues for b in clues if neighbours(*a) & neighbours(*b) & hidden):
        fewest_numbers = 2
    expected = {Technique.ONE_NUMBER: 1, Technique.GROUPS: 3, Technique.COUNTING: 3}
    assert fewest_numbers == expected.get(puzzle.technique, 2)
    assert not (is_counted and works(*clues))


@pytest.mark.parametrize("technique", Technique)
def test_an_endless_puzzle_has_just_the_provable_answers_and_needs_its_technique(technique):
    for seed in SEEDS:
        puzzle = generated(technique, seed)
        assert puzzle.technique is technique
        assert puzzle.picture.longer_side <= 10
        check(puzzle)
        assert puzzle.proof_after(None).technique is technique
    assert len({generated(technique, seed).picture for seed in SEEDS}) == len(SEEDS)


@pytest.mark.parametrize(
    ("technique", "numbers"), [(Technique.ONE_TWO_ONE, "121"), (Technique.ONE_TWO_TWO_ONE, "1221")]
)
def test_a_straight_is_there_to_be_seen(technique, numbers):
    for seed in SEEDS:
        picture = generated(technique, seed).picture
        assert numbers in " ".join(picture.rows + picture.turned(4).rows)


def test_the_search_for_a_puzzle_has_a_budget(monkeypatch):
    monkeypatch.setattr(endless, "_BUDGET_UNITS", 200)
    with pytest.raises(Refused) as refused:
        endless.new_puzzle(Technique.GROUPS, Random(0))
    assert refused.value.refusal.code is RefusalCode.TOO_HARD


def mistake_at(position, proof):
    return Mistake(MistakeKind.NEEDLESS_GUESS, 1, position, proof.cell, proof.technique)


def puzzle_of(mistake):
    [found] = cut_mistakes([mistake], mines=0)
    return found.puzzle


def expert_mistakes(seed):
    """Wherever single numbers stick, for a player who flags or, with an odd seed, does not."""
    grid, budget = Grid(30, 16), Budget(10**6, None)
    start = grid.cell(15, 8)
    mines = next(scatter(grid.everywhere ^ grid.around(start), 99, Random(seed)))
    board, decided = Board(grid, 99, mines), start
    while (left := left_by_logic(grid, mines, decided, budget, pairs=False)).is_stuck:
        decided = grid.everywhere ^ (left.mines | left.safe)
        board = replace(board, opened=decided & ~mines, flagged=0 if seed % 2 else decided & mines)
        if not (proof := easiest_safe(position := Position.of(board))):
            return
        yield mistake_at(position, proof)
        decided |= grid.cell(*proof.cell)


def test_an_expert_mistake_is_cut_to_a_small_sound_picture_of_its_technique():
    made = [mistake for seed in range(4) for mistake in expert_mistakes(seed)]
    assert len({mistake.technique for mistake in made}) >= 4
    for mistake in made:
        puzzle = puzzle_of(mistake)
        assert puzzle.technique is mistake.technique
        assert puzzle.picture.longer_side <= 10
        assert puzzle.picture.cut_edges
        check(puzzle)


def test_a_mistake_that_is_too_dear_to_cut_still_counts(monkeypatch):
    monkeypatch.setattr(mistakes, "_BUDGET_UNITS", 10)
    mistake = next(expert_mistakes(0))
    [found] = cut_mistakes([mistake, replace(mistake, click=2)], mines=0)
    assert (found.click, found.technique, found.puzzle) == (2, mistake.technique, None)


def test_of_two_like_mistakes_in_one_spot_only_the_later_comes_back():
    position = Position([".......", "1111111"], 3)
    made = [
        Mistake(MistakeKind.NEEDLESS_GUESS, click, position, cell, Technique.ONE_ONE)
        for click, cell in enumerate([(5, 0), (1, 0), (2, 0)], 1)
    ]
    found = cut_mistakes(made, mines=0)
    assert {each.click: each.puzzle is not None for each in found} == {1: True, 2: False, 3: True}


def position_of(layout, hidden):
    """Every safe cell is open, but for those `hidden`."""
    grid = Grid(len(layout[0]), len(layout))
    mines = grid.cells(cells_of(layout, "*"))
    opened = grid.everywhere & ~mines & ~grid.cells(hidden)
    return Position.of(Board(grid, mines.bit_count(), mines, opened))


def test_a_count_leaves_out_a_far_coin_toss_and_is_of_the_pictures_own_mines():
    layout = [
        "..................*.",
        ".*.........*........",
        "..*...............**",
        "....................",
        "....................",
    ]
    position = position_of(layout, hidden=[(0, 0), (1, 0), (0, 1), (19, 0)])
    puzzle = puzzle_of(mistake_at(position, prove(position, (0, 0))))
    check(puzzle)
    assert (puzzle.picture.longer_side, puzzle.picture.mines_left) == (7, 1)
    assert puzzle.picture.cut_edges == {Edge.RIGHT}


def test_a_wrong_flag_comes_off_and_its_cell_is_an_answer():
    position = Position(["01F", "01.", "01."], 1)
    puzzle = puzzle_of(mistake_at(position, prove(position, (2, 0))))
    check(puzzle)
    assert Answer((2, 0), is_mine=False) in puzzle.answers


def test_each_showing_is_unlike_the_original_and_the_six_before_it_and_is_as_sound():
    puzzle = generated(Technique.REDUCING, 0)
    showings = [puzzle.at_showing(times) for times in range(8)]
    assert len({each.picture.rows for each in [puzzle, *showings]}) == 8
    assert showings[7] == showings[0]
    assert puzzle.picture.cut_edges
    for each in showings:
        check(each)


def test_a_turn_that_looks_like_the_original_is_skipped():
    puzzle = Puzzle(Picture(("...", "121")), Technique.ONE_TWO_ONE, ())
    looks = [puzzle.at_showing(times).picture.rows for times in range(4)]
    assert len(set(looks[:3])) == 3
    assert puzzle.picture.rows not in looks


def test_a_wrong_answer_is_told_why_or_shown_a_cell_that_can_be_known():
    puzzle = generated(Technique.ONE_TWO, 0)
    easiest, *_, other = puzzle.answers
    in_doubt = min(cells_of(puzzle.picture.rows, ".") - {each.cell for each in puzzle.answers})
    for answer, verdict, proved in [
        (other, PuzzleVerdict.RIGHT, other),
        (replace(other, is_mine=not other.is_mine), PuzzleVerdict.OPPOSITE, other),
        (Answer(in_doubt, is_mine=True), PuzzleVerdict.UNCERTAIN, easiest),
        (None, PuzzleVerdict.GAVE_UP, easiest),
    ]:
        proof = puzzle.proof_after(answer)
        assert (puzzle.verdict_on(answer), Answer(proof.cell, proof.is_mine)) == (verdict, proved)


def test_a_flag_is_no_answer():
    puzzle = generated(Technique.REDUCING, 0)
    with pytest.raises(Refused, match="flagged already"):
        puzzle.verdict_on(Answer(min(cells_of(puzzle.picture.rows, "F")), is_mine=True))
