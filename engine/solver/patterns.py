"""The patterns that players know by name. They count what each number still needs."""

from collections.abc import Iterator
from itertools import product

from ..grid import Cells, Point
from .arguments import Argument, Straight, TwoNumbers
from .puzzle import Clue, Known, Puzzle

_PAIRS = ([1, 1], [1, 2])
_STRAIGHTS = ((1, 2, 1), (1, 2, 2, 1))
_DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def pattern_of(argument: Argument, known: Known) -> str | None:
    needs = [clue.need(known) for clue in argument.clues]
    if isinstance(argument, Straight):
        return "-".join(map(str, needs))
    if isinstance(argument, TwoNumbers) and _side_by_side(argument.clues):
        return "-".join(map(str, sorted(needs))) if sorted(needs) in _PAIRS else None
    return None


def straights_beside(puzzle: Puzzle, cells: Cells, known: Known) -> Iterator[Straight]:
    """Each 1-2-1 or 1-2-2-1 with a 1 that touches one of the cells."""
    for end in puzzle.touching(cells):
        if end.need(known) == 1:
            puzzle.budget.spend(20)
            for direction, needs in product(_DIRECTIONS, _STRAIGHTS):
                yield from _straights_from(puzzle, end.point, direction, needs, known)


def _straights_from(
    puzzle: Puzzle, end: Point, direction: Point, needs: tuple[int, ...], known: Known
) -> Iterator[Straight]:
    (x, y), (dx, dy) = end, direction
    points = [(x + n * dx, y + n * dy) for n in range(len(needs))]
    if not all(point in puzzle.clue_at for point in points):
        return
    clues = tuple(puzzle.clue_at[point] for point in points)
    for side in (1, -1):
        wall = [(at_x + side * dy, at_y + side * dx) for at_x, at_y in points]
        if puzzle.grid.contains(*wall[0]):
            straight = Straight(clues, needs, puzzle.grid.cells(wall))
            if straight.conclude(puzzle, known).cells:
                yield straight


def _side_by_side(pair: tuple[Clue, Clue]) -> bool:
    (x, y), (other_x, other_y) = pair[0].point, pair[1].point
    return abs(x - other_x) + abs(y - other_y) == 1


# Its name in 1.0.0.
lines_beside = straights_beside
