"""The clicks of a game that are worth a second look.

Finding them takes no proof. `proof_at` works one out, for a moment that someone asks about.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from heapq import nlargest

from .coin_toss import are_coin_tosses
from .durations import SECOND
from .grid import Cells
from .lapses import Lapse, Lapses
from .recording import Turn
from .solver import Position, Proof, easiest_safe, prove
from .verdicts import Loss, Verdict, judge_loss

MOST_LUCKY_GUESSES = 11
MOST_WRONG_FLAGS = 5
MOST_PAUSES = 3
MOST_MOMENTS = MOST_LUCKY_GUESSES + MOST_WRONG_FLAGS + MOST_PAUSES + 1
SHORTEST_PAUSE_MS = 2 * SECOND


class MomentKind(StrEnum):
    GUESS = "GUESS"
    WRONG_FLAG = "WRONG_FLAG"
    PAUSE = "PAUSE"


@dataclass(frozen=True, slots=True)
class Moment:
    kind: MomentKind
    turn: Turn
    # The cells that were opened unproved, or the one that was flagged. None for a pause.
    cells: Cells = 0
    # Logic could have spared the click.
    is_mistake: bool = False
    # For a guess, lucky or fatal. A fatal one has none past the solver's budget.
    verdict: Verdict | None = None
    # The guess was needless when it was made, but it would have come anyway.
    unavoidable: bool = False

    @property
    def is_fatal(self) -> bool:
        return bool(self.turn.after.exploded)

    @property
    def position(self) -> Position:
        return Position.of(self.turn.before)


def moments_of(turns: Sequence[Turn], lapses: Lapses, loss: Loss | None) -> tuple[Moment, ...]:
    """In order, and at most one for a click: a pause that ends in a lapse is told with that."""
    pauses = nlargest(MOST_PAUSES, turns, key=lambda turn: turn.pause_ms)
    by_click = {
        turn.number: Moment(MomentKind.PAUSE, turn)
        for turn in pauses
        if turn.pause_ms >= SHORTEST_PAUSE_MS
    }
    by_click |= {moment.turn.number: moment for moment in lapse_moments(lapses, loss)}
    return tuple(by_click[number] for number in sorted(by_click))


def lapse_moments(lapses: Lapses, loss: Loss | None) -> Iterator[Moment]:
    """In no order. Of too many lapses, the needless ones are kept first, and then the earliest."""
    for lapse in _foremost(lapses.wrong_flags, MOST_WRONG_FLAGS):
        yield Moment(MomentKind.WRONG_FLAG, lapse.turn, lapse.cells, lapse.was_needless)
    for lapse in _foremost(lapses.lucky_guesses, MOST_LUCKY_GUESSES):
        if lapse.was_needless:
            unavoidable = are_coin_tosses(lapse.turn.before, lapse.cells)
            yield _guess(lapse.turn, lapse.cells, Verdict.NEEDLESS_GUESS, unavoidable)
        else:
            yield _guess(lapse.turn, lapse.cells, Verdict.FORCED_GUESS, unavoidable=False)
    if fatal := lapses.fatal:
        unavoidable = bool(loss and loss.unavoidable)
        yield _guess(fatal, fatal.after.exploded, loss and loss.verdict, unavoidable)


def proof_at(moment: Moment) -> Proof | None:
    """What logic had to offer. None if no cell was safe. Raises TOO_HARD past the budget."""
    if moment.is_fatal:
        return judge_loss(moment.turn).proof
    if moment.kind is MomentKind.WRONG_FLAG and moment.is_mistake:
        return prove(moment.position, (moment.turn.click.x, moment.turn.click.y))
    return easiest_safe(moment.position)


def _foremost(lapses: Sequence[Lapse], count: int) -> list[Lapse]:
    return sorted(lapses, key=lambda lapse: not lapse.was_needless)[:count]


def _guess(turn: Turn, cells: Cells, verdict: Verdict | None, unavoidable: bool) -> Moment:
    is_mistake = verdict in (Verdict.KNOWN_MINE, Verdict.NEEDLESS_GUESS) and not unavoidable
    return Moment(MomentKind.GUESS, turn, cells, is_mistake, verdict, unavoidable)
