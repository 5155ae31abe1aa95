"""The review of an Expert game: of a loss in the engine, and of a win from a real server."""

from random import Random
from statistics import median

from surefoot.engine.board import Board
from surefoot.engine.clicks import Click, apply_click
from surefoot.engine.dealing import lay_for_first_dig, no_guess_board
from surefoot.engine.kinds import ClickKind, Size
from surefoot.engine.review import review

from . import whole_review
from .cpu import cpu_ms
from .figure import Figure

GAMES = 1000
MEDIAN_LIMIT_MS = 50


def measure() -> list[Figure]:
    return _losses() + whole_review.measure()


def _losses() -> list[Figure]:
    rng = Random(0)
    times: list[float] = []
    too_hard = 0
    for game in range(GAMES):
        took, result = cpu_ms(review, *_lost_game(rng, classic=game % 2 == 1))
        times.append(took)
        too_hard += result.refusal is not None

    name, middle = "Review of a lost Expert game", median(times)
    return [
        Figure(
            f"{name}, median CPU",
            f"{middle:.1f} ms",
            "",
            f"under {MEDIAN_LIMIT_MS} ms",
            middle < MEDIAN_LIMIT_MS,
        ),
        Figure(f"{name}, worst CPU", f"{max(times):.0f} ms"),
        Figure(f"{name}, refused as `TOO_HARD`", f"{too_hard:,}", "", "none", too_hard == 0),
    ]


def _lost_game(rng: Random, classic: bool) -> tuple[Board, list[Click]]:
    """A player who knows one-number logic, and gets lucky a random number of times beyond it.

    Such a game ends where the easy moves have run out, which is the dearest place to review.
    """
    grid, mines = Size.EXPERT.grid, Size.EXPERT.mines
    while True:
        if classic:
            start = rng.randrange(grid.width), rng.randrange(grid.height)
            dealt = lay_for_first_dig(Board(grid, mines), start, no_guess=False, rng=rng)
            player = _Player(dealt)
            player.open(grid.cell(*start))
        else:
            dealt = no_guess_board(grid, mines, rng)
            player = _Player(dealt)
        player.play_easy_moves()
        for _ in range(rng.randrange(12)):
            player.guess(~dealt.mines, rng)
            player.play_easy_moves()
        if not player.board.is_cleared:
            player.guess(dealt.mines, rng)
            return dealt, player.clicks


class _Player:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.clicks: list[Click] = []

    def open(self, cells: int) -> None:
        self._click(ClickKind.OPEN, cells)

    def guess(self, among: int, rng: Random) -> None:
        board, grid = self.board, self.board.grid
        cells = grid.everywhere & among & ~board.opened
        unflagged = cells & ~board.flagged
        if choices := list(
            grid.points(unflagged & grid.around(board.opened) or unflagged or cells)
        ):
            cell = grid.cell(*rng.choice(choices))
            self._click(ClickKind.UNFLAG, cell)
            self.open(cell)

    def play_easy_moves(self) -> None:
        grid, before = self.board.grid, None
        while (board := self.board) is not before:
            before, undecided = board, grid.everywhere & ~board.opened & ~board.flagged
            full = board.opened & ~grid.around(undecided & ~board.mines)
            satisfied = board.opened & ~grid.around(undecided & board.mines)
            self._click(ClickKind.FLAG, grid.around(full) & undecided)
            self.open(grid.around(satisfied) & undecided)

    def _click(self, kind: ClickKind, cells: int) -> None:
        grid = self.board.grid
        for x, y in grid.points(cells):
            if grid.cell(x, y) & self.board.opened:
                continue
            if (after := apply_click(self.board, kind, x, y)) is not self.board:
                self.board = after
                self.clicks.append(Click(kind, x, y, at_ms=len(self.clicks), counted=True))
