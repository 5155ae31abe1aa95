"""What an ended game says about how it was played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from .bbbv import bbbv, bbbv_cleared, bbbv_solved
from .board import Board
from .clicks import Click
from .grid import Point
from .kinds import ClickKind
from .lapses import lapses_in
from .moments import Moment, moments_of
from .recording import Recording
from .refusal import Refusal, Refused
from .solver import Position, Proof, analyse, easiest_safe
from .verdicts import Verdict, flags_behind, judge_loss


@dataclass(frozen=True, slots=True)
class ClickCounts:
    """Opens, flags (unflags among them) and chords add up to the total, wasted ones included."""

    opens: int
    flags: int
    chords: int
    wasted: int
    total: int


@dataclass(frozen=True, slots=True)
class Guess:
    """Chances of a mine: in the cell that was opened, and in the best that could have been."""

    chance: float
    best_chance: float


@dataclass(frozen=True, slots=True)
class Review:
    bbbv: int
    bbbv_dealt: int
    bbbv_solved: int
    clicks: ClickCounts
    # None unless the game was lost.
    verdict: Verdict | None
    # Why the fatal cell was a mine, or else why some cell was safe, in `position`.
    proof: Proof | None
    position: list[str]
    wrong_flags: tuple[Point, ...]
    # Set for a forced guess at one cell. A chord is not that.
    guess: Guess | None
    # Set if the solver ran past its budget, which leaves no verdict and no proof.
    refusal: Refusal | None
    # The clicks, counted from 1, that opened a cell not proved safe. None past the budget.
    guesses: tuple[int, ...] | None = None
    # The fatal guess was needless, but it would have come anyway.
    unavoidable: bool = False
    moments: tuple[Moment, ...] = ()

    @property
    def efficiency(self) -> float | None:
        return self.bbbv_solved / self.clicks.total if self.clicks.total else None


def review(dealt: Board, clicks: Sequence[Click]) -> Review:
    """`review_of`, for callers who hold the board and the clicks apart, as 1.0.0 did."""
    return review_of(Recording(dealt, tuple(clicks)))


def review_of(recording: Recording) -> Review:
    dealt, turns = recording.dealt, recording.turns()
    final = turns[-1].after if turns else dealt
    fatal = turns[-1] if final.exploded else None
    position = Position.of(fatal.before if fatal else final)
    loss = proof = refusal = guess = None
    try:
        if fatal:
            loss = judge_loss(fatal)
            proof = loss.proof
        elif not final.is_cleared:
            proof = easiest_safe(position)
    except Refused as too_hard:
        refusal = too_hard.refusal
    verdict = loss and loss.verdict
    if verdict is Verdict.FORCED_GUESS and fatal and fatal.click.kind is ClickKind.OPEN:
        guess = _weigh(position, fatal.click)
    lapses = lapses_in(turns)
    return Review(
        bbbv=bbbv(dealt),
        bbbv_dealt=bbbv_cleared(dealt),
        bbbv_solved=bbbv_solved(final, dealt.opened),
        clicks=_count(recording.clicks),
        verdict=verdict,
        proof=proof,
        position=position.rows,
        wrong_flags=tuple(dealt.grid.points(flags_behind(fatal))) if fatal else (),
        guess=guess,
        refusal=refusal,
        guesses=lapses.guesses,
        unavoidable=bool(loss and loss.unavoidable),
        moments=moments_of(turns, lapses, loss),
    )


def _weigh(position: Position, fatal: Click) -> Guess | None:
    try:
        chances = analyse(position).chances
    except Refused:
        # Chances take more work than the verdict, which stands without them.
        return None
    hidden = position.grid.points(position.showing(".F"))
    return Guess(chances[fatal.y][fatal.x], min(chances[y][x] for x, y in hidden))


def _count(clicks: Sequence[Click]) -> ClickCounts:
    kinds = Counter(click.kind for click in clicks)
    return ClickCounts(
        opens=kinds[ClickKind.OPEN],
        flags=kinds[ClickKind.FLAG] + kinds[ClickKind.UNFLAG],
        chords=kinds[ClickKind.CHORD],
        wasted=sum(not click.counted for click in clicks),
        total=len(clicks),
    )
