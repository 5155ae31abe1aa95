"""Turns a plan that works into a short one, with every step needed and the easiest first."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..grid import Cells
from .arguments import Argument, Count, Group, OneNumber, Plan, Survey, TwoNumbers, by_one
from .groups import trim
from .patterns import straights_beside
from .proof import StepKind
from .puzzle import NOTHING, Known, Puzzle

# More one-number steps than this, before a count, are told as one survey.
_MOST_STEPS_BEFORE_A_COUNT = 6
_LONGEST_PLAN_TO_RETHINK = 12
_DIFFICULTY = {kind: rank for rank, kind in enumerate(StepKind)}


def shorten(puzzle: Puzzle, plan: Plan, goals: Cells, given: Known = NOTHING) -> Plan:
    editor = Editor(puzzle, goals, given)
    plan = editor.prune(plan)
    while better := editor.simpler(plan) or editor.named(plan) or editor.shorter(plan):
        plan = editor.prune(better)
    plan = editor.without_asides(plan)
    return surveyed(plan) if isinstance(plan[-1], Count) else plan


class Inference(NamedTuple):
    """An argument, with what is known before it and what it adds."""

    argument: Argument
    known: Known
    found: Known


def replay(puzzle: Puzzle, plan: Plan, known: Known = NOTHING) -> Iterator[Inference]:
    for argument in plan:
        found = argument.conclude(puzzle, known)
        yield Inference(argument, known, found)
        known = known.plus(found)


def surveyed(plan: Plan) -> Plan:
    """The plan with its opening one-number steps as one, if they are many."""
    routine = next((n for n, step in enumerate(plan) if not isinstance(step, OneNumber)), len(plan))
    if routine <= _MOST_STEPS_BEFORE_A_COUNT:
        return plan
    return [Survey(tuple(step.clues[0] for step in plan[:routine])), *plan[routine:]]


class Editor:
    """Changes plans that lead from `given` to one of the goals."""

    def __init__(self, puzzle: Puzzle, goals: Cells, given: Known = NOTHING) -> None:
        self._puzzle, self._goals, self._given = puzzle, goals, given

    def replay(self, plan: Plan) -> list[Inference]:
        return list(replay(self._puzzle, plan, self._given))

    def prune(self, plan: Plan) -> Plan:
        """The plan in order, without any step that it can spare."""
        while True:
            plan = self.without_spares(plan)
            ordered = self._easiest_first(plan)
            if ordered == plan or not self.works(ordered):
                return plan
            plan = ordered

    def simpler(self, plan: Plan) -> Plan | None:
        """The plan with a pair split up, if earlier steps have made one of its numbers enough."""
        for place, (argument, known, _) in enumerate(self.replay(plan)):
            if isinstance(argument, TwoNumbers):
                for first, second in (argument.clues, argument.clues[::-1]):
                    if by_one(first, known).cells:
                        singles = OneNumber((first,)), OneNumber((second,))
                        return [*plan[:place], *singles, *plan[place + 1 :]]
        return None

    def shorter(self, plan: Plan) -> Plan | None:
        """The plan with one step changed or put in, if that lets enough others go."""
        if len(plan) > _LONGEST_PLAN_TO_RETHINK:
            return None
        for variant in self._variants(plan):
            if self.works(variant) and len(pruned := self.without_spares(variant)) < len(plan):
                return pruned
        return None

    def named(self, plan: Plan) -> Plan | None:
        """The plan with a pair told as the 1-2-1 or 1-2-2-1 that a player would see there."""
        if len(plan) > _LONGEST_PLAN_TO_RETHINK:
            return None
        for place, (argument, known, found) in enumerate(self.replay(plan)):
            if isinstance(argument, TwoNumbers):
                for straight in straights_beside(self._puzzle, found.cells, known):
                    variant = [*plan[:place], straight, *plan[place + 1 :]]
                    covered = straight.conclude(self._puzzle, known).cells & found.cells
                    if covered and self.works(variant):
                        return variant
        return None

    def without_asides(self, plan: Plan) -> Plan:
        """Leaves out a pair's safe cells where the proof makes no use of them."""
        for place, argument in enumerate(plan):
            if isinstance(argument, TwoNumbers):
                terser = [*plan[:place], replace(argument, mines_only=True), *plan[place + 1 :]]
                if self.works(terser) and self.without_spares(terser) == terser:
                    plan = terser
        return plan

    def _variants(self, plan: Plan) -> Iterator[Plan]:
        steps = self.replay(plan)
        decided = sum(found.cells for _, _, found in steps)
        nearby = self._puzzle.touching(decided)
        for place, (argument, known, found) in enumerate(steps):
            if isinstance(argument, Group):
                for claim in found.among(~argument.claim.cells).one_by_one():
                    group = trim(self._puzzle, known, Group(argument.clues, claim))
                    yield [*plan[:place], group, *plan[place + 1 :]]
            if isinstance(argument, OneNumber):
                for clue in nearby:
                    # Only a step that does the work of several can shorten the plan.
                    cells = by_one(clue, known).cells
                    if cells & found.cells and cells & decided & ~found.cells:
                        yield [*plan[:place], OneNumber((clue,)), *plan[place:]]

    def without_spares(self, plan: Plan) -> Plan:
        kept: Plan = []
        for argument, known, found in reversed(self.replay(plan)):
            if found.cells and not self._works_from(known, kept):
                kept.insert(0, argument)
        return kept

    def _easiest_first(self, plan: Plan) -> Plan:
        waiting = sorted(plan, key=lambda argument: _DIFFICULTY[argument.kind])
        ordered: Plan = []
        known = self._given
        while True:
            for argument in waiting:
                if (found := argument.conclude(self._puzzle, known)).cells:
                    waiting.remove(argument)
                    ordered.append(argument)
                    known = known.plus(found)
                    break
            else:
                return ordered

    def works(self, plan: Plan) -> bool:
        return self._works_from(self._given, plan)

    def _works_from(self, known: Known, plan: Plan) -> bool:
        for argument in plan:
            known = known.plus(argument.conclude(self._puzzle, known))
        return bool(known.cells & self._goals)
