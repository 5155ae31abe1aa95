"""Each cell's exact chance of being a mine, by counting layouts in whole numbers."""

from collections import defaultdict
from collections.abc import Iterator
from math import comb
from typing import TypeAlias

from ..budget import Budget
from ..grid import Cells
from .arrangements import END, START, Layer, State
from .puzzle import Puzzle, indexes
from .solution import Solution

# For each state, and each count of mines placed before it, a number of ways.
_Ways: TypeAlias = dict[State, dict[int, int]]


def chances(puzzle: Puzzle, solution: Solution) -> list[list[float]]:
    grid = puzzle.grid
    rows = [[0.0] * grid.width for _ in range(grid.height)]
    for cells, chance in _chances_by_box(solution, puzzle.budget):
        for x, y in grid.points(cells):
            rows[y][x] = chance
    return rows


def _chances_by_box(solution: Solution, budget: Budget) -> Iterator[tuple[Cells, float]]:
    layers = solution.frontier.live_layers(solution.totals)
    *ways_in, ways_through = _ways_in(layers, solution, budget)
    room, left = solution.interior.bit_count(), solution.mines_left
    ways_to_fill = {total: comb(room, left - total) for total in indexes(solution.totals)}
    layouts = {total: ways * ways_to_fill[total] for total, ways in ways_through[END].items()}
    all_layouts = sum(layouts.values())

    yield solution.settled.mines, 1.0
    if room:
        mines = sum(ways * (left - total) for total, ways in layouts.items())
        yield solution.interior, mines / (all_layouts * room)

    ways_out: _Ways = {END: ways_to_fill}
    for layer in reversed(layers):
        ways_out, mines = _step_back(layer, ways_in.pop(), ways_out)
        yield layer.box.cells, mines / (all_layouts * layer.box.size)


def _ways_in(layers: list[Layer], solution: Solution, budget: Budget) -> list[_Ways]:
    """The ways to reach each layer, and the end. Pays for the way back as well."""
    found: list[_Ways] = [{START: {0: 1}}]
    worth_reaching = [*(layer.placed for layer in layers), {END: solution.totals}]
    # Long numbers are slower to multiply, and larger to keep.
    cost = 1 + (solution.frontier.cells | solution.interior).bit_count() // 1000
    for (box, edges, _), wanted in zip(layers, worth_reaching[1:], strict=True):
        before = found[-1]
        budget.spend(cost * sum(2 + len(before[source]) for source, _, _ in edges))
        after: _Ways = defaultdict(dict)
        for source, count, target in edges:
            choices, reached, useful = comb(box.size, count), after[target], wanted[target] >> count
            for placed, ways in before[source].items():
                if useful >> placed & 1:
                    reached[placed + count] = reached.get(placed + count, 0) + ways * choices
        found.append(after)
    return found


def _step_back(layer: Layer, ways_in: _Ways, ways_out: _Ways) -> tuple[_Ways, int]:
    """The ways to finish from before the layer, and the mines in its box over all layouts."""
    earlier: _Ways = defaultdict(dict)
    mines = 0
    for source, count, target in layer.edges:
        choices, onward, finishes = comb(layer.box.size, count), ways_out[target], earlier[source]
        for placed, ways in ways_in[source].items():
            if ways_on := choices * onward.get(placed + count, 0):
                finishes[placed] = finishes.get(placed, 0) + ways_on
                mines += count * ways * ways_on
    return earlier, mines
