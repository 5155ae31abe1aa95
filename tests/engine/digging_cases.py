"""Seeded moves with the engine's answers, to which the page's own rules of digging are held.

After a change to the rules, write them again: `python -m tests.engine.digging_cases`.
"""

import json
from pathlib import Path
from random import Random

from surefoot.engine.board import Board
from surefoot.engine.clicks import Action, Move, apply_click
from surefoot.engine.grid import Grid
from surefoot.engine.rows import live_rows, solution_rows

FILE = Path(__file__).parents[2] / "frontend/src/play/digging.cases.jsonl"
GAMES, MOVES = 40, 14
ACTIONS = [Action.OPEN, Action.OPEN, Action.CHORD, Action.FLAG, Action.FLAG, Action.UNFLAG]


def _game(rng: Random) -> dict:
    grid = Grid(rng.randint(2, 8), rng.randint(2, 6))
    points = list(grid.points(grid.everywhere))
    mines = rng.sample(points, max(1, len(points) // 8))
    board, moves = Board(grid, len(mines), grid.cells(mines)), []
    while len(moves) < MOVES:
        action = rng.choice(ACTIONS)
        # Flags go on mines more often than not, so that chords come off.
        on_a_mine = action is Action.FLAG and rng.random() < 0.6
        move = Move(action, *rng.choice(mines if on_a_mine else points))
        after = apply_click(board, move.kind_on(board), move.x, move.y)
        if not after.exploded:
            board = after
            moves.append([action.lower(), move.x, move.y])
    return {"known": solution_rows(board), "moves": moves, "rows": live_rows(board)}


def cases() -> str:
    rng = Random(6)
    return "".join(json.dumps(_game(rng), separators=(",", ":")) + "\n" for _ in range(GAMES))


if __name__ == "__main__":
    FILE.write_text(cases())
