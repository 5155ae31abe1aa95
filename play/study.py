"""What the solver can tell a player: hints, reviews, replays and analyses."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from cachetools import LRUCache

from ..engine.clicks import Click
from ..engine.game import Game, take_hint
from ..engine.grid import Point
from ..engine.reading import read_position
from ..engine.refusal import Refusal, RefusalCode, Refused
from ..engine.replay import board_after, changes
from ..engine.review import Review, review
from ..engine.solver import Analysis, Position, Proof, analyse, easiest_safe, prove
from ..store import clicks
from ..store.database import Database
from ..store.stored_game import StoredGame
from .games import Games
from .moves import Moves
from .outcome import Outcome
from .paging import LARGEST_CLICK_PAGE, Cursors, Page, check_page_size
from .visit import Visit
from .workers import Workers

_MOST_CACHED_REVIEWS = 128
_CLICK_CURSORS = Cursors("clicks", digits=(9,))
_NOTHING_SAFE = Refusal(
    RefusalCode.NOT_ALLOWED, "No cell can be proved safe here, so there is no hint to give."
)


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
    def __init__(self, database: Database, games: Games, moves: Moves, workers: Workers) -> None:
        self._database = database
        self._games = games
        self._moves = moves
        self._workers = workers
        self._reviews = LRUCache[UUID, Review](_MOST_CACHED_REVIEWS)

    async def hint(self, visit: Visit, game_id: UUID) -> tuple[Outcome, Proof | None]:
        stored = await self._games.own(visit, game_id)
        if isinstance(refusal := take_hint(stored.game), Refusal):
            return Outcome(stored, refusal), None
        position = Position.of(stored.game.board)
        proof = await self._workers.run(visit.player_id, easiest_safe, position)
        if proof is None:
            return Outcome(stored, _NOTHING_SAFE), None

        def mark(game: Game, _at: int) -> Game | Refusal:
            return take_hint(game)

        outcome = await self._moves.change(visit, game_id, mark)
        return outcome, None if outcome.refusal else proof

    async def review(self, student: Student, ended: StoredGame) -> Review:
        if (found := self._reviews.get(ended.id)) is None:
            log = await self._log(ended)
            found = await self._workers.run(student.payer, review, ended.starting_board, log)
            self._reviews[ended.id] = found
        return found

    async def replay(
        self, student: Student, ended: StoredGame, first: int, after: str | None
    ) -> Page[ReplayedClick]:
        check_page_size(first, LARGEST_CLICK_PAGE)
        start = 0 if after is None else _CLICK_CURSORS.read(after)[0]
        end = start + first
        log = (await self._log(ended))[:end]
        changed = await self._workers.run(student.payer, changes, ended.starting_board, log)
        entries = [ReplayedClick(*each) for each in zip(log, changed, strict=True)][start:]
        return Page(entries, _CLICK_CURSORS.write(end) if end < ended.clicks else None)

    async def position_after(self, student: Student, ended: StoredGame, count: int) -> Position:
        if not 0 <= count <= ended.clicks:
            message = f"afterClicks runs from 0 to {ended.clicks} in this game."
            raise Refused(RefusalCode.INVALID_INPUT, message)
        log = (await self._log(ended))[:count]
        board = await self._workers.run(student.payer, board_after, ended.starting_board, log)
        return Position.of(board)

    async def read(self, student: Student, rows: Sequence[str], mines: int) -> Position:
        """A position of the student's own choosing, which could be their live daily's."""
        live = student.player_id and await self._games.live_of(student.player_id)
        if live and live.day:
            message = "Analysis is closed to you while your daily game is going."
            raise Refused(RefusalCode.NOT_ALLOWED, message)
        return read_position(rows, mines)

    async def analyse(self, student: Student, position: Position) -> Analysis:
        return await self._workers.run(student.payer, analyse, position)

    async def prove(self, student: Student, position: Position, cell: Point) -> Proof | None:
        return await self._workers.run(student.payer, prove, position, cell)

    async def _log(self, ended: StoredGame) -> list[Click]:
        async with self._database.connection() as connection:
            return await clicks.of_game(connection, ended.id)
