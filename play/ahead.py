"""Which games are sent their numbers ahead."""

from typing import Literal, TypeAlias

from cachetools import LRUCache

from ..engine.ahead import opened_ahead
from ..engine.grid import Cells, Grid
from ..engine.kinds import Status
from ..engine.rows import ahead_rows
from ..store.stored_game import StoredGame

AheadFor: TypeAlias = Literal["unranked", "all", "off"]

_MOST_CACHED = 4096


class Ahead:
    def __init__(self, given_for: AheadFor) -> None:
        self._given_for = given_for
        # A position is worked out once, for every alias, subscriber and flag.
        self._found = LRUCache[tuple[Grid, Cells, Cells], Cells](_MOST_CACHED)

    def rows(self, stored: StoredGame) -> list[str] | None:
        if stored.game.status is not Status.PLAYING or not self._is_given(stored):
            return None
        board = stored.game.board
        position = board.grid, board.mines, board.opened
        if (opened := self._found.get(position)) is None:
            opened = self._found[position] = opened_ahead(*position)
        return ahead_rows(board, opened)

    def _is_given(self, stored: StoredGame) -> bool:
        return self._given_for == "all" or (self._given_for == "unranked" and stored.day is None)
