"""Starting a game: one live game a player, one attempt a daily, one game a key."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import date
from uuid import uuid4

from ..auth.sessions import session_ended
from ..auth.throttling import Limits, Throttle
from ..engine.board import Board
from ..engine.game import deal
from ..engine.grid import Cells
from ..engine.kinds import Mode, Size, Status
from ..engine.refusal import Refusal, RefusalCode, Refused
from ..store import deal_keys, games, players
from ..store.clock import Clock, day_of
from ..store.database import Connection, Database
from ..store.events import announce_activity
from ..store.stored_game import StoredGame
from .endings import replace_locked, time_out_locked
from .games import Games
from .heartbeat import Heartbeat
from .outcome import Outcome
from .relay import Relay
from .timeouts import Timeouts
from .visit import Visit, stored_key

_DAILY_IN_PROGRESS = Refusal(
    RefusalCode.GAME_IN_PROGRESS, "Your daily game is still going. Finish it or give it up first."
)
_ALREADY_PLAYED = Refusal(
    RefusalCode.ALREADY_PLAYED,
    "You have had today's attempt at this size. The next board comes at midnight UTC.",
)


@dataclass(frozen=True, slots=True)
class Offer:
    """A board that is ready to be dealt."""

    board: Board
    size: Size | None
    mode: Mode
    no_guess: bool
    day: date | None = None
    # As in StoredGame.
    sealed_day: date | None = None
    opening: Cells | None = None


def may_deal_daily(latest_attempt: StoredGame | None) -> bool:
    return latest_attempt is None or latest_attempt.game.status is Status.CUT_SHORT


class Dealer:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        timeouts: Timeouts,
        heartbeat: Heartbeat,
        games: Games,
        relay: Relay,
        throttle: Throttle,
    ) -> None:
        self._database = database
        self._clock = clock
        self._timeouts = timeouts
        self._heartbeat = heartbeat
        self._games = games
        self._relay = relay
        self._throttle = throttle

    async def deal(
        self, visit: Visit, request: str, key: str | None, prepare: Callable[[], Awaitable[Offer]]
    ) -> Outcome:
        """`request` spells out what was asked for, to tell a repeated key from a reused one."""
        self._throttle.take(Limits.DEALS, visit.player_id)
        deal_key = stored_key(key)
        async with self._database.connection() as connection:
            outcome = await self._repeat(connection, visit, request, deal_key)
        while outcome is None:
            outcome = await self._take(visit, request, deal_key, await prepare())
        if outcome.stored.game.dealt_at >= visit.at:
            return outcome
        # Being handed an earlier game is a contact with it.
        return replace(outcome, stored=await self._games.own(visit, outcome.stored.id))

    async def _take(
        self, visit: Visit, request: str, key: bytes | None, offer: Offer
    ) -> Outcome | None:
        """None if midnight has passed since the offer was prepared."""
        span = await self._heartbeat.span(self._clock.now())
        ended: StoredGame | None = None
        async with self._database.transaction() as connection:
            if not await players.lock(connection, visit.player_id):
                raise session_ended()
            if repeat := await self._repeat(connection, visit, request, key):
                return repeat
            live = await games.lock_live(connection, visit.player_id)
            now = self._clock.now()
            if offer.day not in (None, day_of(now)):
                return None
            if live and live.is_overdue(now):
                ended, live = await time_out_locked(connection, live, now), None

            attempt = await _latest_attempt(connection, visit, offer)
            if live and live.day:
                is_same_board = attempt is not None and attempt.id == live.id
                outcome = Outcome(live, None if is_same_board else _DAILY_IN_PROGRESS)
            elif attempt and not may_deal_daily(attempt):
                outcome = Outcome(attempt, _ALREADY_PLAYED)
            else:
                if live:
                    ended = await replace_locked(connection, live, now)
                outcome = Outcome(self._new_game(visit, offer, now, span, attempt is not None))
                await games.insert(connection, outcome.stored)
                await announce_activity(connection, visit.player_id)
            if key is not None and not outcome.refusal:
                await deal_keys.insert(connection, visit.player_id, key, request, outcome.stored.id)
        if ended:
            self._relay.publish(ended, visit.line)
        return outcome

    def _new_game(self, visit: Visit, offer: Offer, now: int, span: int, again: bool) -> StoredGame:
        return StoredGame(
            id=uuid4(),
            player_id=visit.player_id,
            game=deal(offer.board, offer.size, offer.mode, offer.no_guess, now),
            as_dealt=offer.board,
            idle_at=self._timeouts.idle_at(now, now),
            absent_at=now + self._timeouts.absence,
            heard_by=span,
            clicked_at=now,
            day=offer.day,
            dealt_again=again,
            sealed_day=offer.sealed_day,
            opening=offer.opening,
        )

    @staticmethod
    async def _repeat(
        connection: Connection, visit: Visit, request: str, key: bytes | None
    ) -> Outcome | None:
        first = None if key is None else await deal_keys.find(connection, visit.player_id, key)
        if first is None:
            return None
        first_request, game_id = first
        if first_request != request:
            message = "That key was used for another kind of deal. Pick a new one."
            raise Refused(RefusalCode.INVALID_INPUT, message)
        stored = await games.find(connection, game_id)
        return stored and Outcome(stored)


async def _latest_attempt(connection: Connection, visit: Visit, offer: Offer) -> StoredGame | None:
    if offer.day is None or offer.size is None:
        return None
    return (await games.latest_attempts(connection, visit.player_id, offer.day)).get(offer.size)
