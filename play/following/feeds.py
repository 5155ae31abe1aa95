"""What each subscription to a game sends, and when. Each ends with the game."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from uuid import UUID

from ...engine.kinds import Status
from ...engine.refusal import RefusalCode, Refused
from ...store.clock import SECOND, Clock
from ...store.errors import DatabaseUnavailable
from ...store.stored_game import StoredGame
from ..access import no_such_game
from ..live.presence import Presence
from ..live.relay import Relay
from ..live.watchers import Interest, Watch, Watchers
from ..playing.games import Games
from ..timeouts import Timeouts
from ..visit import Line, Visit

_SLOWEST_TICK_SECONDS = 30


@dataclass(frozen=True, slots=True)
class IdleNotice:
    remaining_ms: int
    warning: bool
    status: Status


@dataclass(frozen=True, slots=True)
class _Attendance:
    """A class, since a generator's frames would take more room for each subscription."""

    watch: Watch
    watchers: Watchers
    relay: Relay
    presence: Presence

    def __enter__(self) -> Watch:
        self.watchers.add(self.watch)
        # The game may have changed between reading it and watching it.
        self.relay.recheck([self.watch.latest.id])
        return self.watch

    def __exit__(self, *_: object) -> None:
        self.presence.left(self.watch)
        self.watchers.remove(self.watch)


class Feeds:
    def __init__(
        self,
        clock: Clock,
        timeouts: Timeouts,
        games: Games,
        watchers: Watchers,
        relay: Relay,
        presence: Presence,
    ) -> None:
        self._clock = clock
        self._timeouts = timeouts
        self._games = games
        self._watchers = watchers
        self._relay = relay
        self._presence = presence

    async def changes(
        self, visit: Visit, game_id: UUID, own_too: bool
    ) -> AsyncGenerator[StoredGame]:
        def interest(_: StoredGame, origin: Line | None) -> bool:
            return own_too or origin is not visit.line

        with await self._attend(visit, game_id, interest) as watch:
            stored = watch.latest
            yield stored
            while stored.game.is_live:
                while not watch.unread:
                    await self._wait(watch, until=watch.latest.idle_at)
                stored = watch.unread.pop(0)
                yield stored

    async def ticks(self, visit: Visit, game_id: UUID, seconds: int) -> AsyncGenerator[StoredGame]:
        if not 1 <= seconds <= _SLOWEST_TICK_SECONDS:
            message = f"everySeconds runs from 1 to {_SLOWEST_TICK_SECONDS}."
            raise Refused(RefusalCode.INVALID_INPUT, message)
        period = seconds * SECOND
        with await self._attend(visit, game_id, lambda _game, _origin: False) as watch:
            began = self._clock.now()
            while watch.latest.game.is_live:
                now = self._clock.now()
                next_tick = now + period - (now - began) % period
                yield watch.latest
                while watch.latest.game.is_live and self._clock.now() < next_tick:
                    await self._wait(watch, until=next_tick)
            yield watch.latest

    async def idle_notices(self, visit: Visit, game_id: UUID) -> AsyncGenerator[IdleNotice]:
        warned: bool | None = None
        # Until the warning, a move only puts it off, and the next look will find that out.
        with await self._attend(visit, game_id, lambda _game, _origin: bool(warned)) as watch:
            while (latest := watch.latest).game.is_live:
                watch.unread.clear()
                remaining = max(0, latest.idle_at - self._clock.now())
                warning = remaining <= self._timeouts.warning
                if warning != warned:
                    warned = warning
                    yield IdleNotice(remaining, warning, latest.game.status)
                else:
                    lead = 0 if warning else self._timeouts.warning
                    await self._wait(watch, until=latest.idle_at - lead)
            yield IdleNotice(0, False, latest.game.status)

    async def _attend(self, visit: Visit, game_id: UUID, interest: Interest) -> _Attendance:
        """Watches the visitor's own game, and keeps them present at it meanwhile."""
        assert visit.line is not None, "subscriptions come over a socket"
        stored = await self._games.own(visit, game_id)
        watch = Watch(visit.line, interest, stored, attends=visit.is_contact)
        return _Attendance(watch, self._watchers, self._relay, self._presence)

    async def _wait(self, watch: Watch, until: int) -> None:
        """Waits for a change or the time. At the idle deadline, it ends the game."""
        await self._clock.wait(watch.changed, min(until, watch.latest.idle_at))
        if not watch.latest.game.is_live or self._clock.now() < watch.latest.idle_at:
            return
        try:
            stored = await self._games.find(watch.latest.id)
        except DatabaseUnavailable:
            await self._clock.sleep(self._timeouts.heartbeat_period)
            return
        if stored is None:
            raise no_such_game()
        self._watchers.publish(stored)
