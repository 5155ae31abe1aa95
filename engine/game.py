"""A game and a move go in; a refusal or the next game comes out.

Times are milliseconds since 1970, UTC, and are always passed in.
"""

from dataclasses import dataclass, replace
from random import Random

from .board import Board
from .clicks import Click, Move, apply_click
from .dealing import lay_for_first_dig
from .kinds import ClickKind, Grade, Mode, Size, Status
from .modes import Traits, mode_after
from .refusal import Refusal, RefusalCode
from .rows import live_rows, revealed_rows, won_rows

GAME_OVER = Refusal(RefusalCode.GAME_OVER, "This game has ended. Deal a new one.")


@dataclass(frozen=True, slots=True)
class Game:
    board: Board
    size: Size | None
    dealt_mode: Mode
    no_guess: bool
    status: Status
    dealt_at: int
    started_at: int | None = None
    ended_at: int | None = None
    moves: int = 0
    hinted: bool = False
    version: int = 1
    # A board that is not graded is STANDARD here, since that is the record in which it counts.
    grade: Grade = Grade.STANDARD

    @property
    def is_graded(self) -> bool:
        """Only the standard sizes are, and only if logic is sure to clear the board."""
        return self.size is not None and self.no_guess

    @property
    def mode(self) -> Mode:
        return mode_after(self.dealt_mode, self.hinted)

    @property
    def traits(self) -> Traits:
        return self.mode.traits

    @property
    def is_live(self) -> bool:
        return self.ended_at is None

    @property
    def shows_mines(self) -> bool:
        return not self.is_live and self.status is not Status.CUT_SHORT and self.board.is_laid

    @property
    def was_dropped(self) -> bool:
        """Whether its player gave it up, or let it time out."""
        return self.status in (Status.GAVE_UP, Status.IDLE, Status.ABSENT)

    @property
    def mines_left(self) -> int:
        if self.status is Status.WON:
            return 0
        return self.board.mine_count - self.board.flagged.bit_count()

    @property
    def rows(self) -> list[str]:
        if self.status is Status.WON:
            return won_rows(self.board)
        return revealed_rows(self.board) if self.shows_mines else live_rows(self.board)

    def elapsed_ms(self, now: int) -> int:
        if self.started_at is None:
            return 0
        return max(0, (now if self.ended_at is None else self.ended_at) - self.started_at)


@dataclass(frozen=True, slots=True)
class Played:
    game: Game
    click: Click


def deal(
    board: Board,
    size: Size | None,
    mode: Mode,
    no_guess: bool,
    at: int,
    grade: Grade = Grade.STANDARD,
) -> Game:
    """The clock starts at the deal if cells are open, else at the first open."""
    ready = Game(board, size, mode, no_guess, Status.READY, dealt_at=at, grade=grade)
    return replace(ready, status=Status.PLAYING, started_at=at) if board.opened else ready


def play(game: Game, move: Move, at: int, rng: Random | None = None) -> Played | Refusal:
    board, grid = game.board, game.board.grid
    if not game.is_live:
        return GAME_OVER
    if not grid.contains(move.x, move.y):
        return Refusal(
            RefusalCode.INVALID_INPUT,
            f"({move.x}, {move.y}) is off the board: x runs from 0 to {grid.width - 1},"
            f" and y from 0 to {grid.height - 1}.",
        )

    kind = move.kind_on(board)
    digs = kind is ClickKind.OPEN and not grid.cell(move.x, move.y) & board.flagged
    if digs and game.status is Status.READY:
        if not board.is_laid:
            board = lay_for_first_dig(board, (move.x, move.y), game.no_guess, rng)
        game = replace(game, status=Status.PLAYING, started_at=at)

    after = apply_click(board, kind, move.x, move.y)
    click = Click(kind, move.x, move.y, game.elapsed_ms(at), counted=after is not board)
    if not click.counted:
        return Played(game, click)

    game = replace(game, board=after, moves=game.moves + 1, version=game.version + 1)
    if after.exploded:
        game = replace(game, status=Status.LOST, ended_at=at)
    elif after.is_cleared:
        game = replace(game, status=Status.WON, ended_at=at)
    return Played(game, click)


def abandon(game: Game, ending: Status, at: int) -> Game | Refusal:
    """Ends a game other than by a move: given up, timed out or cut short."""
    if not game.is_live:
        return GAME_OVER
    return replace(game, status=ending, ended_at=at, version=game.version + 1)


def take_hint(game: Game) -> Game | Refusal:
    if not game.is_live:
        return GAME_OVER
    if not game.traits.allows_help:
        return Refusal(RefusalCode.NOT_ALLOWED, f"{game.traits.title} is played without hints.")
    if game.status is Status.READY:
        return Refusal(RefusalCode.NOT_ALLOWED, "Open a cell first: there is nothing to go on yet.")
    if game.mode is mode_after(game.dealt_mode, hinted=True):
        return game
    return replace(game, hinted=True, version=game.version + 1)
