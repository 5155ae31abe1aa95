"""Whether an offered board may be dealt: one live game a player, one attempt, one game a key."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date
from uuid import uuid4

from ...auth.sessions import session_ended
from ...auth.throttling import Limits, Throttle
from ...engine.board import Board
from ...engine.game import deal
from ...engine.grid import Cells
from ...engine.kinds import Mode, Size
from ...engine.refusal import Refusal, RefusalCode, Refused
from ...engine.scoring import spends_attempt
from ...store import deal_keys, formats, game_rows, players
from ...store.clock import Clock, day_of
from ...store.database import Connection, Database
from ...store.events import announce_activity
from ...store.stored_game import StoredGame
from ..live.heartbeat import Heartbeat
from ..live.relay import Relay
from ..playing.endings import replace_locked, time_out_locked
from ..playing.games import Games
from ..playing.outcome import GameRefused, Outcome
from ..timeouts import Timeouts
from ..visit import Visit, stored_key

_ALREADY_PLAYED = Refusal(
    RefusalCode.ALREADY_PLAYED,
    "You have had today's attempt at this size. The next board comes at midnight UTC.",
)
_UPGRADING = "This site is being upgraded. Try again once that is done."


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
    return latest_attempt is None or not spends_attempt(latest_attempt.game)


class Admission:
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
            stored = await self._repeat(connection, visit, request, deal_key)
        while stored is None:
            stored = await self._take(visit, request, deal_key, await prepare())
        return Outcome(await self._handed_over(visit, stored))

    async def _handed_over(self, visit: Visit, stored: StoredGame) -> StoredGame:
        """Being handed an earlier game is a contact with it."""
        is_new = stored.game.dealt_at >= visit.at
        return stored if is_new else await self._games.own(visit, stored.id)

    async def _take(
        self, visit: Visit, request: str, key: bytes | None, offer: Offer
    ) -> StoredGame | None:
        """None if midnight has passed since the offer was prepared."""
        span = await self._heartbeat.span(self._clock.now())
        ended: StoredGame | None = None
        refusal: Refusal | None = None
        async with self._database.transaction() as connection:
            if not await players.lock(connection, visit.player_id):
                raise session_ended()
            if repeat := await self._repeat(connection, visit, request, key):
                return repeat
            await _check_all_can_read(connection, offer)
            live = await game_rows.lock_live(connection, visit.player_id)
            now = self._clock.now()
            if offer.day not in (None, day_of(now)):
                return None
            if live and live.is_overdue(now):
                ended, live = await time_out_locked(connection, live, now), None

            attempt = await _latest_attempt(connection, visit, offer)
            if live and live.game.traits.is_attempt:
                is_same_board = attempt is not None and attempt.id == live.id
                stored, refusal = live, None if is_same_board else _in_progress(live)
            elif attempt and not may_deal_daily(attempt):
                stored, refusal = attempt, _ALREADY_PLAYED
            else:
                if live:
                    ended = await replace_locked(connection, live, now)
                stored = self._new_game(visit, offer, now, span, attempt is not None)
                await game_rows.insert(connection, stored)
                await announce_activity(connection, visit.player_id)
            if key is not None and not refusal:
                await deal_keys.insert(connection, visit.player_id, key, request, stored.id)
        if ended:
            self._relay.publish(ended, visit.line)
        # Raised only now, or it would roll back the ending of an overdue game.
        if refusal:
            raise GameRefused(refusal, await self._handed_over(visit, stored))
        return stored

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
    ) -> StoredGame | None:
        first = None if key is None else await deal_keys.find(connection, visit.player_id, key)
        if first is None:
            return None
        first_request, game_id = first
        if first_request != request:
            message = "That key was used for another kind of deal. Pick a new one."
            raise Refused(RefusalCode.INVALID_INPUT, message)
        return await game_rows.find(connection, game_id)


def _in_progress(attempt: StoredGame) -> Refusal:
    message = f"Your {attempt.game.traits.noun} is still going. Finish it or give it up first."
    return Refusal(RefusalCode.GAME_IN_PROGRESS, message)


async def _check_all_can_read(connection: Connection, offer: Offer) -> None:
    needed = formats.PRACTICE_ON_A_SEALED_BOARD
    if offer.sealed_day and not await formats.all_can_read(connection, needed):
        raise Refused(RefusalCode.UNAVAILABLE, _UPGRADING)


async def _latest_attempt(connection: Connection, visit: Visit, offer: Offer) -> StoredGame | None:
    if offer.day is None or offer.size is None:
        return None
    return (await game_rows.latest_attempts(connection, visit.player_id, offer.day)).get(offer.size)
