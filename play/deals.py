"""Each way to ask for a game, and where its board comes from."""

import hashlib
from dataclasses import dataclass
from datetime import date
from functools import partial
from uuid import UUID

from ..engine.board import Board
from ..engine.dealing import custom_grid, no_guess_board
from ..engine.kinds import Mode, Size
from ..engine.reading import read_layout
from ..engine.refusal import RefusalCode, Refused
from ..store import daily_boards, games, members
from ..store.clock import Clock, day_of
from ..store.database import Database
from ..store.stored_game import StoredGame
from .dealer import Dealer, Offer, may_deal_daily
from .games import Games
from .outcome import Outcome
from .retries import Retries
from .visit import Visit
from .workers import Workers


@dataclass(frozen=True, slots=True)
class DailyState:
    size: Size
    can_deal: bool
    latest_attempt: StoredGame | None


class Deals:
    def __init__(
        self, database: Database, clock: Clock, dealer: Dealer, games: Games, workers: Workers
    ) -> None:
        self._database = database
        self._clock = clock
        self._dealer = dealer
        self._games = games
        self._workers = workers
        self._retries = Retries(database, games, workers)

    async def standard(self, visit: Visit, size: Size, mode: Mode, key: str | None) -> Outcome:
        async def prepare() -> Offer:
            match mode:
                case Mode.FREE:
                    # Finding a board of these sizes takes about as long as a few moves.
                    return Offer(no_guess_board(size.grid, size.mines), size, mode, no_guess=True)
                case Mode.DAILY:
                    return await self._daily(visit.player_id, size)
                case Mode.FIRST_DIG | Mode.CLASSIC:
                    board = Board(size.grid, size.mines)
                    return Offer(board, size, mode, no_guess=mode is Mode.FIRST_DIG)
                case Mode.PRACTICE:
                    raise Refused(
                        RefusalCode.INVALID_INPUT,
                        "A PRACTICE game comes from dealCustom, dealLayout, retry or hint.",
                    )

        return await self._dealer.deal(visit, f"{mode} {size}", key, prepare)

    async def custom(
        self, visit: Visit, width: int, height: int, mines: int, no_guess: bool, key: str | None
    ) -> Outcome:
        async def prepare() -> Offer:
            grid = custom_grid(width, height, mines)
            if no_guess:
                board = await self._workers.run(visit.player_id, no_guess_board, grid, mines)
            else:
                board = Board(grid, mines)
            return Offer(board, None, Mode.PRACTICE, no_guess)

        request = f"custom {width} {height} {mines} {no_guess}"
        return await self._dealer.deal(visit, request, key, prepare)

    async def pasted(self, visit: Visit, text: str, key: str | None) -> Outcome:
        async def prepare() -> Offer:
            return Offer(read_layout(text), None, Mode.PRACTICE, no_guess=False)

        digest = hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()
        return await self._dealer.deal(visit, f"layout {digest}", key, prepare)

    async def retry(
        self, visit: Visit, game_id: UUID, before_fatal_move: bool, key: str | None
    ) -> Outcome:
        offer = self._retries.before_fatal_move if before_fatal_move else self._retries.from_start
        request = f"retry {game_id} {before_fatal_move}"
        return await self._dealer.deal(visit, request, key, partial(offer, visit, game_id))

    async def finish(self, visit: Visit, game_id: UUID, key: str | None) -> Outcome:
        """Practice from where a game stood when it was given up or timed out."""
        prepare = partial(self._retries.from_end, visit, game_id)
        return await self._dealer.deal(visit, f"finish {game_id}", key, prepare)

    async def dailies(self, player_id: UUID | None, day: date) -> list[DailyState]:
        if player_id is None:
            return [DailyState(size, False, None) for size in Size]
        live = await self._games.live_of(player_id)
        async with self._database.connection() as connection:
            is_member = await members.find(connection, player_id) is not None
            attempts = await games.latest_attempts(connection, player_id, day)
        is_free = is_member and not (live and live.day)
        return [
            DailyState(size, is_free and may_deal_daily(attempts.get(size)), attempts.get(size))
            for size in Size
        ]

    async def _daily(self, player_id: UUID, size: Size) -> Offer:
        day = day_of(self._clock.now())
        async with self._database.connection() as connection:
            if await members.find(connection, player_id) is None:
                raise Refused(
                    RefusalCode.MEMBERS_ONLY, "Today's deal is for members. Sign up to play it."
                )
            board = await daily_boards.find_or_make(
                connection, day, size, lambda: no_guess_board(size.grid, size.mines)
            )
        return Offer(board, size, Mode.DAILY, no_guess=True, day=day)
