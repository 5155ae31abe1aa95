"""Grades a board by playing it from what a player sees. It shares no code with the engine."""

from collections import defaultdict

from .logic import decide, neighbours, opened_from


def grade_of(rows, solution):
    """The easiest grade that fits the board as dealt, or None if it needs a guess."""
    if _one_number_clears(rows, solution):
        return "GENTLE"
    sticks = sticking_rows(rows, solution)
    return None if sticks is None else ("STANDARD", "TOUGH", "FIENDISH")[min(len(sticks), 2)]


def sticking_rows(rows, solution):
    """The rows each time that simple logic sticks. None if no cell is certainly safe there."""
    mines, known, sticks = "".join(solution).count("*"), set(), []
    while _hidden(rows) > mines:
        found = decide(rows, mines, known)
        if all(found.values()):
            sticks.append(rows)
            found = certain_cells(rows, mines)
            if all(found.values()):
                return None
        known |= {cell for cell, is_mine in found.items() if is_mine}
        rows = opened_from(rows, solution, found.keys() - known)
    return sticks


def certain_cells(rows, mines):
    """Whether it is a mine, for each hidden cell that is the same in every layout that fits."""
    shown = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
    found = decide(rows, mines)
    known = {cell for cell, is_mine in found.items() if is_mine}
    undecided = {cell for cell, text in shown.items() if not text.isdigit()} - found.keys()
    clues = [
        (near, int(text) - len(neighbours(*cell) & known))
        for cell, text in shown.items()
        if text.isdigit() and (near := neighbours(*cell) & undecided)
    ]
    order = _along_the_frontier(clues)
    inside, left = undecided - set(order), mines - len(known)

    # A state is what each clue still needs. Going forward, it maps to the mines used so far.
    layers, moves = [{tuple(need for _, need in clues): {0}}], []
    for index, cell in enumerate(order):
        later = set(order[index + 1 :])
        room = {i: len(near & later) for i, (near, _) in enumerate(clues) if cell in near}
        layer, taken = defaultdict(set), []
        for state, used in layers[-1].items():
            for mine in 0, 1:
                if all(0 <= state[i] - mine <= cells for i, cells in room.items()):
                    after = tuple(need - mine * (i in room) for i, need in enumerate(state))
                    layer[after] |= {count + mine for count in used}
                    taken.append((state, mine, after))
        layers.append(layer)
        moves.append(taken)

    # Going back, only the ways that leave the cells inside a number of mines that they can hold.
    [(end, used)] = layers.pop().items()
    fitting = {end: {count for count in used if 0 <= left - count <= len(inside)}}
    if (spare := {left - count for count in fitting[end]}) in ({0}, {len(inside)}):
        found |= dict.fromkeys(inside, spare != {0})
    for cell, layer, taken in reversed(list(zip(order, layers, moves, strict=True))):
        before, values = defaultdict(set), set()
        for state, mine, after in taken:
            if counts := layer[state] & {count - mine for count in fitting.get(after, ())}:
                before[state] |= counts
                values.add(mine)
        if len(values) == 1:
            found[cell] = values == {1}
        fitting = before
    return found


def _along_the_frontier(clues):
    """The clues' cells, in an order that finishes one clue before it begins many more."""
    order, waiting = {}, [near for near, _ in clues]
    while waiting:
        near = min(waiting, key=lambda near: (near.isdisjoint(order), len(near - order.keys())))
        waiting.remove(near)
        order |= dict.fromkeys(sorted(near))
    return list(order)


def _one_number_clears(rows, solution):
    while safe := {cell for cell, mine in decide(rows, None, pairs=False).items() if not mine}:
        rows = opened_from(rows, solution, safe)
    return _hidden(rows) == "".join(solution).count("*")


def _hidden(rows):
    return sum(not cell.isdigit() for row in rows for cell in row)
