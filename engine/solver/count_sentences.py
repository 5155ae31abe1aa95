"""The sentences for arguments from the count of mines."""

from ..words import joined
from .arguments import Count
from .arrangements import Arrangements, fewest, most, totals_between
from .phrases import are_mines, counted, is_are, number, place, some, the_lit, they_all
from .puzzle import Known, Puzzle


def count_sentence(puzzle: Puzzle, count: Count, known: Known) -> str:
    found = count.decide_elsewhere(puzzle, known)
    if found.safe:
        return _none_over(puzzle, count, known)
    if found.mines:
        return _one_for_every_cell(puzzle, count, known, found.mines.bit_count())
    return _supposing(puzzle, count, known)


def _tally(puzzle: Puzzle, known: Known) -> str:
    left = puzzle.mines_left(known)
    if not known.mines:
        return f"the board has {counted(left, 'mine')} in all"
    total = counted(puzzle.mine_count, "mine")
    return f"of the {total}, {number(left)} {is_are(left)} still to be found"


def _none_over(puzzle: Puzzle, count: Count, known: Known) -> str:
    total, left = puzzle.mine_count, puzzle.mines_left(known)
    if not total:
        return "the board has no mines, so every hidden cell is safe"
    if not left:
        mines = "the only mine has" if total == 1 else f"{they_all(total)} mines have"
        return f"{mines} been found, so every other hidden cell is safe"
    needs, touches = ("needs", "it") if len(count.clues) == 1 else ("need", "them")
    return (
        f"{_tally(puzzle, known)}, and {the_lit(count.clues, known)} {needs} {they_all(left)}, so"
        f" every undecided cell that does not touch {touches} is safe"
    )


def _one_for_every_cell(puzzle: Puzzle, count: Count, known: Known, cells: int) -> str:
    if not count.clues:
        return (
            f"{_tally(puzzle, known)}, and only {counted(cells, 'cell')} {is_are(cells)} undecided,"
            f" so {they_all(cells)} {are_mines(cells)}"
        )
    return (
        f"{_tally(puzzle, known)}, and {the_lit(count.clues, known)} can take at most"
        f" {number(puzzle.mines_left(known) - cells)}, so the {some(cells, 'undecided cell')}"
        f" elsewhere must {'be a mine' if cells == 1 else 'be mines'} to make up the rest"
    )


def _supposing(puzzle: Puzzle, count: Count, known: Known) -> str:
    (point,) = puzzle.grid.points(count.claim.cells)
    wrongly, rightly = ("a mine", "safe") if count.claim.safe else ("safe", "a mine")
    supposed, lit = known.plus(count.claim.opposite()), the_lit(count.clues, known)
    totals = Arrangements(count.clues, supposed, puzzle.budget).totals
    totals <<= count.claim.safe.bit_count()  # The supposed mine is one of those still to be found.
    left, room = puzzle.mines_left(known), count.elsewhere(puzzle, supposed).bit_count()

    if fewest(totals) > left:
        trouble = f"it would take at least {number(fewest(totals))} to satisfy {lit}"
    elif most(totals) + room < left:
        trouble = f"{lit} would leave room for only {number(most(totals) + room)}"
    else:
        over, under = fewest(totals >> left) + left, most(totals & totals_between(0, left)) + room
        trouble = f"{lit} would take at least {number(over)} or allow only {number(under)}"
    return joined(
        f"{_tally(puzzle, known)}, but if ",
        place(point),
        f" were {wrongly}, {trouble}, so that cell is {rightly}",
    )
