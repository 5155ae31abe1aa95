"""Each argument as one sentence that gives its reason.

A page lights the numbers that a step cites, and may show the board turned. So a sentence speaks
of "the lit numbers" rather than list them, and never says left, right, above or below.
"""

from ..words import as_sentence, joined
from .arguments import Argument, Count, Group, OneNumber, Straight, Survey, TwoNumbers, overlaps
from .count_sentences import count_sentence
from .overlap_sentences import pair_sentence, star_sentence
from .phrases import (
    are_mines,
    counted,
    is_are,
    is_reduced,
    number,
    some,
    the_clue,
    they_all,
)
from .puzzle import Clue, Known, Puzzle
from .supposing import supposing_sentence


def sentence(puzzle: Puzzle, argument: Argument, known: Known, found: Known) -> str:
    match argument:
        case OneNumber((clue,)):
            text = _satisfied(clue, found) if found.safe else _full(clue, known)
        case TwoNumbers(clues):
            text = pair_sentence(overlaps(clues, known)[0]._replace(found=found), known)
        case Straight():
            text = _straight(argument, known)
        case Group():
            reading = argument.as_overlap(known)
            text = (
                star_sentence(reading, known)
                if reading
                else supposing_sentence(puzzle, argument, known)
            )
        case Survey():
            text = _survey(argument, found)
        case Count():
            text = count_sentence(puzzle, argument, known)
    return as_sentence(text)


def _satisfied(clue: Clue, found: Known) -> str:
    if clue.number == 0:
        cells = clue.hidden.bit_count()
        return joined(
            the_clue(clue),
            f" touches no mine, so its {some(cells, 'hidden neighbour')} {is_are(cells)} safe",
        )
    mines = "its mine" if clue.number == 1 else f"{they_all(clue.number)} of its mines"
    cells = clue.hidden.bit_count() - clue.number
    return joined(
        the_clue(clue),
        f" already has {mines}, so its other {some(cells, 'hidden neighbour')}"
        f" {is_are(cells)} safe",
    )


def _full(clue: Clue, known: Known) -> str:
    need, ruled_out = clue.need(known), (clue.hidden & known.safe).bit_count()
    outcome = f"{they_all(need)} {are_mines(need)}" if need > 1 else "that cell is a mine"
    if need < clue.number:
        return joined(
            the_clue(clue),
            f" already has {counted(clue.number - need, 'mine')}, needs"
            f" {number(need)} more and has only {counted(need, 'undecided neighbour')},"
            f" so {outcome}",
        )
    if not ruled_out:
        return joined(
            the_clue(clue), f" has only {counted(need, 'hidden neighbour')}, so {outcome}"
        )
    return joined(
        the_clue(clue),
        f" has {counted(need + ruled_out, 'hidden neighbour')} and"
        f" {number(ruled_out)} of them {is_are(ruled_out)} safe, so the other {number(need)}"
        f" {are_mines(need)}",
    )


def _straight(straight: Straight, known: Known) -> str:
    name = "-".join(map(str, straight.needs))
    reads = "less the mines already found, the" if is_reduced(straight.clues, known) else "the"
    reason = (
        "the 2 can share only one mine with each 1, so its mines face the two 1s"
        if len(straight.needs) == 3
        else "each 2 can share only one mine with its 1, so the mines face the two 2s"
    )
    outcome = "leaving the 1s' other undecided neighbours safe"
    return f"{reads} lit numbers read {name}: {reason}, {outcome}"


def _survey(survey: Survey, found: Known) -> str:
    safe, mines = found.safe.bit_count(), found.mines.bit_count()
    start = "start by tallying the mines that single numbers show"
    lit = f"the {counted(len(survey.clues), 'lit number')}"
    if not safe:
        return (
            f"{start}: each of {lit} has only as many hidden neighbours as it needs mines, which"
            f" gives {counted(mines, 'mine')}"
        )
    if not mines:
        return f"{start}: {lit} show none, which leaves {counted(safe, 'cell')} safe"
    return (
        f"{start}: taken in turn, each of {lit} either needs all its undecided neighbours or"
        f" already has its mines, which gives {counted(mines, 'mine')} and"
        f" {counted(safe, 'safe cell')}"
    )
