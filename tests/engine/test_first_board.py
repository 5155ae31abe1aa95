from surefoot.engine.clicks import apply_click
from surefoot.engine.first_board import BOARD, MOVES
from surefoot.engine.kinds import ClickKind
from surefoot.engine.rows import live_rows
from tests.support.logic import neighbours


def around(board, number):
    """What the number still needs, and its hidden neighbours."""
    rows = live_rows(board)
    near = {(x, y): rows[y][x] for x, y in neighbours(*number) if board.grid.contains(x, y)}
    need = int(rows[number[1]][number[0]]) - list(near.values()).count("F")
    return need, {cell for cell, shown in near.items() if shown == "."}


def guided():
    board = BOARD
    for move in MOVES:
        before, board = board, apply_click(board, move.kind, *move.cell)
        yield move, before, board


def test_each_guided_move_follows_from_the_one_number_that_it_names():
    for move, before, after in list(guided())[1:]:
        need, hidden = around(before, move.number)
        assert f"This {live_rows(before)[move.number[1]][move.number[0]]} " in move.reason
        assert need == (move.kind is ClickKind.FLAG)
        if move.kind is ClickKind.CHORD:
            assert len(hidden) > 1
            assert not around(after, move.number)[1]
        else:
            assert hidden == {move.cell}


def test_one_number_at_a_time_clears_what_the_guided_moves_leave():
    *_, (_, _, board) = guided()
    assert not board.is_cleared
    for number in [*board.grid.points(board.grid.everywhere)] * 3:
        if board.grid.cell(*number) & board.opened:
            need, hidden = around(board, number)
            if need in (0, len(hidden)):
                for cell in hidden:
                    board = apply_click(board, ClickKind.FLAG if need else ClickKind.OPEN, *cell)
    assert board.is_cleared
