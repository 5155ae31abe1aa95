"""A plain solver that sees only what a player sees, and shares no code with the engine.

It knows one number, two numbers that overlap, and the count of mines when that is zero or equals
the undecided cells. A flag is just a hidden cell to it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from functools import cache
from itertools import permutations

Point = tuple[int, int]


def safe_cells(rows: Sequence[str], mines: int | None) -> set[Point]:
    """The hidden cells, flagged or not, that this logic shows to be safe. None hides the count."""
    return {cell for cell, is_mine in decide(rows, mines).items() if not is_mine}


def mine_cells(rows: Sequence[str], mines: int) -> set[Point]:
    return {cell for cell, is_mine in decide(rows, mines).items() if is_mine}


def after_rounds(rows: Sequence[str], solution: Sequence[str], rounds: int) -> list[str]:
    """The rows after rounds of this logic, without the count. Only an open reads `solution`."""
    for _ in range(rounds):
        rows = opened_from(rows, solution, safe_cells(rows, None))
    return list(rows)


def opened_from(rows: Sequence[str], numbers: Sequence[str], safe: set[Point]) -> list[str]:
    """The rows with these cells and their spread copied from `numbers`. Flags stop nothing."""
    shown = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
    to_open = set(safe)
    while to_open:
        x, y = to_open.pop()
        shown[x, y] = numbers[y][x]
        if shown[x, y] == "0":
            to_open |= {near for near in neighbours(x, y) if shown.get(near) in (".", "F")}
    return ["".join(shown[x, y] for x in range(len(row))) for y, row in enumerate(rows)]


@cache
def neighbours(x: int, y: int) -> frozenset[Point]:
    """The eight cells around, whether or not they are on the board."""
    return frozenset((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)


def decide(
    rows: Sequence[str], mines: int | None, known: Set[Point] = frozenset(), pairs: bool = True
) -> dict[Point, bool]:
    """Whether it is a mine, for each cell that this logic decides beyond the `known` mines."""
    cells = [((x, y), shown) for y, row in enumerate(rows) for x, shown in enumerate(row)]
    undecided = {cell for cell, shown in cells if not shown.isdigit()} - known
    clues = [
        (near, int(shown) - len(neighbours(*cell) & known))
        for cell, shown in cells
        if shown.isdigit() and (near := neighbours(*cell) & undecided)
    ]
    decided = {}
    count = [] if mines is None else [(undecided, mines - len(known))]
    while found := dict(_one(clues)) or dict(_two(clues if pairs else ())) or dict(_one(count)):
        decided |= found
        new_mines = {cell for cell, is_mine in found.items() if is_mine}
        undecided -= found.keys()
        count = [(undecided, left - len(new_mines)) for _, left in count]
        clues = [
            (rest, need - len(near & new_mines))
            for near, need in clues
            if (rest := near & undecided)
        ]
    return decided


def _one(clues) -> Iterator[tuple[Point, bool]]:
    for near, need in clues:
        if need in (0, len(near)):
            yield from ((cell, need > 0) for cell in near)


def _two(clues) -> Iterator[tuple[Point, bool]]:
    touching = defaultdict(list)
    for clue in clues:
        for cell in clue[0]:
            touching[cell].append(clue)
    pairs = {pair for group in touching.values() for pair in permutations(group, 2)}
    for (first, first_need), (second, second_need) in pairs:
        if first_need - second_need == len(first - second):
            yield from ((cell, True) for cell in first - second)
            yield from ((cell, False) for cell in second - first)
