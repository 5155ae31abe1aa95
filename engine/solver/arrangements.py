"""Every way to satisfy some clues, as the paths through a layered graph.

Boxes are filled one at a time. Partial arrangements that leave the half-counted clues needing the
same are one state, so a long frontier costs little more than its length. A state is an integer
with one small field for each such clue, holding the mines it still needs.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from ..budget import Budget
from .boxes import Box, ordered_boxes
from .puzzle import Clue, Known, undecided_by

# A set of mine counts: bit n is set if n is one of them.
Totals: TypeAlias = int
ANY_TOTAL: Totals = -1

State: TypeAlias = int
START = END = 0

# Four bits hold a need, and the fifth is borrowed from when a subtraction goes below zero.
_FIELD_BITS = 5
_NEED_BITS = 0b01111
_GUARD_BIT = 0b10000
_EDGE_COST = 8


class Layer(NamedTuple):
    box: Box
    # From a state, by putting this many mines in the box, to a state.
    edges: list[tuple[State, int, State]]
    # For each state before the box, the mines that can have been placed on the way to it.
    placed: dict[State, Totals]


class _Fields(NamedTuple):
    """The fields of the clues that one box touches."""

    ones: int
    # The needs of those that begin at this box, and the cells that each has in later boxes.
    beginning: int
    room_after: int


class Arrangements:
    def __init__(self, clues: Sequence[Clue], known: Known, budget: Budget) -> None:
        self.cells = undecided_by(clues, known)
        self.layers: list[Layer] = []
        # How many mines `cells` can hold in all. Empty if the clues cannot be met.
        self.totals: Totals = 0
        self._budget = budget
        if all(clue.can_be_met(known) for clue in clues):
            self._build(clues, known)

    def certain(self, allowed: Totals = ANY_TOTAL) -> Known:
        """The cells that are the same in every arrangement whose total is allowed."""
        safe = mines = 0
        for box, edges, _ in self.live_layers(allowed):
            fillings = {count for _, count, _ in edges}
            if fillings == {0}:
                safe |= box.cells
            elif fillings == {box.size}:
                mines |= box.cells
        return Known(safe, mines)

    def live_layers(self, allowed: Totals) -> list[Layer]:
        """The layers, without whatever cannot lead on to an allowed total."""
        layers: list[Layer] = []
        after = {END: self.totals & allowed}
        for box, edges, placed in reversed(self.layers):
            self._budget.spend(1 + len(edges) // 2)
            live = Layer(box, [], {})
            for edge in edges:
                source, count, target = edge
                if useful := placed[source] & after.get(target, 0) >> count:
                    live.edges.append(edge)
                    live.placed[source] = live.placed.get(source, 0) | useful
            layers.append(live)
            after = live.placed
        return layers[::-1]

    def _build(self, clues: Sequence[Clue], known: Known) -> None:
        placed = {START: 1}
        for box, (ones, beginning, room_after) in _boxes_with_fields(clues, known, self._budget):
            self._budget.spend(_EDGE_COST * len(placed) * (box.size + 1))
            guards, needs = ones * _GUARD_BIT, ones * _NEED_BITS
            ceiling = room_after | guards
            layer = Layer(box, [], placed)
            placed = dict[State, Totals]()
            for source, totals in layer.placed.items():
                guarded = source + beginning | guards
                for count in range(box.size + 1):
                    if guarded & guards != guards:  # Some clue has too many mines.
                        break
                    if ceiling - (guarded & needs) & guards == guards:  # None is left short.
                        target = guarded ^ guards
                        layer.edges.append((source, count, target))
                        placed[target] = placed.get(target, 0) | totals << count
                    guarded -= ones
            self.layers.append(layer)
        self.totals = placed.get(END, 0)


def totals_between(fewest: int, most: int) -> Totals:
    return (1 << max(0, most + 1)) - (1 << max(0, fewest))


def fewest(totals: Totals) -> int:
    return (totals & -totals).bit_length() - 1


def most(totals: Totals) -> int:
    return totals.bit_length() - 1


def _boxes_with_fields(
    clues: Sequence[Clue], known: Known, budget: Budget
) -> Iterator[tuple[Box, _Fields]]:
    neighbourhoods = [clue.undecided(known) for clue in clues]
    room = [cells.bit_count() for cells in neighbourhoods]
    shift_of: dict[int, int] = {}
    spare_shifts: list[int] = []
    for box in ordered_boxes(neighbourhoods, budget):
        ones = beginning = room_after = 0
        for clue in box.clues:
            if clue not in shift_of:
                shift_of[clue] = spare_shifts.pop() if spare_shifts else _FIELD_BITS * len(shift_of)
                beginning |= clues[clue].need(known) << shift_of[clue]
            room[clue] -= box.size
            ones |= 1 << shift_of[clue]
            room_after |= room[clue] << shift_of[clue]
        spare_shifts.extend(shift_of.pop(clue) for clue in box.clues if not room[clue])
        yield box, _Fields(ones, beginning, room_after)
