"""The clicks of an ended game that are worth a second look."""

from typing import Self

import strawberry

from ..engine import moments as engine
from ..engine.moments import MomentKind
from .common import Point
from .describe import READS, about, publish_enum
from .enums import Verdict

publish_enum(
    MomentKind,
    "Why a click is worth a second look.",
    GUESS="It opened a cell which the position did not prove safe, whatever came of it.",
    WRONG_FLAG="It put a flag on a safe cell.",
    PAUSE="It was neither, but it ended one of the game's three longest pauses, of 2 s or more.",
)


@strawberry.type(description="One click of an ended game. Review.proofAt gives its proof.")
class Moment:
    kind: MomentKind = about("Why it is worth a second look.")
    click: int = about("Counted from 1. playOn from one click fewer goes back to its position.")
    at_ms: int = about("When the click arrived, on the game's clock.")
    pause_ms: int = about("How long the board had stood unchanged before it.")
    cells: list[Point] = about(
        "The cells that it opened unproved, or the mines that it set off, or the cell that it"
        " flagged. Empty for a PAUSE.",
        holds=3,
    )
    is_fatal: bool = about("Whether it lost the game.")
    is_mistake: bool = about(
        "Whether logic could have spared it: a known mine, a needless guess that was not"
        " unavoidable, or a flag on a provably safe cell."
    )
    verdict: Verdict | None = about(
        "For a GUESS, what could be known before it. Null past the solver's budget."
    )
    unavoidable: bool = about("As Review.unavoidable, for this click.")
    position: list[str] = about("The rows before the click.", cost=READS)

    @classmethod
    def of(cls, moment: engine.Moment) -> Self:
        turn = moment.turn
        return cls(
            kind=moment.kind,
            click=turn.number,
            at_ms=turn.click.at_ms,
            pause_ms=turn.pause_ms,
            cells=Point.all_of(turn.before.grid.points(moment.cells)),
            is_fatal=moment.is_fatal,
            is_mistake=moment.is_mistake,
            verdict=moment.verdict,
            unavoidable=moment.unavoidable,
            position=moment.position.rows,
        )
