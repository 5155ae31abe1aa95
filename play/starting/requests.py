"""Each way to ask for a game, and where its board comes from."""

import hashlib
from dataclasses import dataclass
from datetime import date
from functools import partial
from uuid import UUID

from ...engine.board import Board
from ...engine.dealing import custom_grid, custom_no_guess_board, no_guess_board
from ...engine.kinds import Grade, Mode, Size
from ...engine.modes import Source
from ...engine.openings import needs_no_guess
from ...engine.reading import read_layout
from ...engine.refusal import RefusalCode, Refused
from ...store import daily_boards, members
from ...store.clock import Clock, day_of
from ...store.database import Database
from ...store.stored_game import StoredGame
from ..playing.games import Games
from ..playing.outcome import Outcome
from ..solving.long_texts import LONGEST_QUICK_TEXT, read_text
from ..solving.pool import SolverPool
from ..visit import Visit
from .admission import Admission, Offer
from .attempts import attempts_of
from .retries import Retries
from .stock import Stock


@dataclass(frozen=True, slots=True)
class DailyState:
    size: Size
    can_deal: bool
    latest_attempt: StoredGame | None
    is_spent: bool = False


class DealRequests:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        admission: Admission,
        games: Games,
        solvers: SolverPool,
    ) -> None:
        self._database = database
        self._clock = clock
        self._admission = admission
        self._games = games
        self._solvers = solvers
        self._retries = Retries(database, games, solvers)
        self.stock = Stock(solvers)

    async def standard(self, visit: Visit, size: Size, mode: Mode, key: str | None) -> Outcome:
        async def prepare() -> Offer:
            traits = mode.traits
            if not await self._is_admitted(visit.player_id, mode):
                raise Refused(
                    RefusalCode.MEMBERS_ONLY, f"{traits.title} is for members. Sign up to play it."
                )
            match traits.source:
                case Source.DEALT:
                    return Offer(_new_board(size), size, mode, traits.no_guess)
                case Source.DAILY:
                    day = day_of(self._clock.now())
                    return Offer(await self._board_of(day, size), size, mode, traits.no_guess, day)
                case Source.FIRST_DIG:
                    return Offer(Board(size.grid, size.mines), size, mode, traits.no_guess)
                case Source.BROUGHT:
                    raise Refused(
                        RefusalCode.INVALID_INPUT,
                        f"A {mode} game comes from dealCustom, dealLayout, retry or hint.",
                    )
                case Source.MATCH:
                    raise Refused(RefusalCode.INVALID_INPUT, f"A {mode} game comes from dealMatch.")

        return await self._admission.deal(visit, f"{mode} {size}", key, prepare, is_quick=True)

    async def graded(
        self, visit: Visit, size: Size, mode: Mode, grade: Grade, key: str | None
    ) -> Outcome:
        if grade is Grade.STANDARD:
            return await self.standard(visit, size, mode, key)
        if mode.traits.source is not Source.DEALT:
            raise Refused(
                RefusalCode.INVALID_INPUT,
                f"A {mode} game cannot be {grade}: a grade other than STANDARD is for FREE only.",
            )

        async def prepare() -> Offer:
            board = await self.stock.take(visit.player_id, size, grade)
            return Offer(board, size, mode, mode.traits.no_guess, grade=grade)

        return await self._admission.deal(visit, f"{mode} {size} {grade}", key, prepare)

    async def custom(
        self, visit: Visit, width: int, height: int, mines: int, no_guess: bool, key: str | None
    ) -> Outcome:
        async def prepare() -> Offer:
            grid = custom_grid(width, height, mines)
            if no_guess:
                board = await self._solvers.run(visit.player_id, custom_no_guess_board, grid, mines)
            else:
                board = Board(grid, mines)
            return Offer(board, None, Mode.PRACTICE, no_guess)

        request = f"custom {width} {height} {mines} {no_guess}"
        return await self._admission.deal(visit, request, key, prepare)

    async def pasted(self, visit: Visit, text: str, key: str | None) -> Outcome:
        async def prepare() -> Offer:
            read = partial(read_layout, text)
            board = await read_text(self._solvers, visit.player_id, len(text), read)
            return Offer(board, None, Mode.PRACTICE, needs_no_guess(board))

        digest = hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()
        is_quick = len(text) <= LONGEST_QUICK_TEXT
        return await self._admission.deal(visit, f"layout {digest}", key, prepare, is_quick)

    async def retry(
        self, visit: Visit, game_id: UUID, before_fatal_move: bool, key: str | None
    ) -> Outcome:
        offer = self._retries.before_fatal_move if before_fatal_move else self._retries.from_start
        request = f"retry {game_id} {before_fatal_move}"
        return await self._admission.deal(visit, request, key, partial(offer, visit, game_id))

    async def finish(self, visit: Visit, game_id: UUID, key: str | None) -> Outcome:
        """Practice from where a game stood when it was given up or timed out."""
        prepare = partial(self._retries.from_end, visit, game_id)
        return await self._admission.deal(visit, f"finish {game_id}", key, prepare)

    async def play_on(
        self, visit: Visit, game_id: UUID, after_clicks: int, key: str | None
    ) -> Outcome:
        """Practice from where an ended game stood after that many clicks."""
        prepare = partial(self._retries.after_clicks, visit, game_id, after_clicks)
        return await self._admission.deal(visit, f"play on {game_id} {after_clicks}", key, prepare)

    async def dailies(self, player_id: UUID | None, day: date) -> list[DailyState]:
        if player_id is None:
            return [DailyState(size, False, None) for size in Size]
        live = await self._games.live_of(player_id)
        async with self._database.connection() as connection:
            attempts = await attempts_of(connection, player_id, day)
        is_admitted = await self._is_admitted(player_id, Mode.DAILY)
        is_free = is_admitted and not (live and live.game.traits.is_attempt)
        return [
            DailyState(size, is_free and not each.is_spent, each.latest, each.is_spent)
            for size, each in attempts.items()
        ]

    async def _is_admitted(self, player_id: UUID, mode: Mode) -> bool:
        if not mode.traits.members_only:
            return True
        async with self._database.connection() as connection:
            return await members.find(connection, player_id) is not None

    async def _board_of(self, day: date, size: Size) -> Board:
        async with self._database.connection() as connection:
            return await daily_boards.find_or_make(connection, day, size, partial(_new_board, size))


def _new_board(size: Size) -> Board:
    # Finding one takes about as long as a few moves, so it needs no other process.
    return no_guess_board(size.grid, size.mines)
