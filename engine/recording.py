"""A game as a value: the board as it was dealt, and every click with its time.

It need not come from a stored game. Replays, reviews and retries all start from one.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

from .board import Board
from .clicks import Click, apply_click
from .kinds import ClickKind
from .rows import solution_rows


class Turn(NamedTuple):
    """A click that changed the board."""

    # Counted from 1, wasted clicks included.
    number: int
    click: Click
    before: Board
    after: Board
    # Since the board last changed, or else since the clock started.
    pause_ms: int


@dataclass(frozen=True, slots=True)
class Recording:
    # Its mines are laid, even if the game laid them only at the first open.
    dealt: Board
    clicks: tuple[Click, ...]

    def first(self, count: int) -> "Recording":
        """The game up to that many clicks."""
        return Recording(self.dealt, self.clicks[:count])

    def final_board(self) -> Board:
        return reduce(_after, self.clicks, self.dealt)

    def boards_before(self) -> Iterator[Board]:
        """The board that each click was made on."""
        return (before for before, _ in self._transitions())

    def board_before_fatal_move(self) -> Board:
        """The last board on which nothing had gone off."""
        for before, after in self._transitions():
            if after.exploded:
                return before
        return self.final_board()

    def turns(self) -> list[Turn]:
        turns: list[Turn] = []
        board, changed_at = self.dealt, 0
        for number, click in enumerate(self.clicks, 1):
            if (after := _after(board, click)) is not board:
                turns.append(Turn(number, click, board, after, click.at_ms - changed_at))
                board, changed_at = after, click.at_ms
        return turns

    def first_opening(self) -> Board:
        """For mines laid at the first open: the board from which the game was fair, unflagged.

        It is the dealt board if there was no open, or if that one open cleared everything.
        """
        digs = (click for click in self.clicks if click.counted and click.kind is ClickKind.OPEN)
        if (dig := next(digs, None)) is None:
            return self.dealt
        started = _after(replace(self.dealt, flagged=0), dig)
        return self.dealt if started.is_cleared else started

    def changes(self) -> list[list[tuple[int, int, str]]]:
        """For each click, the x, y and new character of each cell that it changed."""
        points, solution = self.dealt.grid.points, solution_rows(self.dealt)
        return [
            [(x, y, solution[y][x]) for x, y in points(after.opened & ~before.opened)]
            + [(x, y, "X") for x, y in points(after.exploded & ~before.exploded)]
            + [(x, y, "F") for x, y in points(after.flagged & ~before.flagged)]
            + [(x, y, ".") for x, y in points(before.flagged & ~after.flagged)]
            for before, after in self._transitions()
        ]

    def replayed_from(self, start: int) -> list[tuple[Click, list[tuple[int, int, str]]]]:
        """Each click from that one on, counted from 0, with its `changes`."""
        rest = Recording(self.first(start).final_board(), self.clicks[start:])
        return list(zip(rest.clicks, rest.changes(), strict=True))

    def _transitions(self) -> Iterator[tuple[Board, Board]]:
        board = self.dealt
        for click in self.clicks:
            before, board = board, _after(board, click)
            yield before, board


def _after(board: Board, click: Click) -> Board:
    return apply_click(board, click.kind, click.x, click.y) if click.counted else board
