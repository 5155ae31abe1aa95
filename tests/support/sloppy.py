"""A seeded player who mostly reasons, and makes every slip that people make."""

from dataclasses import dataclass
from random import Random

from surefoot.engine.ahead import left_undecided
from surefoot.engine.board import Board
from surefoot.engine.clicks import Click, apply_click
from surefoot.engine.grid import Cells, Point
from surefoot.engine.kinds import ClickKind
from surefoot.engine.recording import Recording
from surefoot.engine.solver import Position, analyse


@dataclass(frozen=True, slots=True)
class Habits:
    """The chance of each slip at any one turn."""

    lucky_guess: float = 0.015
    wrong_flag: float = 0.015
    wasted_click: float = 0.03
    long_pause: float = 0.02
    blunder: float = 0.003
    # At a point where one or two numbers show no safe cell: a guess in place of harder thought.
    impatience: float = 0.4


SLOPPY = Habits()
FLAWLESS = Habits(0, 0, 0, 0, 0, 0)


def played(dealt: Board, rng: Random, habits: Habits = SLOPPY, start: Point = (0, 0)) -> Recording:
    """The game to its end. `start` is the first dig, if nothing is open."""
    player = _Player(dealt, rng, habits)
    if not dealt.opened:
        player.click(ClickKind.OPEN, dealt.grid.cell(*start))
    while not (player.board.exploded or player.board.is_cleared):
        player.take_turn()
    return Recording(dealt, tuple(player.clicks))


class _Player:
    def __init__(self, board: Board, rng: Random, habits: Habits) -> None:
        self.board, self.clicks = board, list[Click]()
        self._rng, self._habits, self._at_ms = rng, habits, 0
        self._seen_safe: Cells = 0

    def take_turn(self) -> None:
        board, habits, roll = self.board, self._habits, self._rng.random
        hidden = board.grid.everywhere & ~board.opened
        safe = hidden & ~board.mines
        if roll() < habits.long_pause:
            self._at_ms += self._rng.randrange(2000, 20_000)
        if roll() < habits.wasted_click:
            self.click(ClickKind.FLAG, self._any(board.opened))
        elif roll() < habits.wrong_flag:
            self.click(ClickKind.FLAG, self._nearby(safe))
        elif roll() < habits.lucky_guess:
            self._uncover(self._nearby(safe) if roll() < 0.7 else self._any(safe))
        elif roll() < habits.blunder:
            self._blunder(safe)
        else:
            self._uncover(self._any(self._think(safe)))

    def click(self, kind: ClickKind, cell: Cells) -> None:
        before, ((x, y),) = self.board, self.board.grid.points(cell)
        self.board = apply_click(before, kind, x, y)
        if before.opened:
            self._at_ms += self._rng.randrange(100, 900)
        self.clicks.append(Click(kind, x, y, self._at_ms, counted=self.board is not before))

    def _think(self, safe: Cells) -> Cells:
        board, grid = self.board, self.board.grid
        if not self._seen_safe & safe:
            self._seen_safe = safe ^ left_undecided(grid, board.opened, board.mines, safe)[1]
        if not self._seen_safe and self._rng.random() >= self._habits.impatience:
            self._seen_safe = grid.cells(analyse(Position.of(board)).safe)
        return self._seen_safe & safe or self._nearby(safe)

    def _uncover(self, cell: Cells) -> None:
        """Opens it, or chords a number beside it if that would open only cells seen to be safe."""
        board, around = self.board, self.board.grid.around
        if cell & board.flagged:
            self.click(ClickKind.UNFLAG, cell)
        if (numbers := around(cell) & board.opened) and self._rng.random() < 0.5:
            number = self._any(numbers)
            swept = around(number) & ~board.opened & ~board.mines
            is_sound = not swept & ~self._seen_safe
            is_rash = not cell & self._seen_safe and self._habits.lucky_guess
            if (is_sound or is_rash) and not swept & self.board.flagged:
                self._chord(number, around(number) & board.mines)
                return
        self.click(ClickKind.OPEN, cell)

    def _blunder(self, safe: Cells) -> None:
        board, around = self.board, self.board.grid.around
        if not (mines := board.mines & ~board.flagged):
            return
        mine = self._nearby(mines)
        numbers = around(mine) & board.opened & around(safe)
        if numbers and self._rng.random() < 0.4:
            number = self._any(numbers)
            near = around(number)
            self._chord(number, near & board.mines & ~mine | self._any(near & safe))
        else:
            self.click(ClickKind.OPEN, mine)

    def _chord(self, number: Cells, flags: Cells) -> None:
        grid = self.board.grid
        for point in grid.points(flags & ~self.board.flagged):
            self.click(ClickKind.FLAG, grid.cell(*point))
        self.click(ClickKind.CHORD, number)

    def _nearby(self, cells: Cells) -> Cells:
        return self._any(cells & self.board.grid.around(self.board.opened) or cells)

    def _any(self, cells: Cells) -> Cells:
        grid = self.board.grid
        return grid.cell(*self._rng.choice(list(grid.points(cells))))
