"""Makes a proof that starts from the player's flags stand by itself.

The main steps are found with the provable flags given. The groundwork, which proves the flags that
they use, then goes in front, and whatever that makes spare is left out.
"""

from dataclasses import replace
from itertools import takewhile

from ..grid import Cells
from .arguments import Count, Group, Plan, Straight, TwoNumbers
from .arrangements import Arrangements
from .groups import trim
from .puzzle import NOTHING, Known, Puzzle, undecided_by
from .search import find_plan, find_plan_for_all
from .shorten import Editor, Inference, shorten, surveyed


def with_groundwork(puzzle: Puzzle, main: Plan, goal: Known, flags: Known) -> Plan:
    """A plan for the goal that takes nothing as given. `main` leads there from `flags`."""
    used = flags.among(cells_used(main))
    if not used.cells:
        return main
    editor = Editor(puzzle, goal.cells)
    plan = _terse(editor, find_plan_for_all(puzzle, used), main)
    if not editor.works(plan):
        # The groundwork has decided so much that a main step no longer fits.
        return _without_flags(puzzle, goal)
    plan = editor.without_spares(plan)
    while tighter := _tightened(puzzle, editor, plan):
        plan = editor.without_spares(tighter)
    if _has_step_only_for_a_name(puzzle, editor.replay(plan)):
        return _without_flags(puzzle, goal)
    if not isinstance(plan[-1], Count):
        return plan
    opening = list(takewhile(lambda argument: argument not in main, plan))
    return surveyed(opening) + plan[len(opening) :]


def cells_used(plan: Plan) -> Cells:
    """The cells whose being known could matter to the plan."""
    if any(isinstance(argument, Count) for argument in plan):
        return ~0
    return undecided_by((clue for argument in plan for clue in argument.clues), NOTHING)


def _without_flags(puzzle: Puzzle, goal: Known) -> Plan:
    return shorten(puzzle, find_plan(puzzle, goal), goal.cells)


def _has_step_only_for_a_name(puzzle: Puzzle, steps: list[Inference]) -> bool:
    """Whether a step turns numbers into a 1-2-1 or a 1-2-2-1 that decide as much without it."""
    for place, (argument, known, found) in enumerate(steps):
        if isinstance(argument, Straight):
            near = undecided_by(argument.clues, NOTHING)
            for spared in filter(None, (each.found.cells & near for each in steps[:place])):
                certain = Arrangements(
                    argument.clues, known.among(~spared), puzzle.budget
                ).certain()
                if not found.cells & ~certain.cells:
                    return True
    return False


def _terse(editor: Editor, groundwork: Plan, main: Plan) -> Plan:
    """A pair that is there for its mines must not take the main steps' work from them."""
    plan = groundwork + main
    for place, argument in enumerate(groundwork):
        if isinstance(argument, TwoNumbers):
            terser = [*plan[:place], replace(argument, mines_only=True), *plan[place + 1 :]]
            plan = terser if editor.works(terser) else plan
    return plan


def _tightened(puzzle: Puzzle, editor: Editor, plan: Plan) -> Plan | None:
    """The plan with fewer numbers or steps, if the groundwork has made some spare."""
    for place, (argument, known, _) in enumerate(editor.replay(plan)):
        if isinstance(argument, Group | Count):
            trimmed = trim(puzzle, known, argument)
            if trimmed != argument:
                return [*plan[:place], trimmed, *plan[place + 1 :]]
    has_a_group = any(isinstance(argument, Group) for argument in plan)
    return editor.simpler(plan) or (editor.shorter(plan) if has_a_group else None)
