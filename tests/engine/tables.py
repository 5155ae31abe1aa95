"""Games for tests to play, with the log that a server would keep."""

from dataclasses import dataclass, replace
from random import Random

from surefoot.engine.board import Board
from surefoot.engine.clicks import Action, Click, Move
from surefoot.engine.dealing import no_guess_board
from surefoot.engine.game import Game, deal, play
from surefoot.engine.grid import Point
from surefoot.engine.kinds import Mode, Size
from surefoot.engine.reading import read_layout


@dataclass
class Table:
    """A game in play, and its log."""

    game: Game
    rng: Random
    clicks: tuple[Click, ...] = ()

    def __post_init__(self) -> None:
        self._first = self.game.board

    @property
    def dealt(self) -> Board:
        return replace(self._first, mines=self.game.board.mines)

    def move(self, action: Action, x: int, y: int) -> Click:
        at = self.game.dealt_at + 100 * (len(self.clicks) + 1)
        played = play(self.game, Move(action, x, y), at, self.rng)
        self.game, self.clicks = played.game, (*self.clicks, played.click)
        return played.click

    def open(self, *cells: Point) -> "Table":
        for cell in cells:
            self.move(Action.OPEN, *cell)
        return self

    def flag(self, *cells: Point) -> "Table":
        for cell in cells:
            self.move(Action.TOGGLE_FLAG, *cell)
        return self

    def choose(self, cells: int) -> Point:
        return self.rng.choice(list(self.game.board.grid.points(cells)))


def new_table(size: Size, mode: Mode, rng: Random) -> Table:
    if mode in (Mode.FIRST_DIG, Mode.CLASSIC):
        board = Board(size.grid, size.mines)
    else:
        board = no_guess_board(size.grid, size.mines, rng)
    return Table(deal(board, size, mode, mode is not Mode.CLASSIC, at=0), rng)


def table_on(layout: str) -> Table:
    return Table(deal(read_layout(layout), None, Mode.PRACTICE, False, at=0), Random(0))
