"""Reading games. No read returns a live game that is past its deadline."""

from datetime import date
from uuid import UUID

from ..engine.kinds import Status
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

_DROPPED = (Status.GAVE_UP, Status.IDLE, Status.ABSENT)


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
        return not stored.game.is_live and await self.sealed_day(stored) is None

    async def sealed_day(self, stored: StoredGame) -> date | None:
        """The day of the daily whose board this is, for as long as others may yet play it."""
        day, size, now = stored.day or stored.sealed_day, stored.game.size, self._clock.now()
        if day is None or size is None:
            return None
        if day >= day_of(now):
            return day
        async with self._database.connection() as connection:
            return day if await games.is_daily_in_play(connection, day, size, now) else None

    async def may_copy(self, stored: StoredGame) -> bool:
        """Whether the board may be retried, or copied out as a layout."""
        return stored.game.shows_mines and await self.is_public(stored)

    async def copyable(self, visit: Visit, game_id: UUID) -> StoredGame:
        stored = await self.visible(visit, game_id)
        if stored is None:
            raise no_such_game()
        if await self.may_copy(stored):
            return stored
        raise _not_to_retry(
            stored, "Today's deal can be retried once its day is over and everyone has finished."
        )

    async def finishable(self, visit: Visit, game_id: UUID) -> StoredGame:
        """A game to go on with as practice. On a sealed board, only its own player can see it."""
        stored = await self.visible(visit, game_id)
        if stored is None:
            raise no_such_game()
        if stored.game.shows_mines and stored.game.status in _DROPPED:
            return stored
        raise _not_to_retry(
            stored, "Only a game that was given up or timed out can be finished as practice."
        )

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


def _not_to_retry(stored: StoredGame, reason: str) -> Refused:
    """`reason` is for a game that has ended with its mines shown."""
    if stored.game.is_live:
        reason = "This game has not ended yet."
    elif not stored.game.shows_mines:
        reason = "This game has no board to retry: its mines were never shown."
    return Refused(RefusalCode.NOT_ALLOWED, reason)
