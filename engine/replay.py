"""Boards rebuilt from a game's log. `dealt` is the board as dealt, with its final mines laid."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

from .board import Board
from .clicks import Click, apply_click
from .kinds import ClickKind
from .rows import solution_rows


def board_after(dealt: Board, clicks: Sequence[Click]) -> Board:
    return reduce(_after, clicks, dealt)


def board_before_fatal_move(dealt: Board, clicks: Sequence[Click]) -> Board:
    """The last board on which nothing had gone off."""
    for before, after in _transitions(dealt, clicks):
        if after.exploded:
            return before
    return board_after(dealt, clicks)


def changes(dealt: Board, clicks: Sequence[Click]) -> list[list[tuple[int, int, str]]]:
    """For each click, the x, y and new character of each cell it changed; X for a mine set off."""
    points, solution = dealt.grid.points, solution_rows(dealt)
    return [
        [(x, y, solution[y][x]) for x, y in points(after.opened & ~before.opened)]
        + [(x, y, "X") for x, y in points(after.exploded & ~before.exploded)]
        + [(x, y, "F") for x, y in points(after.flagged & ~before.flagged)]
        + [(x, y, ".") for x, y in points(before.flagged & ~after.flagged)]
        for before, after in _transitions(dealt, clicks)
    ]


def retry_board(
    dealt: Board, clicks: Sequence[Click], before_fatal_move: bool, *, first_dig: bool = False
) -> Board:
    """The board on which to try a game again.

    `first_dig` says that the mines were laid at the first open. A retry from the start then has
    that opening cleared, since only from there was the board fair.
    """
    if before_fatal_move:
        return board_before_fatal_move(dealt, clicks)
    dig = next((click for click in clicks if click.counted and click.kind is ClickKind.OPEN), None)
    if not first_dig or dig is None:
        return dealt
    started = _after(replace(dealt, flagged=0), dig)
    return dealt if started.is_cleared else started


def _transitions(board: Board, clicks: Sequence[Click]) -> Iterator[tuple[Board, Board]]:
    for click in clicks:
        before, board = board, _after(board, click)
        yield before, board


def _after(board: Board, click: Click) -> Board:
    return apply_click(board, click.kind, click.x, click.y) if click.counted else board
