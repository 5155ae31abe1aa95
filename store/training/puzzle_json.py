"""A puzzle as it is stored and exported."""

import json

from ...engine.techniques import Technique
from ...engine.training.picture import Edge, Picture
from ...engine.training.puzzle import Answer, Puzzle


def as_dict(puzzle: Puzzle) -> dict[str, object]:
    picture = puzzle.picture
    return {
        "technique": puzzle.technique,
        "rows": picture.rows,
        "cutEdges": sorted(picture.cut_edges),
        "mines": picture.mine_count,
        "answers": [[*each.cell, each.is_mine] for each in puzzle.answers],
    }


def write(puzzle: Puzzle) -> str:
    return json.dumps(as_dict(puzzle), separators=(",", ":"))


def read(text: str) -> Puzzle:
    stored = json.loads(text)
    edges = frozenset(map(Edge, stored["cutEdges"]))
    return Puzzle(
        Picture(tuple(stored["rows"]), edges, stored["mines"]),
        Technique(stored["technique"]),
        tuple(Answer((x, y), is_mine) for x, y, is_mine in stored["answers"]),
    )
