"""A recording's methods, for callers who hold its board and its clicks apart, as 1.0.0 did."""

from collections.abc import Sequence

from .board import Board
from .clicks import Click
from .recording import Recording


def board_after(dealt: Board, clicks: Sequence[Click]) -> Board:
    return Recording(dealt, tuple(clicks)).final_board()


def board_before_fatal_move(dealt: Board, clicks: Sequence[Click]) -> Board:
    return Recording(dealt, tuple(clicks)).board_before_fatal_move()


def changes(dealt: Board, clicks: Sequence[Click]) -> list[list[tuple[int, int, str]]]:
    return Recording(dealt, tuple(clicks)).changes()


def retry_board(
    dealt: Board, clicks: Sequence[Click], before_fatal_move: bool, *, first_dig: bool = False
) -> Board:
    """`first_dig` says that the mines were laid at the first open."""
    recording = Recording(dealt, tuple(clicks))
    if before_fatal_move:
        return recording.board_before_fatal_move()
    return recording.first_opening() if first_dig else dealt
