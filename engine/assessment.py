"""What is worth keeping of how a game was played: its guesses, its verdict and its mistakes."""

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from .grid import Point
from .lapses import lapses_in
from .moments import Moment, MomentKind, lapse_moments, proof_at
from .recording import Recording
from .refusal import Refused
from .solver import Position, Proof
from .techniques import Technique
from .verdicts import Verdict, flags_behind, judge_loss

MOST_MISTAKES = 5


class MistakeKind(StrEnum):
    KNOWN_MINE = "KNOWN_MINE"
    NEEDLESS_GUESS = "NEEDLESS_GUESS"
    WRONG_FLAG = "WRONG_FLAG"


@dataclass(frozen=True, slots=True)
class Mistake:
    """A click that logic could have spared."""

    kind: MistakeKind
    # Counted from 1, wasted clicks included.
    click: int
    # Before that click, with the player's flags.
    position: Position
    # The cell that logic had decided: the mine, the flagged cell, or the easiest safe cell.
    cell: Point
    technique: Technique
    is_fatal: bool = False

    @property
    def is_mine(self) -> bool:
        return self.kind is MistakeKind.KNOWN_MINE


@dataclass(frozen=True, slots=True)
class Assessment:
    # As in a review. None past the solver's budget.
    guesses: tuple[int, ...] | None
    # None unless the game was lost, and past the solver's budget.
    verdict: Verdict | None
    # What would have avoided the loss. None if nothing would.
    technique: Technique | None
    # In the order of their clicks: the first few, and the fatal one.
    mistakes: tuple[Mistake, ...]


def assess(recording: Recording) -> Assessment:
    turns = recording.turns()
    lapses, loss = lapses_in(turns), None
    if turns and turns[-1].after.exploded:
        with suppress(Refused):
            loss = judge_loss(turns[-1])

    moments = [moment for moment in lapse_moments(lapses, loss) if moment.is_mistake]
    moments.sort(key=lambda moment: moment.turn.number)
    fatal = None
    if loss and loss.proof and moments and moments[-1].is_fatal:
        fatal = _mistake(moments.pop(), loss.proof)
    mistakes = _survived(moments[: MOST_MISTAKES - bool(fatal)])
    if fatal:
        # A wrong flag, and the chord that it set off, are one mistake.
        mistakes = [each for each in mistakes if (each.kind, each.cell) != (fatal.kind, fatal.cell)]
        mistakes.append(fatal)
    verdict, technique = loss and loss.verdict, fatal and fatal.technique
    return Assessment(lapses.guesses, verdict, technique, tuple(mistakes))


def _survived(moments: list[Moment]) -> list[Mistake]:
    """It stops at the first that is past the solver's budget, as the rest may well be too."""
    mistakes: list[Mistake] = []
    with suppress(Refused):
        for moment in moments:
            if proof := proof_at(moment):
                mistakes.append(_mistake(moment, proof))
    return mistakes


def _mistake(moment: Moment, proof: Proof) -> Mistake:
    kind, click = _kind(moment, proof), moment.turn.number
    return Mistake(kind, click, moment.position, proof.cell, proof.technique, moment.is_fatal)


def _kind(moment: Moment, proof: Proof) -> MistakeKind:
    if proof.is_mine:
        return MistakeKind.KNOWN_MINE
    cell = moment.turn.before.grid.cell(*proof.cell)
    is_behind_chord = moment.is_fatal and cell & flags_behind(moment.turn)
    if moment.kind is MomentKind.WRONG_FLAG or is_behind_chord:
        return MistakeKind.WRONG_FLAG
    return MistakeKind.NEEDLESS_GUESS
