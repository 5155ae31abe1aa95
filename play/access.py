"""Who may see a game, and what they may do with it. docs/rules.md gives the rule in words.

A board is *sealed* while others may yet play it. The API cannot show a game without an `Access`,
and there is no `Access` for a viewer who may not see the game.
"""

from dataclasses import dataclass
from uuid import UUID

from ..engine.refusal import RefusalCode, Refused
from ..store import game_rows
from ..store.clock import day_of
from ..store.database import Database
from ..store.stored_game import StoredGame


@dataclass(frozen=True, slots=True)
class Access:
    """Making one is the check. It refuses as if there were no such game."""

    # None for a caller with no session.
    viewer: UUID | None
    stored: StoredGame
    # Until `is_sealed` below has been asked, the board is taken to be sealed.
    sealed: bool = True

    def __post_init__(self) -> None:
        if not (self.is_own or self.is_public):
            raise no_such_game()

    @property
    def is_own(self) -> bool:
        return self.viewer == self.stored.player_id

    @property
    def is_public(self) -> bool:
        return not self.stored.game.is_live and not self.sealed

    @property
    def may_copy(self) -> bool:
        """Whether the board may be retried from any point, or copied out as a layout."""
        return self.is_public and self.stored.game.shows_mines

    @property
    def may_finish(self) -> bool:
        """Whether the viewer may go on from the game's end, as practice under the same seal."""
        return self.stored.game.was_dropped and self.stored.game.shows_mines


async def is_sealed(database: Database, stored: StoredGame, now: int) -> bool:
    """A daily's board is sealed until its day is over and no attempt at it is live."""
    day, size = stored.board_day, stored.game.size
    if day is None or size is None:
        return False
    if day >= day_of(now):
        return True
    async with database.connection() as connection:
        return await game_rows.is_daily_in_play(connection, day, size, now)


def no_such_game() -> Refused:
    return Refused(RefusalCode.NOT_FOUND, "You have no game with that id.")
