"""The clicks of a game that logic did not back: its guesses, and its flags on safe cells."""

from collections.abc import Iterator
from dataclasses import dataclass

from .board import Board
from .budget import Budget
from .clicks import Click
from .grid import Cells
from .knowledge import Knowledge
from .recording import Recording
from .refusal import RefusalCode, Refused

# For the whole game, in the solver's units.
_BUDGET_UNITS = 2_000_000


@dataclass(frozen=True, slots=True)
class Lapse:
    # Counted from 1, wasted clicks included.
    click: int
    before: Board
    # The cell that was flagged, or those that were opened unproved. Of a fatal click, its mines.
    cells: Cells
    is_flag: bool = False
    is_fatal: bool = False
    # The position proved the flagged cell safe or, for a lucky guess, some other cell. A fatal
    # click has a verdict instead.
    was_needless: bool = False


@dataclass(frozen=True, slots=True)
class Lapses:
    found: tuple[Lapse, ...]
    # False if the budget ran out part-way. The fatal click is found all the same.
    is_whole: bool

    @property
    def guesses(self) -> tuple[int, ...] | None:
        if not self.is_whole:
            return None
        return tuple(lapse.click for lapse in self.found if not lapse.is_flag)


def lapses_of(recording: Recording) -> Lapses:
    too_hard = Refused(RefusalCode.TOO_HARD, "This game is too tangled to work out in time.")
    knowledge = Knowledge(recording.dealt, Budget(_BUDGET_UNITS, too_hard))
    found: list[Lapse] = []
    is_whole, ever_flagged = True, 0
    for number, click, before, after in _moves_after_first_dig(recording):
        if after.exploded:
            found.append(Lapse(number, before, after.exploded, is_fatal=True))
        elif is_whole:
            knowledge.see(before)
            # A flag that comes and goes on one cell is one lapse.
            wrong_flag = after.flagged & ~before.flagged & ~before.mines & ~ever_flagged
            ever_flagged |= wrong_flag
            try:
                if wrong_flag:
                    known = not knowledge.unproved(wrong_flag)
                    found.append(Lapse(number, before, wrong_flag, True, was_needless=known))
                elif guessed := knowledge.unproved(_dug(click, before, after)):
                    needless = knowledge.has_safe_cell()
                    found.append(Lapse(number, before, guessed, was_needless=needless))
            except Refused:
                is_whole = False
    return Lapses(tuple(found), is_whole)


def _moves_after_first_dig(recording: Recording) -> Iterator[tuple[int, Click, Board, Board]]:
    """Until a cell is open there is nothing to reason from, so no click is held against anyone."""
    steps = zip(recording.clicks, recording.transitions(), strict=True)
    for number, (click, (before, after)) in enumerate(steps, 1):
        if before.opened and after is not before:
            yield number, click, before, after


def _dug(click: Click, before: Board, after: Board) -> Cells:
    """The cells that a click opened itself, without the spread from a blank."""
    if after.opened == before.opened:
        return 0
    cell = before.grid.cell(click.x, click.y)
    return (
        before.grid.around(cell) & after.opened & ~before.opened if cell & before.opened else cell
    )
