"""Whether an offered board may be dealt: one live game a player, one attempt, one game a key."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from uuid import UUID, uuid4

from ...auth.database_turns import DatabaseTurns
from ...auth.sessions import lock_player
from ...auth.throttling import Limits, Throttle
from ...engine.board import Board
from ...engine.game import deal
from ...engine.grid import Cells
from ...engine.kinds import Grade, Mode, Size
from ...engine.refusal import Refusal, RefusalCode, Refused
from ...store import deal_keys, formats, game_rows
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
from ..visit import Visit, made_by_key, stored_key
from .attempts import Attempts, attempts_of
from .attempts import may_deal_daily as may_deal_daily  # it was here in 1.0.0
from .entering import Entering, Ticket, match_played

# The rest of a rush waits in the process, and leaves the other connections to moves.
DEALS_AT_ONCE = 3

_ALREADY_PLAYED = Refusal(
    RefusalCode.ALREADY_PLAYED,
    "You have had today's attempt at this size. The next board comes at midnight UTC.",
)
_PLAYED_UNDER_THIS_NAME = Refusal(
    RefusalCode.ALREADY_PLAYED,
    "An earlier account with your name has had today's attempt at this size. The next board comes"
    " at midnight UTC.",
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
    grade: Grade = Grade.STANDARD
    match_id: UUID | None = None
    # For an attempt at a match.
    ticket: Ticket | None = None


class _DayIsOver(Exception):
    """Midnight has passed since the offer was prepared. Raising it undoes the deal."""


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
        self._turns = DatabaseTurns(DEALS_AT_ONCE)

    async def deal(
        self,
        visit: Visit,
        request: str,
        key: str | None,
        prepare: Callable[[], Awaitable[Offer]],
        is_quick: bool = False,
    ) -> Outcome:
        """`request` spells out what was asked for, to tell a repeated key from a reused one.

        If `prepare` is quick, and so never waits for the solver, the deal takes a single turn.
        """
        self._throttle.take(Limits.DEALS, visit.player_id)
        deal_key = stored_key(key)
        if deal_key is not None and not is_quick:
            async with self._turns.turn(visit.player_id):
                async with self._database.connection() as connection:
                    repeat = await self._repeat(connection, visit, request, deal_key)
                if repeat:
                    return Outcome(await self._handed_over(visit, repeat))
        while True:
            offer = None if is_quick else await prepare()
            with suppress(_DayIsOver):
                async with self._turns.turn(visit.player_id):
                    stored = await self._take(visit, request, deal_key, offer or await prepare())
                    return Outcome(await self._handed_over(visit, stored))

    async def _handed_over(self, visit: Visit, stored: StoredGame) -> StoredGame:
        """Being handed an earlier game is a contact with it."""
        is_new = stored.game.dealt_at >= visit.at
        return stored if is_new else await self._games.own(visit, stored.id)

    async def _take(
        self, visit: Visit, request: str, key: bytes | None, offer: Offer
    ) -> StoredGame:
        span = await self._heartbeat.span(self._clock.now())
        ended: StoredGame | None = None
        refusal: Refusal | None = None
        async with self._database.transaction() as connection:
            await lock_player(connection, visit.player_id)
            if repeat := await self._repeat(connection, visit, request, key):
                return repeat
            await _check_all_can_read(connection, offer)
            live = await game_rows.lock_live(connection, visit.player_id)
            now = self._now_on_day_of(offer)
            if live and live.is_overdue(now):
                ended, live = await time_out_locked(connection, live, now), None

            ticket = offer.ticket
            entering = ticket and await Entering.begin(connection, visit.player_id, ticket)
            attempts = entering.attempts if entering else await _attempts(connection, visit, offer)
            if live and live.game.traits.is_attempt:
                is_same_board = attempts.latest is not None and attempts.latest.id == live.id
                stored, refusal = live, None if is_same_board else _in_progress(live)
                if is_same_board:
                    await _keep_key(connection, visit, request, key, live.id)
            elif attempts.is_spent:
                stored, refusal = attempts.latest, _already_played(offer, attempts)
            else:
                game_id = uuid4()
                if entering:
                    await entering.take_attempt(connection, self._clock.now(), game_id)
                if live:
                    ended = await replace_locked(connection, live, now)
                await _keep_key(connection, visit, request, key, game_id)
                await announce_activity(connection, visit.player_id)
                # Last of all, since it starts the player's clock.
                stored = self._new_game(game_id, visit, offer, span, attempts.was_dealt)
                if entering:
                    stored = entering.timed(stored)
                await game_rows.insert(connection, stored)
        if ended:
            self._relay.publish(ended, visit.line)
        # Raised only now, or they would roll back the ending of an overdue game.
        if stored is None:
            raise Refused(RefusalCode.ALREADY_PLAYED, _already_played(offer, attempts).message)
        if refusal:
            raise GameRefused(refusal, await self._handed_over(visit, stored))
        return stored

    def _now_on_day_of(self, offer: Offer) -> int:
        now = self._clock.now()
        if offer.day not in (None, day_of(now)):
            raise _DayIsOver
        return now

    def _new_game(
        self, game_id: UUID, visit: Visit, offer: Offer, span: int, again: bool
    ) -> StoredGame:
        now = self._now_on_day_of(offer)
        return StoredGame(
            id=game_id,
            player_id=visit.player_id,
            game=deal(offer.board, offer.size, offer.mode, offer.no_guess, now, offer.grade),
            as_dealt=offer.board,
            idle_at=self._timeouts.idle_at(now, now),
            absent_at=now + self._timeouts.absence,
            heard_by=span,
            clicked_at=now,
            day=offer.day,
            dealt_again=again,
            sealed_day=offer.sealed_day,
            opening=offer.opening,
            match_id=offer.match_id,
        )

    @staticmethod
    async def _repeat(
        connection: Connection, visit: Visit, request: str, key: bytes | None
    ) -> StoredGame | None:
        first = None if key is None else await deal_keys.find(connection, visit.player_id, key)
        game_id = made_by_key(first, request, "another kind of deal")
        return game_id and await game_rows.find(connection, game_id)


def _already_played(offer: Offer, attempts: Attempts) -> Refusal:
    if offer.ticket:
        return match_played(attempts)
    return _ALREADY_PLAYED if attempts.latest else _PLAYED_UNDER_THIS_NAME


def _in_progress(attempt: StoredGame) -> Refusal:
    message = f"Your {attempt.game.traits.noun} is still going. Finish it or give it up first."
    return Refusal(RefusalCode.GAME_IN_PROGRESS, message)


async def _check_all_can_read(connection: Connection, offer: Offer) -> None:
    needed = max(
        formats.PRACTICE_ON_A_SEALED_BOARD if offer.sealed_day else 0,
        formats.GAME_OF_ANOTHER_GRADE if offer.grade is not Grade.STANDARD else 0,
        formats.MATCH if offer.match_id else 0,
    )
    if needed:
        await formats.require(connection, needed)


async def _attempts(connection: Connection, visit: Visit, offer: Offer) -> Attempts:
    if offer.day is None or offer.size is None:
        return Attempts()
    return (await attempts_of(connection, visit.player_id, offer.day))[offer.size]


async def _keep_key(
    connection: Connection, visit: Visit, request: str, key: bytes | None, game_id: UUID
) -> None:
    if key is not None:
        await deal_keys.insert(connection, visit.player_id, key, request, game_id)
