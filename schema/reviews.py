"""How an ended game went."""

from typing import Annotated, Self

import strawberry

from ..engine import review as engine
from ..engine.moments import MOST_MOMENTS
from ..store.clock import SECOND
from .common import Point, Refusal
from .context import Info
from .describe import SOLVES, about, argument
from .enums import Verdict
from .moments import Moment
from .proofs import Proof

# The largest board can have a guess for each of its 2,400 cells.
_LONG_LIST = 100


@strawberry.type(description="A game's clicks, by kind.")
class ClickCounts:
    opens: int = about("Clicks to open a hidden cell.")
    flags: int = about("Clicks to place or remove a flag.")
    chords: int = about("Chords.")
    wasted: int = about("Of the total, those that changed nothing.")
    total: int = about("Opens, flags and chords together.")


@strawberry.type(description="How good a forced guess was.")
class Guess:
    chance: float = about("The chance that the cell opened was a mine, from 0 to 1.")
    best_chance: float = about("The lowest chance of a mine that any hidden cell had.")


@strawberry.type(description="The figures of an ended game, and what logic had to offer.")
class Review:
    found: strawberry.Private[engine.Review]
    bbbv: int = about("The board's 3BV, the fewest opens that clear it, with the dealt opening.")
    bbbv_dealt: int = about("The 3BV that the deal had already cleared.")
    bbbv_solved: int = about("The 3BV that the player cleared.")
    bbbv_per_second: float | None = about("bbbvSolved a second. Null if no time passed.")
    efficiency: float | None = about("bbbvSolved a click, where 1 is 100%. Null with no click.")
    clicks: ClickCounts = about("The player's clicks.")
    verdict: Verdict | None = about("Null unless the game is LOST.")
    position: list[str] = about(
        "The rows before the fatal move, or the last rows of an unfinished board."
    )
    proof: Proof | None = about(
        "In that position: why the fatal cell was a mine (KNOWN_MINE), else why some cell was"
        " safe: one of wrongFlags, if any could be proved so. Null if the game was won, or if no"
        " cell was."
    )
    wrong_flags: list[Point] = about(
        "The wrong flags that set off the fatal chord, if any did.", holds=5
    )
    guess: Guess | None = about(
        "Set for a FORCED_GUESS, unless a chord made it or its chances are too hard to work out."
    )
    refusal: Refusal | None = about(
        "TOO_HARD if the solver ran past its budget. verdict and proof are then null."
    )
    guesses: list[int] | None = about(
        "The clicks, counted from 1, that opened a cell which the position did not prove safe,"
        " whatever came of it. A first dig is none. Null past the solver's budget.",
        cost=_LONG_LIST,
        default=None,
    )
    unavoidable: bool = about(
        "Whether a NEEDLESS_GUESS would have come anyway: nothing opened elsewhere could ever have"
        " decided that cell.",
        default=False,
    )

    @about(
        f"Up to {MOST_MOMENTS} clicks that are worth a second look, in order: guesses, wrong flags"
        " and the longest pauses.",
        holds=MOST_MOMENTS,
    )
    def moments(self) -> list[Moment]:
        return [Moment.of(moment) for moment in self.found.moments]

    @about(
        "A moment's proof, in its position: why the mine or the flagged cell could be known, else"
        " the easiest safe cell. Null if no cell was safe, if the click is no moment, or past the"
        " solver's budget.",
        cost=SOLVES,
    )
    async def proof_at(
        self, info: Info, click: Annotated[int, argument("The moment's click.")]
    ) -> Proof | None:
        study, student = info.context.services.study, info.context.student
        moment = next((each for each in self.found.moments if each.turn.number == click), None)
        return moment and Proof.of(await study.proof_at(student, moment))

    @classmethod
    def of(cls, review: engine.Review, elapsed_ms: int) -> Self:
        clicks, guess = review.clicks, review.guess
        return cls(
            found=review,
            bbbv=review.bbbv,
            bbbv_dealt=review.bbbv_dealt,
            bbbv_solved=review.bbbv_solved,
            bbbv_per_second=review.bbbv_solved * SECOND / elapsed_ms if elapsed_ms else None,
            efficiency=review.efficiency,
            clicks=ClickCounts(
                opens=clicks.opens,
                flags=clicks.flags,
                chords=clicks.chords,
                wasted=clicks.wasted,
                total=clicks.total,
            ),
            verdict=review.verdict,
            position=list(review.position),
            proof=Proof.of(review.proof),
            wrong_flags=Point.all_of(review.wrong_flags),
            guess=guess and Guess(chance=guess.chance, best_chance=guess.best_chance),
            refusal=Refusal.of(review.refusal),
            guesses=None if review.guesses is None else list(review.guesses),
            unavoidable=review.unavoidable,
        )
