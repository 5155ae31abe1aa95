import json
import pickle
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from surefoot.engine.board import Board
from surefoot.engine.grid import Grid
from surefoot.engine.refusal import RefusalCode, Refused
from surefoot.engine.solver import Position, analyse, easiest_safe, prove
from tests.support.proof_checker import View, check_proof

_LINES = Path(__file__).with_name("positions.jsonl").read_text().splitlines()
CASES = [json.loads(line) for line in _LINES]


def scattered(rng, width, height, mines, share_open):
    grid = Grid(width, height)
    cells = list(grid.points(grid.everywhere))
    laid = grid.cells(rng.sample(cells, mines))
    opened = grid.cells(cell for cell in cells if rng.random() < share_open) & ~laid
    flagged = grid.cells(cell for cell in cells if rng.random() < 0.1) & ~opened
    return Position.of(Board(grid, mines, laid, opened, flagged))


def every_layout(position):
    view = View(position.rows, position.mine_count)
    sums = [view.sum_at(clue, {}) for clue in view.numbers]
    return [
        mines
        for mines in combinations(view.hidden, position.mine_count)
        if all(len(cells.intersection(mines)) == need for cells, need in sums)
    ]


def refusal_of(question, *arguments):
    with pytest.raises(Refused) as raised:
        question(*arguments)
    return raised.value.refusal


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_known_positions(case):
    position = Position(case["rows"], case["mines"])
    if "refusal" in case:
        assert refusal_of(analyse, position).code == case["refusal"]
        return
    analysis = analyse(position)
    assert sorted(map(list, analysis.safe)) == case["safe"]
    assert sorted(map(list, analysis.mines)) == case["certainMines"]
    assert (analysis.easiest is None) == (not case["safe"])
    for cell in analysis.safe + analysis.mines:
        check_proof(position.rows, position.mine_count, prove(position, cell))


@pytest.mark.parametrize("seed", range(3))
def test_chances_and_impossibility_agree_with_brute_force(seed):
    rng, impossible = Random(seed), 0
    for _ in range(250):
        width, height = rng.randint(1, 5), rng.randint(2, 4)
        position = scattered(rng, width, height, rng.randint(0, width * height // 3), rng.random())
        if rng.random() < 0.3:
            rows = list(position.rows)
            rows[0] = rng.choice(".0123") + rows[0][1:]
            position = Position(rows, max(0, position.mine_count + rng.randint(-1, 1)))

        if not (layouts := every_layout(position)):
            impossible += 1
            assert refusal_of(analyse, position).code is RefusalCode.IMPOSSIBLE_POSITION
            continue
        analysis, hidden = analyse(position), View(position.rows, 0).hidden
        chances = [
            [sum((x, y) in mines for mines in layouts) / len(layouts) for x in range(width)]
            for y in range(height)
        ]
        assert analysis.chances == chances
        assert set(analysis.safe) == {(x, y) for x, y in hidden if chances[y][x] == 0}
        assert set(analysis.mines) == {(x, y) for x, y in hidden if chances[y][x] == 1}
    assert impossible > 10


@pytest.mark.parametrize("seed", range(3))
def test_every_certain_cell_has_a_proof_that_passes_the_checker(seed):
    rng, kinds = Random(seed), set()
    for _ in range(150):
        position = scattered(rng, 6, 5, rng.randint(3, 11), rng.uniform(0.2, 0.6))
        analysis = analyse(position)
        for cell in analysis.safe + analysis.mines:
            proof = prove(position, cell)
            assert (proof.cell, proof.is_mine) == (cell, cell in analysis.mines)
            check_proof(position.rows, position.mine_count, proof)
            kinds.update(step.kind for step in proof.steps)
    assert len(kinds) == 4


@pytest.mark.parametrize("cell", [(0, 0), (0, 1), (-1, 0), (2, 0), (0, 10**30)])
def test_there_is_no_proof_for_a_cell_in_doubt_or_open_or_off_the_board(cell):
    assert prove(Position(["..", "11", "00"], 1), cell) is None


def test_a_hint_points_to_a_flagged_cell_only_if_it_must():
    assert easiest_safe(Position(["F.F..", "11211", "00000"], 2)).cell == (4, 0)
    assert easiest_safe(Position(["F.F.F", "11211", "00000"], 2)).is_mine is False


def test_the_chances_on_the_largest_board_add_up_to_its_mines():
    analysis = analyse(scattered(Random(0), 60, 40, 500, share_open=0.1))
    assert sum(map(sum, analysis.chances)) == pytest.approx(500)


@pytest.mark.parametrize("question", [analyse, easiest_safe])
def test_a_tangle_past_the_budget_is_too_hard(question):
    lattice = Position([".3" * 30 if y % 2 else "." * 60 for y in range(40)], 800)
    assert refusal_of(question, lattice).code is RefusalCode.TOO_HARD


@pytest.mark.parametrize(
    ("rows", "mines", "reason"),
    [
        (["2.", "11"], 1, "the 2 at row 1, column 1 has too few hidden neighbours"),
        (["1.0"], 1, "the 0 at row 1, column 3 contradicts the numbers near it"),
        (["..", "22"], 1, "its numbers need at least two mines in all"),
        (["..", "11"], 2**31, "it has room for at most one mine"),
    ],
)
def test_an_impossible_position_says_why(rows, mines, reason):
    assert reason in refusal_of(analyse, Position(rows, mines)).message


def test_an_analysis_crosses_processes():
    position = Position(["....", "1221"], 2)
    question_and_answer = position, analyse(position)
    assert pickle.loads(pickle.dumps(question_and_answer)) == question_and_answer
