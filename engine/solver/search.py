"""Finds arguments that decide a goal, with the easiest kind of reasoning that will do."""

from heapq import heappop, heappush
from itertools import count

from ..grid import Cells
from .arguments import Argument, OneNumber, Plan, TwoNumbers, by_one
from .groups import smallest_count, smallest_group
from .puzzle import NOTHING, Clue, Known, Puzzle, indexes, undecided_by

# A step with two numbers is taken to be a little harder than two steps with one.
_STEP_COST = 2
_EXTRA_FOR_A_HARD_STEP = 3


def find_plan(puzzle: Puzzle, goals: Known, given: Known = NOTHING) -> Plan:
    """Arguments that lead from `given` to one of `goals`, all of which must be certain."""
    return _find(puzzle, goals, given, wants_all=False)


def find_plan_for_all(puzzle: Puzzle, goals: Known) -> Plan:
    return _find(puzzle, goals, NOTHING, wants_all=True)


def _find(puzzle: Puzzle, goals: Known, given: Known, wants_all: bool) -> Plan:
    if plan := _Search(puzzle, goals.cells, given, wants_all, with_pairs=False).run():
        return plan
    search = _Search(puzzle, goals.cells, given, wants_all, with_pairs=True)
    while not (plan := search.run()):
        known = search.known
        goals = goals.among(~known.cells)
        if group := smallest_group(puzzle, known, goals):
            premises = known.cells & undecided_by(group.clues, NOTHING)
            search.offer(group, group.conclude(puzzle, known), premises)
        else:
            tally = smallest_count(puzzle, known, goals)
            search.offer(tally, tally.conclude(puzzle, known), known.cells)
    return plan


class _Search:
    """Dijkstra's search, where a cell's distance is the cost of all the steps that it rests on."""

    def __init__(
        self, puzzle: Puzzle, goals: Cells, given: Known, wants_all: bool, with_pairs: bool
    ) -> None:
        self.known = given
        self._wants_all = wants_all
        self._puzzle, self._goals, self._with_pairs = puzzle, goals, with_pairs
        self._taken: Plan = []
        # Sets of steps, in which bit n stands for `_taken[n]`.
        self._hard_steps = self._steps_to_goals = 0
        self._steps_behind = dict.fromkeys(indexes(given.cells), 0)
        self._queue: list[tuple[int, int, int, Argument, Known, int]] = []
        self._offered: set[tuple[Argument, Cells]] = set()
        self._tickets = count()
        self._examine(puzzle.unsettled(given))

    def run(self) -> Plan:
        """The steps behind the first goal reached, or all. Empty if the arguments run out."""
        while self._queue:
            *_, argument, found, steps = heappop(self._queue)
            new = found.cells & ~self.known.cells
            if not new:
                continue
            step = 1 << len(self._taken)
            self._taken.append(argument)
            if new & self._goals:
                self._steps_to_goals |= steps | step
                self._goals &= ~new
                if not (self._wants_all and self._goals):
                    return [self._taken[index] for index in sorted(indexes(self._steps_to_goals))]
            if not isinstance(argument, OneNumber):
                self._hard_steps |= step
            self._steps_behind |= dict.fromkeys(indexes(new), steps | step)
            self.known = self.known.plus(found)
            self._examine(self._puzzle.touching(new))
        return []

    def offer(self, argument: Argument, found: Known, premises: Cells) -> None:
        if (argument, premises) in self._offered:
            return
        self._offered.add((argument, premises))
        self._puzzle.budget.spend(10)
        steps = 0
        for index in indexes(premises):
            steps |= self._steps_behind[index]
        hard = (steps & self._hard_steps).bit_count() + (not isinstance(argument, OneNumber))
        cost = _STEP_COST * steps.bit_count() + _EXTRA_FOR_A_HARD_STEP * hard
        rank = cost, -found.cells.bit_count(), next(self._tickets)
        heappush(self._queue, (*rank, argument, found, steps))

    def _examine(self, clues: list[Clue]) -> None:
        known = self.known
        self._puzzle.budget.spend(3 * len(clues))
        for clue in clues:
            if (found := by_one(clue, known)).cells:
                premises = clue.hidden & (known.mines if found.safe else known.safe)
                self.offer(OneNumber((clue,)), found, premises)
            if self._with_pairs:
                for other in self._puzzle.touching(clue.undecided(known)):
                    self._examine_pair(clue, other)
                    self._examine_pair(other, clue)

    def _examine_pair(self, heavy: Clue, light: Clue) -> None:
        """Whether the cells that only `heavy` touches are mines, and only `light` touches safe."""
        self._puzzle.budget.spend(2)
        known, shared = self.known, heavy.hidden & light.hidden
        only_heavy, only_light = heavy.hidden ^ shared, light.hidden ^ shared
        premises = only_heavy & known.safe | only_light & known.mines
        if heavy.number - light.number + premises.bit_count() == only_heavy.bit_count():
            found = Known(safe=only_light, mines=only_heavy).among(~known.cells)
            if found.cells:
                self.offer(TwoNumbers((heavy, light)), found, premises)
