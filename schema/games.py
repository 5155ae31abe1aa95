"""A game, and the results of changing one."""

from datetime import date, datetime
from typing import TYPE_CHECKING, Annotated, Self

import strawberry

from ..engine.bbbv import bbbv_solved
from ..engine.openings import layout_with_opening
from ..engine.progress import STEPS
from ..engine.rows import layout_rows, solution_rows
from ..play.access import Access
from ..play.playing.outcome import Outcome
from ..store.clock import SECOND, to_datetime
from ..store.stored_game import StoredGame
from .assessments import Assessment
from .common import NEXT_CURSOR, REFUSAL, Refusal
from .context import Info
from .describe import A_PAGE, READS, SOLVES, WRITES, about
from .enums import Grade, Mode, Origin, Size, Status
from .proofs import Proof
from .rankings import BestTime
from .replays import Replay
from .reviews import Review
from .trails import A_TRAIL, Mark, trail_of

if TYPE_CHECKING:
    from .matches import Match


@strawberry.type(
    description="One game. While it is live, no field tells more than rows does, but for ahead,"
    " which tells only what two rounds of logic would."
)
class Game:
    access: strawberry.Private[Access]
    id: strawberry.ID = about("Unguessable. It is also the link to a public game.")
    mode: Mode = about("PRACTICE once a hint has been taken, and else dealtMode.")
    dealt_mode: Mode = about("The mode that it was dealt in.")
    hinted: bool = about("Whether a hint was taken in it.")
    no_guess: bool = about(
        "Whether the board is checked, or will be at the first open, to need no guess."
    )
    size: Size | None = about("Null for a custom or pasted board.")
    grade: Grade | None = about(
        "The grade it was dealt at. Null for a board that was not graded: a CLASSIC, custom or"
        " pasted one. A hint or a retry keeps the board's grade. An imported game is STANDARD if"
        " it has a size and is noGuess."
    )
    day: date | None = about("The UTC day of a daily game.")
    dealt_again: bool = about("Whether this is an attempt that was dealt again after CUT_SHORT.")
    width: int = about("The number of columns.")
    height: int = about("The number of rows.")
    mines: int = about("The total of mines.")
    status: Status = about("Where the game stands.")
    rows: list[str] = about(
        "One string a row: . hidden, F flag, 0-8 open. Once the mines are shown, also X a mine"
        " that went off, * an unflagged mine and W a wrong flag. A win turns every mine into F."
    )
    mines_left: int = about("Mines minus flags, which can be negative. 0 after a win.")
    moves: int = about("How many clicks have changed the board.")
    version: int = about("Grows with every change, so that a client can drop a stale copy.")
    elapsed_ms: int = about("The time on the server's clock.")

    @property
    def stored(self) -> StoredGame:
        return self.access.stored

    @about(
        "Like `rows`, with the numbers that the next two rounds of logic would open, so that a"
        " client can show them without waiting. A round uses no flag, so a safe cell shows its"
        " number even if it is flagged. Null unless the game is PLAYING and unranked: neither a"
        " daily nor an attempt at a match. A host may give it to all games or to none.",
        cost=WRITES,
    )
    def ahead(self, info: Info) -> list[str] | None:
        return info.context.services.ahead.rows(self.stored)

    @about(
        "The day of the daily whose board this is: for a daily, for practice that finished one"
        " under its seal, and for a game from dealPastDaily."
    )
    def board_day(self) -> date | None:
        return self.stored.board_day

    @about(
        "Whether it was played elsewhere, and sent to POST /replays once it had ended. Such a game"
        " is PRACTICE and counts in no record. Its times are its sender's word."
    )
    def imported(self) -> bool:
        return self.stored.origin is not None

    @about("Where it was played. Null unless it is imported.")
    def origin(self) -> Origin | None:
        return self.stored.origin

    @about("When it was dealt.")
    def dealt_at(self) -> datetime:
        return to_datetime(self.stored.game.dealt_at)

    @about("When its clock started. Null if it has never left READY.")
    def started_at(self) -> datetime | None:
        started_at = self.stored.game.started_at
        return None if started_at is None else to_datetime(started_at)

    @about("When it ended. Null while it is live.")
    def ended_at(self) -> datetime | None:
        ended_at = self.stored.game.ended_at
        return None if ended_at is None else to_datetime(ended_at)

    @about(
        "The whole board, as * and 0-8. Null while live, after CUT_SHORT, and if no mine was laid."
    )
    def solution(self) -> list[str] | None:
        game = self.stored.game
        return solution_rows(game.board) if game.shows_mines else None

    @about("Whether the caller played it.")
    def is_yours(self, info: Info) -> bool:
        return self.stored.player_id == info.context.player_id

    @about("The name of its player. Null for a guest.", cost=READS)
    async def player_name(self, info: Info) -> str | None:
        context = info.context
        member = await context.once(context.services.accounts.member, self.stored.player_id)
        return member and member.name

    @about(
        "The name that a guest gave for the match that this is their attempt at. Null for a member,"
        " and for any other game. It is their own text: never treat it as markup.",
        cost=READS,
    )
    async def guest_name(self, info: Info) -> str | None:
        context, match_id = info.context, self.stored.match_id
        read = context.services.matches.guest_name
        return match_id and await context.once(read, match_id, self.stored.id)

    @about(
        "Whether anyone with its id may see it: once it has ended. A game on the board of a"
        " daily or a match also waits until that day is over or that match has closed, and no"
        " attempt at the board is live.",
        cost=READS,
    )
    async def is_public(self, info: Info) -> bool:
        return (await self._players_access(info)).is_public

    @about(
        "The board as text for dealLayout. Null unless the game is public and has a solution,"
        " which is also when it can be retried from its start.",
        cost=READS,
    )
    async def layout(self, info: Info) -> str | None:
        access = await self._players_access(info)
        return "\n".join(layout_rows(self.stored.game.board)) if access.may_copy else None

    @about(
        "Like `layout`, under two lines that give its size and the cell it was first opened at."
        " dealLayout clears that opening. Null whenever layout is.",
        cost=SOLVES,
    )
    async def layout_with_opening(self, info: Info) -> str | None:
        if not (await self._players_access(info)).may_copy:
            return None
        study, student = info.context.services.study, info.context.student
        return layout_with_opening(await study.start_of(student, self.stored))

    @about(
        "Its figures and its verdict. Null whenever solution is. Like analyse, that of an imported"
        " game is refused while the caller's attempt at a daily or a match is live.",
        cost=SOLVES,
    )
    async def review(self, info: Info) -> Review | None:
        if not self.stored.game.shows_mines:
            return None
        services, student = info.context.services, info.context.student
        await services.games.check_may_study(student.player_id, self.stored)
        review = await services.study.review(student, self.stored)
        return Review.of(review, self.elapsed_ms)

    @about(
        "What its review comes to, as stored. Null whenever solution is, for a game that no"
        " history lists, until it has been assessed (see gamesWaiting), and while its review is"
        " refused.",
        cost=2 * READS,
    )
    async def assessment(self, info: Info) -> Assessment | None:
        return await Assessment.of(info, self.access) if self.stored.game.shows_mines else None

    @about("As in its review, but with no call on the solver. Null if that would be.", cost=READS)
    def bbbv_per_second(self) -> float | None:
        return self._bbbv_solved_per(self.elapsed_ms / SECOND)

    @about("As in its review, but with no call on the solver. Null if that would be.", cost=READS)
    def efficiency(self) -> float | None:
        return self._bbbv_solved_per(self.stored.clicks)

    @about("Its clicks. Null whenever solution is.")
    def replay(self) -> Replay | None:
        return Replay(stored=self.stored) if self.stored.game.shows_mines else None

    @about("Its progress over time. Null whenever solution is.", cost=A_TRAIL, holds=STEPS)
    async def trail(self, info: Info) -> list[Mark] | None:
        if not self.stored.game.shows_mines:
            return None
        return Mark.along(await trail_of(info, self.stored))

    @about(
        "The caller's own attempt at the same daily or match, once it has ended with the mines"
        " shown. Failing that, their recent game from dealPastDaily on its board. It may be this"
        " game. Null for a caller with no session.",
        cost=3 * READS,
    )
    async def my_attempt(self, info: Info) -> "Game | None":
        context, board = info.context, self.stored.shared_board
        if not (context.player_id and board):
            return None
        games = context.services.games
        stored = await context.once(games.finished_on, context.player_id, board)
        return stored and Game.of(info, stored)

    @about("Its entry in its day's ranking. Null unless it is a ranked daily win.", cost=READS)
    async def best_time(self, info: Info) -> BestTime | None:
        entry = await info.context.once(info.context.services.rankings.entry_for, self.stored)
        return entry and BestTime.of(entry)

    @about(
        "The match on whose board it is an attempt, or was practice while that was sealed. Null"
        " unless the caller has a place in that match or made it: a replay's link is not the"
        " match's.",
        cost=2 * READS,
    )
    async def match(self, info: Info) -> Annotated["Match", strawberry.lazy(".matches")] | None:
        from .matches import Match  # whose standings lead back to games

        context, match_id = info.context, self.stored.match_id
        if match_id is None or context.player_id is None:
            return None
        found = await context.once(context.services.matches.find_own, match_id, context.player_id)
        return found and Match.of(found)

    def _bbbv_solved_per(self, amount: float) -> float | None:
        game = self.stored.game
        if not (game.shows_mines and amount):
            return None
        return bbbv_solved(game.board, self.stored.as_dealt.opened) / amount

    async def _players_access(self, info: Info) -> Access:
        context, stored = info.context, self.stored
        sealed = await context.once(context.services.games.is_sealed, stored.shared_board)
        return Access(stored.player_id, stored, sealed)

    @classmethod
    async def if_visible(cls, info: Info, stored: StoredGame) -> Self | None:
        """For anyone's game in a list. Each board's seal is read once."""
        access = (await info.context.view(stored.shared_board)).access(stored)
        return access and cls.through(info, access)

    @classmethod
    def of(cls, info: Info, stored: StoredGame) -> Self:
        """For the caller's own game. Anyone else's is refused."""
        return cls.through(info, Access(info.context.player_id, stored))

    @classmethod
    def through(cls, info: Info, access: Access) -> Self:
        stored = access.stored
        game, board = stored.game, stored.game.board
        return cls(
            access=access,
            id=strawberry.ID(str(stored.id)),
            mode=game.mode,
            dealt_mode=game.dealt_mode,
            hinted=game.hinted,
            no_guess=game.no_guess,
            size=game.size,
            grade=game.grade if game.is_graded else None,
            day=stored.day,
            dealt_again=stored.dealt_again,
            width=board.grid.width,
            height=board.grid.height,
            mines=board.mine_count,
            status=game.status,
            rows=game.rows,
            mines_left=game.mines_left,
            moves=game.moves,
            version=game.version,
            elapsed_ms=game.elapsed_ms(info.context.services.clock.now()),
        )


@strawberry.type(description="A page of games.")
class GamePage:
    entries: list[Game] = about("The games, in the order that was asked for.", holds=A_PAGE)
    next_cursor: str | None = about(NEXT_CURSOR)


@strawberry.type(description="The result of dealing a game or giving one up.")
class GameResult:
    game: Game | None = about("The game. With a refusal, the one that is in the way.", default=None)
    refusal: Refusal | None = about(REFUSAL, default=None)

    @classmethod
    def of(cls, info: Info, outcome: Outcome) -> Self:
        return cls(game=Game.of(info, outcome.stored))


@strawberry.type(description="The result of a move, which is sent only once it is stored.")
class MoveResult:
    game: Game | None = about("The game as it stands now.", default=None)
    counted: bool = about(
        "Whether the move changed the board. A repeated key repeats the first answer's.",
        default=False,
    )
    refusal: Refusal | None = about(REFUSAL, default=None)


@strawberry.type(description="A hint, or why there is none.")
class ProofResult:
    proof: Proof | None = about("Why some hidden cell is safe.", default=None)
    game: Game | None = about("The game as it stands now.", default=None)
    refusal: Refusal | None = about(REFUSAL, default=None)
