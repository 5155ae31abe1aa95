"""Who may see a game, and what they may do with it. docs/rules.md gives the rule in words.

A board is *sealed* while others may yet play it. The API cannot show a game without an `Access`,
and there is no `Access` for a viewer who may not see the game.
"""

from dataclasses import dataclass
from uuid import UUID

from ..engine.refusal import RefusalCode, Refused
from ..store import game_rows, seals
from ..store.clock import day_of
from ..store.database import Database
from ..store.stored_game import DailyBoard, SharedBoard, StoredGame


@dataclass(frozen=True, slots=True)
class Access:
    """Making one is the check. It refuses as if there were no such game."""

    # None for a caller with no session.
    viewer: UUID | None
    stored: StoredGame
    # Until `is_board_sealed` below has been asked, the board is taken to be sealed.
    sealed: bool = True
    # Whether the viewer's own attempt at this board has ended with the mines shown.
    has_finished: bool = False

    def __post_init__(self) -> None:
        is_fellows = self.has_finished and not self.stored.game.is_live
        if not (self.is_own or self.is_public or is_fellows):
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
        game = self.stored.game
        return (self.is_own or self.is_public) and game.was_dropped and game.shows_mines


@dataclass(frozen=True, slots=True)
class View:
    """Where one viewer stands with one board. It serves for every game on that board."""

    viewer: UUID | None
    sealed: bool
    has_finished: bool

    def access(self, stored: StoredGame) -> Access | None:
        try:
            return Access(self.viewer, stored, self.sealed, self.has_finished)
        except Refused:
            return None


async def view_of(
    database: Database, viewer: UUID | None, board: SharedBoard | None, now: int
) -> View:
    sealed = await is_board_sealed(database, board, now)
    if not (sealed and viewer and board):
        return View(viewer, sealed, has_finished=False)
    async with database.connection() as connection:
        return View(viewer, sealed, await seals.has_finished(connection, viewer, board))


async def is_board_sealed(database: Database, board: SharedBoard | None, now: int) -> bool:
    """A daily until its day is over, a match until it closes, either while an attempt is live."""
    if board is None:
        return False
    if isinstance(board, DailyBoard) and board.day >= day_of(now):
        return True
    async with database.connection() as connection:
        if isinstance(board, DailyBoard):
            return await game_rows.is_daily_in_play(connection, board.day, board.size, now)
        return await seals.is_match_in_play(connection, board, now)


def no_such_game() -> Refused:
    return Refused(RefusalCode.NOT_FOUND, "You have no game with that id.")
