"""What is worth keeping of how a game was played: its guesses, its verdict and its mistakes."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from .board import Board
from .coin_toss import is_coin_toss
from .grid import Point
from .lapses import Lapse, lapses_of
from .recording import Recording
from .refusal import Refused
from .solver import Position, Proof, easiest_safe, prove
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
    lapses = lapses_of(recording)
    verdict = fatal = None
    mistakes: list[Mistake] = []
    with suppress(Refused):
        verdict, fatal = _loss(recording, lapses.found)
    with suppress(Refused):
        survived = (each for each in _survived(lapses.found) if not _repeats(fatal, each))
        mistakes.extend(islice(survived, MOST_MISTAKES - bool(fatal)))
    if fatal:
        mistakes.append(fatal)
    return Assessment(lapses.guesses, verdict, fatal and fatal.technique, tuple(mistakes))


def _loss(recording: Recording, lapses: tuple[Lapse, ...]) -> tuple[Verdict | None, Mistake | None]:
    if not (lapses and lapses[-1].is_fatal):
        # A pasted layout can have a mine under the first dig.
        is_lost = recording.dealt.opened == 0 and recording.final_board().exploded
        return Verdict.FORCED_GUESS if is_lost else None, None
    lapse, click = lapses[-1], recording.clicks[-1]
    before = lapse.before
    verdict, proof = judge_loss(before, click)
    if proof is None:
        return verdict, None
    if proof.is_mine:
        return verdict, _mistake(MistakeKind.KNOWN_MINE, lapse, proof)
    if before.grid.cell(*proof.cell) & flags_behind(before, click):
        return verdict, _mistake(MistakeKind.WRONG_FLAG, lapse, proof)
    if _would_have_come(before, lapse.cells):
        return verdict, None
    return verdict, _mistake(MistakeKind.NEEDLESS_GUESS, lapse, proof)


def _survived(lapses: tuple[Lapse, ...]) -> Iterator[Mistake]:
    for lapse in islice((each for each in lapses if each.was_needless), 2 * MOST_MISTAKES):
        position = Position.of(lapse.before)
        if lapse.is_flag:
            if proof := prove(position, next(position.grid.points(lapse.cells))):
                yield _mistake(MistakeKind.WRONG_FLAG, lapse, proof)
        elif not _would_have_come(lapse.before, lapse.cells) and (proof := easiest_safe(position)):
            yield _mistake(MistakeKind.NEEDLESS_GUESS, lapse, proof)


def _would_have_come(before: Board, cells: int) -> bool:
    grid = before.grid
    return all(is_coin_toss(before, grid.cell(*point)) for point in grid.points(cells))


def _repeats(fatal: Mistake | None, earlier: Mistake) -> bool:
    return fatal is not None and (fatal.kind, fatal.cell) == (earlier.kind, earlier.cell)


def _mistake(kind: MistakeKind, lapse: Lapse, proof: Proof) -> Mistake:
    position = Position.of(lapse.before)
    return Mistake(kind, lapse.click, position, proof.cell, proof.technique, lapse.is_fatal)
