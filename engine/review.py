"""What an ended game says about how it was played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from .bbbv import bbbv, bbbv_cleared, bbbv_solved
from .board import Board
from .clicks import Click
from .grid import Point
from .kinds import ClickKind
from .recording import Recording
from .refusal import Refusal, Refused
from .solver import Position, Proof, analyse, easiest_safe
from .verdicts import Verdict, judge_loss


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

    @property
    def efficiency(self) -> float | None:
        return self.bbbv_solved / self.clicks.total if self.clicks.total else None


def review(dealt: Board, clicks: Sequence[Click]) -> Review:
    """`review_of`, for callers who hold the board and the clicks apart, as 1.0.0 did."""
    return review_of(Recording(dealt, tuple(clicks)))


def review_of(recording: Recording) -> Review:
    dealt, clicks, final = recording.dealt, recording.clicks, recording.final_board()
    before = recording.board_before_fatal_move() if final.exploded else final
    position = Position.of(before)
    verdict = proof = refusal = guess = None
    try:
        verdict, proof = _judge(before, final, clicks)
    except Refused as too_hard:
        refusal = too_hard.refusal
    if verdict is Verdict.FORCED_GUESS and clicks[-1].kind is ClickKind.OPEN:
        guess = _weigh(position, clicks[-1])
    return Review(
        bbbv=bbbv(dealt),
        bbbv_dealt=bbbv_cleared(dealt),
        bbbv_solved=bbbv_solved(final, dealt.opened),
        clicks=_count(clicks),
        verdict=verdict,
        proof=proof,
        position=position.rows,
        wrong_flags=_flags_behind_fatal_chord(final, clicks),
        guess=guess,
        refusal=refusal,
    )


def _judge(
    before: Board, final: Board, clicks: Sequence[Click]
) -> tuple[Verdict | None, Proof | None]:
    if final.exploded:
        return judge_loss(before, clicks[-1])
    return None, None if final.is_cleared else easiest_safe(Position.of(final))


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


def _flags_behind_fatal_chord(final: Board, clicks: Sequence[Click]) -> tuple[Point, ...]:
    if not final.exploded or clicks[-1].kind is not ClickKind.CHORD:
        return ()
    grid, fatal = final.grid, clicks[-1]
    near = grid.around(grid.cell(fatal.x, fatal.y))
    return tuple(grid.points(near & final.flagged & ~final.mines))
