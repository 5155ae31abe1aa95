"""Copies the guided first board for the web app, which shows it even with no network."""

import json
from dataclasses import replace
from pathlib import Path

from surefoot.engine.first_board import BOARD, MOVES
from surefoot.engine.grid import Point
from surefoot.engine.rows import won_rows

FILE = Path(__file__).parents[1] / "frontend" / "src" / "pages" / "first-board" / "guide.json"


def _point(point: Point) -> dict[str, int]:
    return {"x": point[0], "y": point[1]}


def for_the_web_app() -> dict[str, object]:
    moves = [
        {
            "kind": move.kind.name,
            "cell": _point(move.cell),
            "number": move.number and _point(move.number),
            "title": move.title,
            "reason": move.reason,
        }
        for move in MOVES
    ]
    won = replace(BOARD, opened=BOARD.grid.everywhere ^ BOARD.mines)
    return {"wonRows": won_rows(won), "moves": moves}


if __name__ == "__main__":
    FILE.write_text(json.dumps(for_the_web_app(), indent=2) + "\n", encoding="utf-8")
