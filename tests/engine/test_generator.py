import pickle
from collections import Counter
from itertools import combinations, islice
from math import sqrt
from random import Random, SystemRandom

import pytest

from surefoot.engine import generate_no_guess
from surefoot.engine.board import Board
from surefoot.engine.budget import Budget
from surefoot.engine.generator import room_for_mines, scatter
from surefoot.engine.generator.judge import has_coin_toss, logic_clears
from surefoot.engine.grid import Grid
from surefoot.engine.kinds import Size
from surefoot.engine.refusal import RefusalCode, Refused
from surefoot.engine.rows import live_rows
from tests.support.logic import safe_cells

SIZES = [(size.grid.width, size.grid.height, size.mines) for size in Size]


def opened_at(grid, mines, start):
    return Board(grid, mines.bit_count(), mines).open(grid.cell(*start))


def a_player_clears(board):
    while safe := safe_cells(live_rows(board), board.mine_count):
        for cell in safe:
            board = board.open(board.grid.cell(*cell))
    return board.is_cleared and not board.exploded


def assert_evenly_drawn(draws, expected):
    """A chi-squared test, at five standard deviations."""
    assert draws.keys() == expected
    each, freedom = draws.total() / len(expected), len(expected) - 1
    spread = sum((seen - each) ** 2 / each for seen in draws.values())
    assert spread < freedom + 5 * sqrt(2 * freedom)


@pytest.mark.parametrize(
    ("width", "height", "mines"),
    [*SIZES, (60, 40, 350), (60, 3, 20), (3, 40, 12), (2, 10, 2), (1, 12, 1), (4, 4, 6)],
)
def test_a_player_clears_every_board_from_its_start(width, height, mines):
    rng, grid = Random(width), Grid(width, height)
    corners = [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)]
    starts = [None] * 4 + corners if 2 < width < 60 else [None, None]
    for start in starts:
        layout = generate_no_guess(width, height, mines, start, rng)
        board = opened_at(grid, grid.cells(layout.mine_cells), layout.start)
        assert start in (None, layout.start)
        assert board.mine_count == len(layout.mine_cells) == mines
        assert live_rows(board)[layout.start[1]][layout.start[0]] == "0"
        assert not board.is_cleared
        assert a_player_clears(board)


@pytest.mark.parametrize(
    ("width", "height", "mines"), [(8, 8, 13), (3, 9, 6), (9, 3, 6), (1, 9, 2)]
)
def test_the_judge_passes_exactly_the_layouts_that_a_player_clears(width, height, mines):
    rng, grid, verdicts = Random(0), Grid(width, height), set()
    budget = Budget(10**9, Refused(RefusalCode.TOO_HARD, "Spent."))
    for _ in range(250):
        start = rng.randrange(width), rng.randrange(height)
        laid = next(scatter(room_for_mines(grid, start), mines, rng))
        passed = not has_coin_toss(grid, laid) and logic_clears(
            grid, laid, grid.cell(*start), budget
        )
        assert passed == a_player_clears(opened_at(grid, laid, start))
        verdicts.add(passed)
    assert verdicts == {True, False}


@pytest.mark.parametrize("mines", [1, 3, 4, 7])
def test_every_way_to_scatter_mines_is_equally_likely(mines):
    grid = Grid(4, 3)
    room = room_for_mines(grid, (0, 0))
    layouts = {grid.cells(cells) for cells in combinations(grid.points(room), mines)}
    assert_evenly_drawn(Counter(islice(scatter(room, mines, Random(0)), 10_000)), layouts)


def test_every_layout_that_logic_clears_is_equally_likely():
    rng, grid, fair = Random(0), Grid(4, 4), set()
    for cells in combinations(grid.points(room_for_mines(grid, (0, 0))), 3):
        board = opened_at(grid, grid.cells(cells), (0, 0))
        if not board.is_cleared and a_player_clears(board):
            fair.add(frozenset(cells))
    draws = Counter(generate_no_guess(4, 4, 3, (0, 0), rng).mine_cells for _ in range(5000))
    assert_evenly_drawn(draws, fair)


def test_expert_boards_have_mines_on_their_edges_and_openings_anywhere():
    rng, boards = Random(0), 10_000
    layouts = [generate_no_guess(30, 16, 99, rng=rng) for _ in range(boards)]
    by_sides = Counter(
        (x in (0, 29)) + (y in (0, 15)) for each in layouts for x, y in each.mine_cells
    )
    for sides, cells in enumerate([28 * 14, 2 * (28 + 14), 4]):
        assert by_sides[sides] / (boards * cells) == pytest.approx(99 / 480, rel=0.12)
    assert len({layout.start for layout in layouts}) == 480
    assert 167 <= sum(layout.bbbv for layout in layouts[:1000]) / 1000 <= 177


def test_a_seed_repeats_a_board_and_without_one_randomness_is_secure(monkeypatch):
    assert generate_no_guess(9, 9, 10, rng=Random(5)) == generate_no_guess(9, 9, 10, rng=Random(5))
    calls, secure_bits = [], SystemRandom.getrandbits
    monkeypatch.setattr(
        SystemRandom, "getrandbits", lambda rng, bits: calls.append(bits) or secure_bits(rng, bits)
    )
    assert generate_no_guess(30, 16, 99, (0, 0)) != generate_no_guess(30, 16, 99, (0, 0))
    assert sum(calls) > 2 * 480


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ((0, 9, 10), "width"),
        ((9, -1, 10), "height"),
        ((9, 9, 0), "mines"),
        ((9.0, 9, 10), "width"),
        ((9, 9, True), "mines"),
        ((9, "9", 10), "height"),
        ((10**9, 10**9, 10), "at most"),
        ((9, 9, 81), "Too many mines"),
        ((3, 3, 1, (1, 1)), "Too many mines"),
        ((9, 9, 10, (9, 0)), "start"),
        ((9, 9, 10, (0, -1)), "start"),
        ((9, 9, 10, (1, 2, 3)), "start"),
        ((9, 9, 10, "11"), "start"),
    ],
)
def test_a_request_that_cannot_be_met_names_its_cause(request_, cause):
    with pytest.raises(ValueError, match=cause) as raised:
        generate_no_guess(*request_)
    assert raised.value.refusal.code is RefusalCode.INVALID_INPUT


def test_a_board_too_dense_to_find_is_refused_and_the_refusal_crosses_processes():
    with pytest.raises(ValueError, match="Try fewer mines") as raised:
        generate_no_guess(30, 16, 240, rng=Random(0))
    assert pickle.loads(pickle.dumps(raised.value)).refusal.code is RefusalCode.TOO_HARD
