"""Assesses each ended game once: in the background, or sooner if its player looks.

Two processes may both work a game out. Only one can store it, with all that follows from it.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import NamedTuple, TypeAlias
from uuid import UUID

import structlog

from ...auth.turns import Turns
from ...engine.assessment import assess
from ...engine.kinds import Origin
from ...engine.recording import Recording
from ...engine.refusal import RefusalCode, Refused
from ...engine.training.mistakes import CutMistake, cut_mistakes
from ...store import assessments, clicks, game_rows, players
from ...store.assessments import Assessed
from ...store.clock import MINUTE, SECOND, Clock
from ...store.database import Database
from ...store.errors import DatabaseUnavailable
from ...store.stored_game import StoredGame
from ..playing.games import Games
from ..solving.pool import SolverPool
from .mistakes import remember
from .progress import Progress, progress_of

PERIOD = 2 * SECOND
# How long a game is left alone once a process has claimed it, or has failed at it.
_HOLD = MINUTE
_MOST_FAILURES = 3
# So that the background takes at most a fifth of one solver process.
_REST_FOR_EACH_SECOND_OF_WORK = 4
_LONGEST_REST_SECONDS = 5
# A read leaves older games to the background, so that a long history cannot spend the allowance
# that its player needs for hints and reviews.
_LATEST_GAMES = 25
_PATIENCE = SECOND
# The background goes further through a long history than a read does.
_STEPS_A_TURN = 50
_PLAYERS_AT_ONCE = 1000

_Solve: TypeAlias = Callable[[Recording], Awaitable["_Findings"]]

log = structlog.get_logger()


class _Findings(NamedTuple):
    assessed: Assessed
    mistakes: tuple[CutMistake, ...]


class Assessor:
    def __init__(self, database: Database, clock: Clock, games: Games, solvers: SolverPool) -> None:
        self._database = database
        self._clock = clock
        self._games = games
        self._solvers = solvers
        # A page asks several things at once, and they should not each assess the same game.
        self._turns = Turns(_PLAYERS_AT_ONCE)
        self._last_player: UUID | None = None

    async def of_game(self, game_id: UUID) -> Assessed | None:
        async with self._database.connection() as connection:
            return await assessments.of_game(connection, game_id)

    async def progress(self, player_id: UUID) -> Progress:
        """First assesses their latest games, as far as their solver allowance and a second go."""
        deadline = self._clock.now() + _PATIENCE
        await self._games.live_of(player_id)
        progress = await progress_of(self._database, player_id)
        if progress.games_waiting and await self._assess_latest(player_id, deadline):
            return await progress_of(self._database, player_id)
        return progress

    async def catch_up(self, player_id: UUID) -> int:
        """As `progress`, for a read that needs only to know how many games still wait."""
        return (await self.progress(player_id)).games_waiting

    async def assess_soon(self) -> None:
        await self._clock.sleep(PERIOD)
        await self.drain(rest=_REST_FOR_EACH_SECOND_OF_WORK)

    async def drain(self, rest: float = 0) -> None:
        """Takes one game of each player in turn, until none is left to take."""
        solve = partial(self._solvers.run_in_background, _work_out)
        while claim := await self._claim_next():
            (player_id, game_id), began = claim, monotonic()
            await self._assess(player_id, game_id, solve)
            await progress_of(self._database, player_id, _STEPS_A_TURN)
            await asyncio.sleep(min((monotonic() - began) * rest, _LONGEST_REST_SECONDS))

    async def _claim_next(self) -> tuple[UUID, UUID] | None:
        now = self._clock.now()
        async with self._database.connection() as connection:
            claim = await assessments.claim_next(connection, self._last_player, now, now + _HOLD)
            if claim is None and self._last_player:
                claim = await assessments.claim_next(connection, None, now, now + _HOLD)
        self._last_player = claim and claim[0]
        return claim

    async def _assess_latest(self, player_id: UUID, deadline: int) -> bool:
        """False if it assessed none."""
        done = 0
        # Whatever stops it, the read goes on with what is known.
        with suppress(Refused):
            self._solvers.check(player_id)
            async with self._database.connection() as connection:
                game_ids = await assessments.waiting_among_latest(
                    connection, player_id, _LATEST_GAMES, self._clock.now()
                )
            solve = partial(self._solvers.run, player_id, _work_out)
            for game_id in game_ids:
                await self._assess(player_id, game_id, solve)
                done += 1
                if self._clock.now() >= deadline:
                    break
        return done > 0

    async def _assess(self, player_id: UUID, game_id: UUID, solve: _Solve) -> None:
        """It raises only what is no fault of this game's: an outage, or a spent allowance."""
        async with self._turns.turn(player_id):
            try:
                if loaded := await self._load(game_id):
                    ended, recording = loaded
                    await self._store(ended, await solve(recording))
            except DatabaseUnavailable:
                raise
            except Refused as refused:
                if refused.refusal.code is RefusalCode.RATE_LIMITED:
                    raise
                log.warning("assessing was interrupted", reason=refused.refusal.message)
                await self._note_failure(game_id)
            except Exception:
                log.exception("assessing failed")
                await self._note_failure(game_id)

    async def _load(self, game_id: UUID) -> tuple[StoredGame, Recording] | None:
        """None if it has been assessed or deleted meanwhile."""
        async with self._database.connection() as connection:
            is_waiting = await assessments.is_waiting(connection, game_id)
            if not (is_waiting and (ended := await game_rows.find(connection, game_id))):
                return None
            return ended, await clicks.recording_of(connection, ended)

    async def _store(self, ended: StoredGame, found: _Findings) -> None:
        """A game that has joined an account meanwhile goes on waiting, as the member's."""
        async with self._database.transaction() as connection:
            if not await players.lock(connection, ended.player_id):
                return
            is_first = await assessments.put(connection, ended.id, ended.player_id, found.assessed)
            # A file may hold someone else's game, whose mistakes are not the player's to train.
            if is_first and ended.origin is not Origin.FILE:
                await remember(connection, ended, found.mistakes)

    async def _note_failure(self, game_id: UUID) -> None:
        retry_at = self._clock.now() + _HOLD
        async with self._database.connection() as connection:
            await assessments.note_failure(connection, game_id, retry_at, _MOST_FAILURES)


def _work_out(recording: Recording) -> _Findings:
    found = assess(recording)
    guesses = None if found.guesses is None else len(found.guesses)
    assessed = Assessed(guesses, found.verdict, found.technique)
    return _Findings(assessed, cut_mistakes(found.mistakes, recording.dealt.mines))
