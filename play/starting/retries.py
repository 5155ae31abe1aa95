"""The board on which an ended game is tried again, from each point."""

from dataclasses import replace
from uuid import UUID

from ...engine.board import Board
from ...engine.kinds import Mode, Status
from ...engine.recording import Recording
from ...engine.refusal import RefusalCode, Refused
from ...store import clicks
from ...store.database import Database
from ...store.stored_game import StoredGame
from ..access import Access, no_such_game
from ..playing.games import Games
from ..solving.pool import SolverPool
from ..visit import Visit
from .admission import Offer

_STILL_SEALED = "Today's deal can be retried once its day is over and everyone has finished."
_MATCH_SEALED = "A match's board can be retried once it has closed and everyone has finished."
_ALREADY_OVER = "That click ended the game. Play on from an earlier one."
_NOT_DROPPED = "Only a game that was given up or timed out can be finished as practice."


class Retries:
    def __init__(self, database: Database, games: Games, solvers: SolverPool) -> None:
        self._database = database
        self._games = games
        self._solvers = solvers

    async def from_start(self, visit: Visit, game_id: UUID) -> Offer:
        source = (await to_copy(self._games, visit, game_id)).stored
        return _practice(source, await self._opening(source))

    async def before_fatal_move(self, visit: Visit, game_id: UUID) -> Offer:
        access = await to_copy(self._games, visit, game_id)
        if access.stored.game.status is not Status.LOST:
            raise Refused(
                RefusalCode.NOT_ALLOWED, "This game had no fatal move. Retry it from its start."
            )
        recording = await self._recording(access.stored)
        board = await self._solvers.run(visit.player_id, recording.board_before_fatal_move)
        return await self._part_way(access, board)

    async def after_clicks(self, visit: Visit, game_id: UUID, count: int) -> Offer:
        access = await to_copy(self._games, visit, game_id)
        source = access.stored
        if not 0 <= count <= source.clicks:
            raise Refused(
                RefusalCode.INVALID_INPUT,
                f"afterClicks must be from 0 to {source.clicks}, the clicks of this game.",
            )
        recording = await self._recording(source)
        board = await self._solvers.run(visit.player_id, recording.first(count).final_board)
        if board.exploded or board.is_cleared:
            raise Refused(RefusalCode.NOT_ALLOWED, _ALREADY_OVER)
        if not board.opened and not source.as_dealt.is_laid:
            # The mines were laid around the first dig, so any other might now hit one.
            opened = recording.first_opening().opened
            board = replace(board, opened=opened, flagged=board.flagged & ~opened)
        return await self._part_way(access, board)

    async def from_end(self, visit: Visit, game_id: UUID) -> Offer:
        access = await _to_see(self._games, visit, game_id)
        if not access.may_finish:
            raise _not_to_retry(access.stored, _NOT_DROPPED)
        return await self._part_way(access, access.stored.game.board)

    async def _part_way(self, access: Access, board: Board) -> Offer:
        """It carries what later retries need, since the source may be deleted before them."""
        source = access.stored
        return replace(
            _practice(source, board),
            sealed_day=source.board_day if access.sealed else None,
            match_id=source.match_id if access.sealed else None,
            opening=(await self._opening(source)).opened,
        )

    async def _opening(self, source: StoredGame) -> Board:
        if source.as_dealt.is_laid:
            return source.original_opening or source.as_dealt
        return (await self._recording(source)).first_opening()

    async def _recording(self, source: StoredGame) -> Recording:
        async with self._database.connection() as connection:
            return await clicks.recording_of(connection, source)


async def to_copy(games: Games, visit: Visit, game_id: UUID) -> Access:
    access = await _to_see(games, visit, game_id)
    if not access.may_copy:
        stored = access.stored
        raise _not_to_retry(stored, _MATCH_SEALED if stored.match_id else _STILL_SEALED)
    return access


async def _to_see(games: Games, visit: Visit, game_id: UUID) -> Access:
    access = await games.access(visit, game_id)
    if access is None:
        raise no_such_game()
    return access


def _not_to_retry(stored: StoredGame, reason: str) -> Refused:
    """`reason` is for a game that has ended with its mines shown."""
    if stored.game.is_live:
        reason = "This game has not ended yet."
    elif not stored.game.shows_mines:
        reason = "This game has no board to retry: its mines were never shown."
    return Refused(RefusalCode.NOT_ALLOWED, reason)


def _practice(source: StoredGame, board: Board) -> Offer:
    game = source.game
    return Offer(board, game.size, Mode.PRACTICE, game.no_guess, grade=game.grade)
