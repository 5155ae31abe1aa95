"""Changing a live game. Every answer comes after its commit."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from uuid import UUID
from weakref import WeakValueDictionary

from ...auth.throttling import Limits, Throttle
from ...engine.clicks import Move
from ...engine.game import Game, abandon, play
from ...engine.kinds import Status
from ...engine.refusal import Refusal, RefusalCode, Refused
from ...store import clicks, game_rows
from ...store.database import Database
from ...store.errors import DatabaseUnavailable
from ...store.game_rows import LoggedClick
from ...store.stored_game import StoredGame
from ..live.heartbeat import Heartbeat
from ..live.relay import Relay
from ..live.storage import Storage
from ..timeouts import Timeouts
from ..visit import Visit, stored_key
from .endings import store_ending
from .games import Games
from .outcome import GameRefused, Outcome, accepted_in

MOST_CLICKS = 10_000
_MOST_CACHED = 10_000
_TOO_MANY_CLICKS = Refusal(
    RefusalCode.NOT_ALLOWED, f"A game holds at most {MOST_CLICKS:,} clicks. Give this one up."
)
_KEY_REUSED = Refusal(
    RefusalCode.INVALID_INPUT, "That key was used for another move in this game. Pick a new one."
)


class Moves:
    def __init__(
        self,
        database: Database,
        timeouts: Timeouts,
        heartbeat: Heartbeat,
        games: Games,
        relay: Relay,
        throttle: Throttle,
        storage: Storage | None = None,
    ) -> None:
        self._database = database
        self._timeouts = timeouts
        self._heartbeat = heartbeat
        self._games = games
        self._relay = relay
        self._throttle = throttle
        self._storage = storage
        # Only a guess at each live game's state: the swap fails if it is wrong. Oldest first.
        self._last_seen = OrderedDict[UUID, StoredGame]()
        # Without turns, n simultaneous moves would race and retry n * n times.
        self._turns = WeakValueDictionary[tuple[UUID, UUID], asyncio.Lock]()

    async def play(self, visit: Visit, game_id: UUID, move: Move, key: str | None) -> Outcome:
        self._throttle.take(Limits.MOVES, visit.player_id)
        move_key = stored_key(key)
        async with self._turns.setdefault((visit.player_id, game_id), asyncio.Lock()):
            return await self._minding_storage(
                visit, game_id, self._play(visit, game_id, move, move_key)
            )

    async def give_up(self, visit: Visit, game_id: UUID) -> Outcome:
        self._throttle.take(Limits.MOVES, visit.player_id)
        return await self.change(visit, game_id, lambda game, at: abandon(game, Status.GAVE_UP, at))

    async def change(
        self, visit: Visit, game_id: UUID, rule: Callable[[Game, int], Game | Refusal]
    ) -> Outcome:
        """Applies a rule that is not a click."""
        return await self._minding_storage(visit, game_id, self._change(visit, game_id, rule))

    def forget_overdue(self, now: int) -> None:
        """Drops the guesses that are too old to be used, such as at games ended elsewhere."""
        while self._last_seen and next(iter(self._last_seen.values())).is_overdue(now):
            self._last_seen.popitem(last=False)

    def _remember(self, stored: StoredGame) -> None:
        self._last_seen[stored.id] = stored
        self._last_seen.move_to_end(stored.id)
        if len(self._last_seen) > _MOST_CACHED:
            self._last_seen.popitem(last=False)

    async def _minding_storage(
        self, visit: Visit, game_id: UUID, work: Awaitable[Outcome]
    ) -> Outcome:
        try:
            return await work
        except Exception as error:
            is_ruling = isinstance(error, Refused) and not isinstance(error, DatabaseUnavailable)
            if self._storage and not is_ruling:
                await self._storage.move_failed(visit, game_id, error)
            raise

    async def _play(self, visit: Visit, game_id: UUID, move: Move, key: bytes | None) -> Outcome:
        guess = self._last_seen.get(game_id)
        if not (guess and guess.player_id == visit.player_id and visit.at < guess.deadline):
            guess = await self._games.own(visit, game_id)
        # Most moves are new and allowed. Any other is looked into, by the stored state and its key.
        with suppress(GameRefused):
            if outcome := await self._attempt(visit, guess, move, key):
                return outcome
        self._last_seen.pop(game_id, None)
        while True:
            stored = await self._games.own(visit, game_id)
            outcome = await self._repeat(visit, game_id, move, key)
            if outcome := outcome or await self._attempt(visit, stored, move, key):
                return outcome

    async def _change(
        self, visit: Visit, game_id: UUID, rule: Callable[[Game, int], Game | Refusal]
    ) -> Outcome:
        while True:
            stored = await self._games.own(visit, game_id)
            game = accepted_in(stored, rule(stored.game, max(visit.at, stored.clicked_at)))
            changed = replace(stored, game=game, revision=stored.revision + 1)
            if await self._commit(visit, stored, changed, None):
                return Outcome(changed)

    async def _repeat(
        self, visit: Visit, game_id: UUID, move: Move, key: bytes | None
    ) -> Outcome | None:
        if key is None:
            return None
        async with self._database.connection() as connection:
            first = await clicks.with_key(connection, game_id, key)
        if first is None:
            return None
        # Read again: another process may have applied the key only just now.
        stored = await self._games.own(visit, game_id)
        first_move, counted = first
        if first_move != move:
            raise GameRefused(_KEY_REUSED, stored)
        return Outcome(stored, counted)

    async def _attempt(
        self, visit: Visit, stored: StoredGame, move: Move, key: bytes | None
    ) -> Outcome | None:
        """None if `stored` was not the latest state."""
        if stored.game.is_live and stored.clicks >= MOST_CLICKS:
            raise GameRefused(_TOO_MANY_CLICKS, stored)
        # A move from another device can arrive earlier and commit later.
        at = max(visit.at, stored.clicked_at)
        played = accepted_in(stored, play(stored.game, move, at))
        counted = played.click.counted
        moved = replace(
            stored,
            game=played.game,
            revision=stored.revision + 1,
            clicks=stored.clicks + 1,
            clicked_at=at,
            idle_at=self._timeouts.idle_at(stored.game.dealt_at, at) if counted else stored.idle_at,
            absent_at=at + self._timeouts.absence,
            heard_by=await self._heartbeat.span(at),
        )
        if await self._commit(visit, stored, moved, LoggedClick(played.click, move.action, key)):
            return Outcome(moved, counted)
        return None

    async def _commit(
        self, visit: Visit, before: StoredGame, after: StoredGame, logged: LoggedClick | None
    ) -> bool:
        if after.game.is_live:
            async with self._database.connection() as connection:
                if not await game_rows.swap(connection, after, logged):
                    return False
            self._remember(after)
        else:
            async with self._database.transaction() as connection:
                if not await store_ending(connection, after, logged):
                    return False
            self._last_seen.pop(after.id, None)
        if after.game.version > before.game.version:
            self._relay.publish(after, visit.line)
        return True
