"""What the solver can tell a player: hints, reviews, replays and analyses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from operator import methodcaller
from typing import TypeVar
from uuid import UUID

from cachetools import LRUCache

from ...engine.board import Board
from ...engine.clicks import Click
from ...engine.game import take_hint
from ...engine.grid import Point
from ...engine.moments import Moment, proof_at
from ...engine.notations.readings import Reading
from ...engine.reading import read_position
from ...engine.recording import Recording
from ...engine.refusal import Refusal, RefusalCode, Refused
from ...engine.review import Review, review_of
from ...engine.solver import Analysis, Position, Proof, analyse, easiest_safe, prove
from ...store import clicks
from ...store.database import Database
from ...store.stored_game import StoredGame
from ..paging import LARGEST_CLICK_PAGE, Cursors, Page, check_page_size
from ..playing.games import Games
from ..playing.moves import MOST_CLICKS, Moves
from ..playing.outcome import GameRefused, Outcome, accepted_in
from ..visit import Visit
from .long_texts import read_text
from .pool import SolverPool

# As `_weight_of` counts.
_ROOM_FOR_REVIEWS = 4096
_BOARD_IN_CLICKS = 100
_CLICK_CURSORS = Cursors("clicks", digits=(9,))
_NOTHING_SAFE = Refusal(
    RefusalCode.NOT_ALLOWED, "No cell can be proved safe here, so there is no hint to give."
)

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Student:
    player_id: UUID | None
    address: str

    @property
    def payer(self) -> object:
        return self.player_id or self.address


@dataclass(frozen=True, slots=True)
class ReplayedClick:
    click: Click
    changes: Sequence[tuple[int, int, str]]


class Study:
    def __init__(self, database: Database, games: Games, moves: Moves, solvers: SolverPool) -> None:
        self._database = database
        self._games = games
        self._moves = moves
        self._solvers = solvers
        self._reviews = LRUCache[UUID, Review](_ROOM_FOR_REVIEWS, getsizeof=_weight_of)
        # A replay asks about one game many times.
        self._recordings = LRUCache[UUID, Recording](
            2 * MOST_CLICKS, getsizeof=lambda recording: len(recording.clicks) + _BOARD_IN_CLICKS
        )

    async def hint(self, visit: Visit, game_id: UUID) -> tuple[Outcome, Proof]:
        self._solvers.check(visit.player_id)
        stored = await self._games.own(visit, game_id)
        # Asked first as well, to spare the solver.
        accepted_in(stored, take_hint(stored.game))
        position = Position.of(stored.game.board)
        proof = await self._solvers.run(visit.player_id, easiest_safe, position)
        if proof is None:
            raise GameRefused(_NOTHING_SAFE, stored)
        return await self._moves.change(visit, game_id, lambda game, _at: take_hint(game)), proof

    async def review(self, student: Student, ended: StoredGame) -> Review:
        if (found := self._reviews.get(ended.id)) is None:
            found = await self._solve(student, ended, ended.clicks, review_of)
            self._reviews[ended.id] = found
        return found

    async def proof_at(self, student: Student, moment: Moment) -> Proof | None:
        """None past the solver's budget too, so that one tangled moment spoils no other."""
        try:
            return await self._solvers.run(student.payer, proof_at, moment)
        except Refused as refused:
            if refused.refusal.code is RefusalCode.TOO_HARD:
                return None
            raise

    async def replay(
        self, student: Student, ended: StoredGame, first: int, after: str | None
    ) -> Page[ReplayedClick]:
        check_page_size(first, LARGEST_CLICK_PAGE)
        start = 0 if after is None else _CLICK_CURSORS.read(after)[0]
        end = start + first
        replayed = await self._solve(student, ended, end, methodcaller("replayed_from", start))
        entries = [ReplayedClick(*each) for each in replayed]
        return Page(entries, _CLICK_CURSORS.write(end) if end < ended.clicks else None)

    async def position_after(self, student: Student, ended: StoredGame, count: int) -> Position:
        if not 0 <= count <= ended.clicks:
            message = f"afterClicks runs from 0 to {ended.clicks} in this game."
            raise Refused(RefusalCode.INVALID_INPUT, message)
        return Position.of(await self._solve(student, ended, count, Recording.final_board))

    async def start_of(self, student: Student, ended: StoredGame) -> Board:
        """The board with its first opening cleared, whether that was dealt or dug."""
        if ended.original_opening or ended.as_dealt.opened:
            return ended.original_opening or ended.as_dealt
        return await self._solve(student, ended, ended.clicks, Recording.first_opening)

    async def read(self, student: Student, rows: Sequence[str], mines: int | None) -> Position:
        """A position of the student's own choosing, which could be their live daily's."""
        self._solvers.check(student.payer)
        if student.player_id:
            await self._games.check_may_be_helped(student.player_id, "Analysis is")
        length = sum(map(len, rows)) + len(rows)
        read = partial(read_position, rows, mines)
        return await read_text(self._solvers, student.payer, length, read)

    async def reading(self, student: Student, text: str, read: Callable[[str], Reading]) -> Reading:
        return await read_text(self._solvers, student.payer, len(text), partial(read, text))

    async def analyse(self, student: Student, position: Position) -> Analysis:
        return await self._solvers.run(student.payer, analyse, position)

    async def prove(self, student: Student, position: Position, cell: Point) -> Proof | None:
        return await self._solvers.run(student.payer, prove, position, cell)

    async def _solve(
        self, student: Student, ended: StoredGame, count: int, work: Callable[[Recording], T]
    ) -> T:
        """Works on the game's first `count` clicks."""

        async def load() -> Recording:
            return (await self._recording(ended)).first(count)

        return await self._solvers.run_on(student.payer, load, work)

    async def _recording(self, ended: StoredGame) -> Recording:
        if (found := self._recordings.get(ended.id)) is None:
            async with self._database.connection() as connection:
                found = await clicks.recording_of(connection, ended)
            self._recordings[ended.id] = found
        return found


def _weight_of(review: Review) -> int:
    """Roughly its memory, in units of 2 KB. A game can have thousands of guesses."""
    steps = len(review.proof.steps) if review.proof else 0
    return 2 + len(review.moments) + steps + len(review.guesses or ()) // 50
