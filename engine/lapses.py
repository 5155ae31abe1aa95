"""The clicks of a game that logic did not back: its guesses, and its flags on safe cells."""

from collections.abc import Sequence
from dataclasses import dataclass

from .budget import Budget
from .grid import Cells
from .knowledge import Knowledge
from .recording import Turn
from .refusal import RefusalCode, Refused

# For the whole game, in the solver's units.
_BUDGET_UNITS = 2_000_000


@dataclass(frozen=True, slots=True)
class Lapse:
    """One that the player survived."""

    turn: Turn
    # The cell that was flagged, or those that were opened unproved.
    cells: Cells
    # The position proved the flagged cell safe or, for a guess, some other cell.
    was_needless: bool


@dataclass(frozen=True, slots=True)
class Lapses:
    lucky_guesses: tuple[Lapse, ...]
    wrong_flags: tuple[Lapse, ...]
    # None if no mine went off, or if the first dig set it off.
    fatal: Turn | None
    # False if the budget ran out part-way, so that later guesses and flags are missing.
    is_whole: bool

    @property
    def guesses(self) -> tuple[int, ...] | None:
        turns = *(lapse.turn for lapse in self.lucky_guesses), self.fatal
        return tuple(turn.number for turn in turns if turn) if self.is_whole else None


def lapses_in(turns: Sequence[Turn]) -> Lapses:
    # Until a cell is open there is nothing to reason from, so no click is held against anyone.
    turns = [turn for turn in turns if turn.before.opened]
    fatal = turns.pop() if turns and turns[-1].after.exploded else None
    if not turns:
        return Lapses((), (), fatal, is_whole=True)

    too_hard = Refused(RefusalCode.TOO_HARD, "This game is too tangled to work out in time.")
    knowledge = Knowledge(turns[0].before, Budget(_BUDGET_UNITS, too_hard))
    guesses: list[Lapse] = []
    flags: list[Lapse] = []
    ever_wrong, is_whole = 0, True
    try:
        for turn in turns:
            before, after = turn.before, turn.after
            knowledge.see(before)
            if after.opened != before.opened:
                if guessed := knowledge.unproved(_dug(turn)):
                    guesses.append(Lapse(turn, guessed, knowledge.has_safe_cell()))
            # A flag that comes and goes on one cell is one lapse.
            elif wrong := after.flagged & ~(before.flagged | before.mines | ever_wrong):
                ever_wrong |= wrong
                flags.append(Lapse(turn, wrong, not knowledge.unproved(wrong)))
    except Refused:
        is_whole = False
    return Lapses(tuple(guesses), tuple(flags), fatal, is_whole)


def _dug(turn: Turn) -> Cells:
    """The cells that a click opened itself, without the spread from a blank."""
    grid, opened = turn.before.grid, turn.before.opened
    cell = grid.cell(turn.click.x, turn.click.y)
    return grid.around(cell) & turn.after.opened & ~opened if cell & opened else cell
