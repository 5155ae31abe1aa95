"""Which games are sent their numbers ahead."""

from time import thread_time
from typing import Literal, TypeAlias

from cachetools import LRUCache

from ...auth.throttling import Limits, Throttle
from ...engine.ahead import opened_ahead
from ...engine.grid import Cells, Grid
from ...engine.kinds import Status
from ...engine.rows import ahead_rows
from ...store.clock import SECOND
from ...store.stored_game import StoredGame

AheadFor: TypeAlias = Literal["unranked", "all", "off"]

_MOST_CACHED = 4096


class Ahead:
    def __init__(self, given_for: AheadFor, throttle: Throttle) -> None:
        self._given_for = given_for
        self._throttle = throttle
        # A position is worked out once, for every alias, subscriber and flag.
        self._found = LRUCache[tuple[Grid, Cells, Cells], Cells](_MOST_CACHED)

    def rows(self, stored: StoredGame) -> list[str] | None:
        if stored.game.status is not Status.PLAYING or not self._is_given(stored):
            return None
        board = stored.game.board
        position = board.grid, board.mines, board.opened
        if (opened := self._found.get(position)) is None:
            started = thread_time()
            opened = self._found[position] = opened_ahead(*position)
            # Only a contrived board takes a whole millisecond, which is what a move costs.
            moves = int((thread_time() - started) * SECOND)
            self._throttle.charge(Limits.MOVES, stored.player_id, moves * Limits.MOVES.every_ms)
        return ahead_rows(board, opened)

    def _is_given(self, stored: StoredGame) -> bool:
        if self._given_for == "unranked":
            return stored.game.traits.allows_help
        return self._given_for == "all"
