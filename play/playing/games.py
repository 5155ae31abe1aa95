"""Reading games. No read returns a live game that is past its deadline."""

from uuid import UUID

from ...engine.refusal import RefusalCode, Refused
from ...store import contacts, game_rows, players, practice, seals
from ...store.clock import Clock
from ...store.database import Database
from ...store.stored_game import DailyBoard, SharedBoard, StoredGame
from ..access import Access, View, is_board_sealed, no_such_game, view_of
from ..live.heartbeat import Heartbeat
from ..live.relay import Relay
from ..timeouts import Timeouts
from ..visit import Visit
from .endings import time_out_locked


class Games:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        timeouts: Timeouts,
        heartbeat: Heartbeat,
        relay: Relay,
    ) -> None:
        self._database = database
        self._clock = clock
        self._timeouts = timeouts
        self._heartbeat = heartbeat
        self._relay = relay

    async def find(self, game_id: UUID) -> StoredGame | None:
        async with self._database.connection() as connection:
            stored = await game_rows.find(connection, game_id)
        return await self.settled(stored)

    async def live_of(self, player_id: UUID) -> StoredGame | None:
        """Asking this is no contact."""
        async with self._database.connection() as connection:
            stored = await game_rows.find_live(connection, player_id)
        stored = await self.settled(stored)
        return stored if stored and stored.game.is_live else None

    async def check_may_be_helped(self, player_id: UUID, what_is: str) -> None:
        """Refuses while their live game allows no help. `what_is` begins the message."""
        if live := await self._live_without_help(player_id):
            message = f"{what_is} closed to you while your {live.game.traits.noun} is going."
            raise Refused(RefusalCode.NOT_ALLOWED, message)

    async def may_be_helped(self, player_id: UUID) -> bool:
        return await self._live_without_help(player_id) is None

    async def check_may_study(self, viewer: UUID | None, ended: StoredGame) -> None:
        """Its sender chose an imported game's positions, which could be their live attempt's."""
        if ended.origin and viewer:
            await self.check_may_be_helped(viewer, "The review of an imported game is")

    async def _live_without_help(self, player_id: UUID) -> StoredGame | None:
        live = await self.live_of(player_id)
        return live if live and not live.game.traits.allows_help else None

    async def current(self, visit: Visit) -> StoredGame | None:
        async with self._database.connection() as connection:
            live = await game_rows.find_live(connection, visit.player_id)
        stored = live and await self.visit(visit, live.id)
        return stored if stored and stored.game.is_live else None

    async def own(self, visit: Visit, game_id: UUID) -> StoredGame:
        stored = await self.visit(visit, game_id)
        if stored is None or stored.player_id != visit.player_id:
            raise no_such_game()
        return stored

    async def visit(self, visit: Visit, game_id: UUID) -> StoredGame | None:
        """Reads a game, and stores the contact if it is the visitor's and live."""
        if not visit.is_contact:
            return await self.find(game_id)
        span = await self._heartbeat.span(visit.at)
        absent_at = visit.at + self._timeouts.absence
        async with self._database.connection() as connection:
            stored = await contacts.store_one(
                connection, game_id, visit.player_id, visit.at, absent_at, span
            )
        return stored or await self.find(game_id)

    async def access(self, visit: Visit | None, game_id: UUID) -> Access | None:
        """None if there is no such game, or the visitor may not see it."""
        stored = await (self.visit(visit, game_id) if visit else self.find(game_id))
        if stored is None:
            return None
        if visit and visit.player_id == stored.player_id:
            return await self.players_access(stored)
        async with self._database.connection() as connection:
            if await players.is_being_erased(connection, stored.player_id):
                return None
        return (await self.view(visit and visit.player_id, stored.shared_board)).access(stored)

    async def view(self, viewer: UUID | None, board: SharedBoard | None) -> View:
        return await view_of(self._database, viewer, board, self._clock.now())

    async def finished_on(self, player_id: UUID, board: SharedBoard) -> StoredGame | None:
        """Their attempt, or else their recent practice on a past day's board."""
        async with self._database.connection() as connection:
            game_id = await seals.finished_attempt(connection, player_id, board)
            if game_id is None and isinstance(board, DailyBoard):
                game_id = await practice.latest_on(connection, player_id, board)
            return game_id and await game_rows.find(connection, game_id)

    async def is_sealed(self, board: SharedBoard | None) -> bool:
        return await is_board_sealed(self._database, board, self._clock.now())

    async def players_access(self, stored: StoredGame) -> Access:
        """What the game's own player may do with it."""
        return Access(stored.player_id, stored, await self.is_sealed(stored.shared_board))

    async def sweep(self) -> None:
        """Ends the overdue games that nobody has asked about."""
        while True:
            now = self._clock.now()
            async with self._database.transaction() as connection:
                overdue = await game_rows.lock_any_overdue(connection, now)
                if overdue is None:
                    return
                ended = await time_out_locked(connection, overdue, now)
            self._relay.publish(ended)

    async def settled(self, stored: StoredGame | None) -> StoredGame | None:
        """Ends a game that was read elsewhere, if it is overdue."""
        now = self._clock.now()
        if stored is None or not stored.is_overdue(now):
            return stored
        async with self._database.transaction() as connection:
            stored = await game_rows.lock(connection, stored.id)
            if stored is None or not stored.is_overdue(now):
                return stored
            ended = await time_out_locked(connection, stored, now)
        self._relay.publish(ended)
        return ended
