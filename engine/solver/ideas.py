"""Tells a proof to a person: one short idea at a time, from the flags that they had placed."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..grid import Cells
from .arguments import Count, Straight, Survey, TwoNumbers
from .comparisons import MineCount
from .count_ideas import tell_count
from .deriving import Deduction, Supposition, derive
from .groundwork import cells_used
from .number_ideas import tell_number
from .phrases import counted, is_reduced
from .proof import Idea, Role
from .puzzle import Clue, Known, Puzzle
from .reasons import technique_of
from .script import Script
from .shorten import Inference


def tell(puzzle: Puzzle, inferences: Sequence[Inference], goal: Cells) -> tuple[Idea, ...]:
    """Each inference is told only as far as the goal, or the later ones, have use for it."""
    script, known = Script(puzzle.grid), inferences[0].known
    plan = [each.argument for each in inferences]
    for place, inference in enumerate(inferences):
        argument = inference.argument
        wanted = inference.found.among(cells_used(plan[place + 1 :]) | goal)
        if not wanted.cells & ~known.cells or known.cells & goal:
            continue
        script.begin(technique_of(*inference))
        if isinstance(argument, Survey):
            _tell_survey(script, wanted.among(~known.cells))
            known = known.plus(wanted)
            continue
        if isinstance(argument, Straight) and argument.conclude(puzzle, known).cells:
            _name_straight(script, argument, known)
            known = _tell_straights_mines(script, puzzle, argument, known, goal)
        count = (MineCount.of(puzzle),) if isinstance(argument, Count) else ()
        for deduction in derive((*argument.clues, *count), known, wanted, puzzle.budget):
            _tell(script, deduction, argument.clues)
            known = known.plus(deduction.found)
    return tuple(script.ideas)


def _tell(script: Script, deduction: Deduction, clues: Sequence[Clue]) -> None:
    move, known, found = deduction
    if isinstance(move, Supposition):
        _tell_supposition(script, move, clues)
    elif isinstance(move.centre, MineCount):
        tell_count(script, move, known, found)
    else:
        tell_number(script, move, known, found)


def _tell_supposition(script: Script, supposition: Supposition, clues: Sequence[Clue]) -> None:
    claim, is_a_case = supposition.claim, script.depth > 0
    script.depth += 1
    opening = "Nothing more is forced, so try a case. Suppose also" if is_a_case else "Suppose"
    wrongly = "a mine" if claim.safe else "safe"
    script.say(
        f"{opening} that $cell.",
        cell=replace(script.verdict(claim.opposite()), text=f"this cell were {wrongly}"),
    )
    for deduction in supposition.chain:
        _tell(script, deduction, clues)
    if not supposition.chain:
        numbers = script.mark(
            "these numbers", Role.BROKEN, script.grid.cells(c.point for c in clues)
        )
        script.say(
            "Every way on from there breaks one of $numbers. There are too many ways to show.",
            numbers=numbers,
        )
    script.depth -= 1
    script.say(
        f"That cannot be, so the cell {script.be(1)} $verdict{' instead' if is_a_case else ''}.",
        verdict=script.verdict(claim),
    )


def _name_straight(script: Script, straight: Straight, known: Known) -> None:
    slots = dict(zip("abcd", map(script.number, straight.clues), strict=False))
    *first, last = (f"${slot}" for slot in slots)
    start = "Less the mines that they have, the" if is_reduced(straight.clues, known) else "The"
    name = "-".join(map(str, straight.needs))
    script.say(f"{start} {', '.join(first)} and {last} in a line make a {name} pattern.", **slots)


def _tell_straights_mines(
    script: Script, puzzle: Puzzle, straight: Straight, known: Known, goal: Cells
) -> Known:
    """Shows both mines that the pattern is known for, but leaves the goal for last.

    Each end of the line gives one of them, by the same reasoning. So only one is told in full.
    """
    ends = list(pairwise(straight.clues))
    mines = [TwoNumbers(pair).conclude(puzzle, known).mines & ~goal for pair in (ends[0], ends[-1])]
    if not all(mines):
        return known
    first, *further = derive(ends[0], known, Known(mines=mines[0]), puzzle.budget)
    if further:
        return known
    _tell(script, first._replace(found=Known(mines=mines[0])), ends[0])
    script.say(
        "In the same way, the $one and the $other show that this cell is $mine.",
        one=script.number(ends[-1][0]),
        other=script.number(ends[-1][1]),
        mine=script.verdict(Known(mines=mines[1])),
    )
    return known.plus(Known(mines=mines[0] | mines[1]))


def _tell_survey(script: Script, found: Known) -> None:
    mines, safe = found.mines.bit_count(), found.safe.bit_count()
    shown = " and ".join(slot for slot, count in (("$mines", mines), ("$safe", safe)) if count)
    script.say(
        f"First, one number at a time is enough to find {shown}.",
        mines=script.mark(counted(mines, "mine"), Role.MINE, found.mines),
        safe=script.mark(counted(safe, "safe cell"), Role.SAFE, found.safe),
    )
