"""How an ended game went."""

from typing import Self

import strawberry

from ..engine import review as engine
from ..store.clock import SECOND
from .common import Point, Refusal
from .describe import about
from .enums import Verdict
from .proofs import Proof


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
        " safe. Null if the game was won, or if no cell was."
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

    @classmethod
    def of(cls, review: engine.Review, elapsed_ms: int) -> Self:
        clicks, guess = review.clicks, review.guess
        return cls(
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
        )
