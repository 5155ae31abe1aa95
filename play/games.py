"""Reading games. No read returns a live game that is past its deadline."""

from uuid import UUID

from ..engine.refusal import RefusalCode, Refused
from ..store import contacts, games
from ..store.clock import Clock, day_of
from ..store.database import Database
from ..store.stored_game import StoredGame
from .endings import time_out_locked
from .heartbeat import Heartbeat
from .outcome import no_such_game
from .relay import Relay
from .timeouts import Timeouts
from .visit import Visit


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
            stored = await games.find(connection, game_id)
        return await self._settled(stored)

    async def live_of(self, player_id: UUID) -> StoredGame | None:
        """Asking this is no contact."""
        async with self._database.connection() as connection:
            stored = await games.find_live(connection, player_id)
        stored = await self._settled(stored)
        return stored if stored and stored.game.is_live else None

    async def current(self, visit: Visit) -> StoredGame | None:
        async with self._database.connection() as connection:
            live = await games.find_live(connection, visit.player_id)
        stored = live and await self.visit(visit, live.id)
        return stored if stored and stored.game.is_live else None

    async def own(self, visit: Visit, game_id: UUID) -> StoredGame:
        stored = await self.visit(visit, game_id)
        if stored is None or stored.player_id != visit.player_id:
            raise no_such_game()
        return stored

    async def visible(self, visit: Visit | None, game_id: UUID) -> StoredGame | None:
        stored = await (self.visit(visit, game_id) if visit else self.find(game_id))
        if stored is None:
            return None
        is_own = visit is not None and visit.player_id == stored.player_id
        return stored if is_own or await self.is_public(stored) else None

    async def visit(self, visit: Visit, game_id: UUID) -> StoredGame | None:
        """Reads a game, and stores the contact if it is the visitor's and live."""
        span = await self._heartbeat.span(visit.at)
        absent_at = visit.at + self._timeouts.absence
        async with self._database.connection() as connection:
            stored = await contacts.store_one(
                connection, game_id, visit.player_id, visit.at, absent_at, span
            )
        return stored or await self.find(game_id)

    async def is_public(self, stored: StoredGame) -> bool:
        if stored.game.is_live:
            return False
        if stored.day is None or stored.game.size is None:
            return True
        now = self._clock.now()
        if stored.day >= day_of(now):
            return False
        async with self._database.connection() as connection:
            return not await games.is_daily_in_play(connection, stored.day, stored.game.size, now)

    async def may_copy(self, stored: StoredGame) -> bool:
        """Whether the board may be retried, or copied out as a layout."""
        return stored.game.shows_mines and await self.is_public(stored)

    async def copyable(self, visit: Visit, game_id: UUID) -> StoredGame:
        stored = await self.visible(visit, game_id)
        if stored is None:
            raise no_such_game()
        if await self.may_copy(stored):
            return stored
        if stored.game.is_live:
            reason = "This game has not ended yet."
        elif stored.game.shows_mines:
            reason = "Today's deal can be retried once its day is over and everyone has finished."
        else:
            reason = "This game has no board to retry: its mines were never shown."
        raise Refused(RefusalCode.NOT_ALLOWED, reason)

    async def sweep(self) -> None:
        """Ends the overdue games that nobody has asked about."""
        while True:
            now = self._clock.now()
            async with self._database.transaction() as connection:
                overdue = await games.lock_any_overdue(connection, now)
                if overdue is None:
                    return
                ended = await time_out_locked(connection, overdue, now)
            self._relay.publish(ended)

    async def _settled(self, stored: StoredGame | None) -> StoredGame | None:
        now = self._clock.now()
        if stored is None or not stored.is_overdue(now):
            return stored
        async with self._database.transaction() as connection:
            stored = await games.lock(connection, stored.id)
            if stored is None or not stored.is_overdue(now):
                return stored
            ended = await time_out_locked(connection, stored, now)
        self._relay.publish(ended)
        return ended
