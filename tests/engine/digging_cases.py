"""Seeded games with the engine's answers, to which the page's own rules are held.

After a change to the rules, write them again: `python -m tests.engine.digging_cases`.
"""

import json
from pathlib import Path
from random import Random

from surefoot.engine.board import Board
from surefoot.engine.clicks import Action, Move
from surefoot.engine.game import Game, abandon, deal, play
from surefoot.engine.grid import Grid
from surefoot.engine.kinds import Mode, Status
from surefoot.engine.refusal import accepted
from surefoot.engine.rows import live_rows, solution_rows

FILE = Path(__file__).parents[2] / "frontend/src/play/digging.cases.jsonl"
GAMES, MOST_MOVES = 90, 24
ACTIONS = [Action.OPEN, Action.OPEN, Action.CHORD, Action.FLAG, Action.FLAG, Action.UNFLAG]


def _deal(rng: Random) -> tuple[Game, tuple[int, int]]:
    while True:
        grid = Grid(rng.randint(2, 8), rng.randint(2, 6))
        points = list(grid.points(grid.everywhere))
        mines = rng.sample(points, max(1, len(points) // rng.choice([4, 6, 8])))
        board, opening = Board(grid, len(mines), grid.cells(mines)), rng.choice(points)
        board = board.open(grid.cell(*opening))
        if grid.cell(*opening) & board.blanks and not board.is_cleared:
            return deal(board, None, Mode.FREE, no_guess=False, at=0), opening


def _move(rng: Random, board: Board, slips: bool) -> Move:
    """Flags go on mines more often than not, and chords on numbers, so that they come off."""
    grid, action = board.grid, rng.choice(ACTIONS)
    aims = {
        Action.OPEN: grid.everywhere & ~board.opened & ~board.mines,
        Action.CHORD: board.opened & ~board.blanks,
        Action.FLAG: grid.around(board.opened) & ~board.opened if slips else board.mines,
    }
    cells = aims.get(action, grid.everywhere) if rng.random() < 0.8 else grid.everywhere
    return Move(action, *rng.choice(list(grid.points(cells))))


def _game(rng: Random, slips: bool) -> dict:
    """A player who `slips` may set off mines. A game that is not over in time is given up."""
    game, opening = _deal(rng)
    dealt, moves = game.board, []
    while game.is_live and len(moves) < MOST_MOVES:
        move = _move(rng, game.board, slips)
        played = accepted(play(game, move, at=0))
        if slips or played.game.status is not Status.LOST:
            game = played.game
            moves.append([move.action.lower(), move.x, move.y, played.click.kind])
    rows = live_rows(game.board)
    game = accepted(abandon(game, Status.GAVE_UP, at=0)) if game.is_live else game
    ending = {"status": game.status, "rows": game.rows, "minesLeft": game.mines_left}
    return {
        "known": solution_rows(dealt),
        "opening": opening,
        "moves": moves,
        "rows": rows,
        "ending": ending | {"moves": game.moves, "version": game.version},
    }


def cases() -> str:
    rng = Random(7)
    games = (_game(rng, slips=number % 2 == 1) for number in range(GAMES))
    return "".join(json.dumps(game, separators=(",", ":")) + "\n" for game in games)


if __name__ == "__main__":
    FILE.write_text(cases())
