"""The board on which an ended game is tried again, from each point."""

from dataclasses import replace
from uuid import UUID

from ..engine.board import Board
from ..engine.clicks import Click
from ..engine.kinds import Mode, Status
from ..engine.refusal import RefusalCode, Refused
from ..engine.replay import board_before_fatal_move, retry_board
from ..store import clicks
from ..store.database import Database
from ..store.stored_game import StoredGame
from .dealer import Offer
from .games import Games
from .visit import Visit
from .workers import Workers


class Retries:
    def __init__(self, database: Database, games: Games, workers: Workers) -> None:
        self._database = database
        self._games = games
        self._workers = workers

    async def from_start(self, visit: Visit, game_id: UUID) -> Offer:
        source = await self._games.copyable(visit, game_id)
        return _practice(source, await self._opening(source))

    async def before_fatal_move(self, visit: Visit, game_id: UUID) -> Offer:
        source = await self._games.copyable(visit, game_id)
        if source.game.status is not Status.LOST:
            raise Refused(
                RefusalCode.NOT_ALLOWED, "This game had no fatal move. Retry it from its start."
            )
        dealt, log = source.starting_board, await self._log(source)
        board = await self._workers.run(visit.player_id, board_before_fatal_move, dealt, log)
        return await self._part_way(source, board)

    async def from_end(self, visit: Visit, game_id: UUID) -> Offer:
        source = await self._games.finishable(visit, game_id)
        return await self._part_way(source, source.game.board)

    async def _part_way(self, source: StoredGame, board: Board) -> Offer:
        """It carries what later retries need, since the source may be deleted before them."""
        return replace(
            _practice(source, board),
            sealed_day=await self._games.sealed_day(source),
            opening=(await self._opening(source)).opened,
        )

    async def _opening(self, source: StoredGame) -> Board:
        if source.as_dealt.is_laid:
            return source.original_opening or source.as_dealt
        log = await self._log(source)
        return retry_board(source.starting_board, log, before_fatal_move=False, first_dig=True)

    async def _log(self, source: StoredGame) -> list[Click]:
        async with self._database.connection() as connection:
            return await clicks.of_game(connection, source.id)


def _practice(source: StoredGame, board: Board) -> Offer:
    return Offer(board, source.game.size, Mode.PRACTICE, source.game.no_guess)
