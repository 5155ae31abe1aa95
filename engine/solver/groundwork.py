"""Lets a proof start from the flags that the player had rightly placed.

The main steps are found with those flags given. The groundwork, which proves the flags that they
use, then goes in front, so that the whole stands by itself.
"""

from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from ..grid import Cells
from .arguments import Count, Group, Plan, TwoNumbers
from .groups import trim
from .puzzle import NOTHING, Known, Puzzle, undecided_by
from .search import find_plan_for_all
from .shorten import Editor, Inference, replay, surveyed


class Stage(NamedTuple):
    """One step of a proof."""

    # From the steps before it and nothing else.
    proved: Inference
    # As the player meets it, with their flags counted. None for groundwork.
    met: Inference | None


def with_groundwork(puzzle: Puzzle, main: Plan, goal: Cells, flags: Known) -> list[Stage] | None:
    """`main` must lead from `flags` to the goal. None if no groundwork fits in front of it."""
    used = _flags_used(puzzle, main, flags)
    if not used.cells:
        return [Stage(each, each) for each in replay(puzzle, main)]
    plan = _joined(puzzle, find_plan_for_all(puzzle, used), main, goal)
    if not Editor(puzzle, goal).works(plan):
        return None

    with_flags = Editor(puzzle, goal, flags)
    shown = with_flags.without_spares(plan)
    if not with_flags.works(shown) or _tightened(puzzle, with_flags, shown):
        # The flags were themselves worked out from the goal, so they give no shorter way to it.
        return [
            Stage(each, each if each.found.cells & ~flags.cells else None)
            for each in replay(puzzle, plan)
        ]
    met = {each.argument: each for each in with_flags.replay(shown)}
    if isinstance(plan[-1], Count):
        opening = list(takewhile(lambda argument: argument not in met, plan))
        plan = surveyed(opening) + plan[len(opening) :]
    return [Stage(each, met.get(each.argument)) for each in replay(puzzle, plan)]


def _flags_used(puzzle: Puzzle, main: Plan, flags: Known) -> Known:
    if any(isinstance(argument, Count) for argument in main):
        return flags
    return flags.among(undecided_by((clue for each in main for clue in each.clues), NOTHING))


def _joined(puzzle: Puzzle, groundwork: Plan, main: Plan, goal: Cells) -> Plan:
    editor, plan = Editor(puzzle, goal), groundwork + main
    # A pair that is there for its mines must not take the main steps' work from them.
    for place, argument in enumerate(groundwork):
        if isinstance(argument, TwoNumbers):
            terser = [*plan[:place], replace(argument, mines_only=True), *plan[place + 1 :]]
            plan = terser if editor.works(terser) else plan
    plan = editor.without_spares(plan)
    while tighter := _tightened(puzzle, editor, plan):
        plan = editor.without_spares(tighter)
    return plan


def _tightened(puzzle: Puzzle, editor: Editor, plan: Plan) -> Plan | None:
    """The plan with fewer numbers in one step, if what is known by then has made some spare."""
    for place, (argument, known, _) in enumerate(editor.replay(plan)):
        if isinstance(argument, Group | Count):
            trimmed = trim(puzzle, known, argument)
            if trimmed != argument:
                return [*plan[:place], trimmed, *plan[place + 1 :]]
    return editor.simpler(plan)
