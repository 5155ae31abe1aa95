"""How far a game has got, told in a way that shows no cell."""

from collections.abc import Iterable
from typing import NamedTuple

from .board import Board
from .recording import Recording

STEPS = 40


class Mark(NamedTuple):
    at_ms: int
    progress: float


def progress(dealt: Board, board: Board) -> float:
    """From 0 to 1: the share opened of the safe cells that the deal left hidden."""
    given = dealt.opened.bit_count()
    to_open = board.grid.everywhere.bit_count() - board.mine_count - given
    return (board.opened.bit_count() - given) / to_open if to_open else 1.0


def advances(recording: Recording) -> list[Mark]:
    """The progress after each click that opened a safe cell."""
    return [
        Mark(turn.click.at_ms, progress(recording.dealt, turn.after))
        for turn in recording.turns()
        if turn.after.opened != turn.before.opened
    ]


def thinned(marks: Iterable[Mark], most_marks: int = STEPS) -> list[Mark]:
    """The last mark in each even step of progress, and so the last of all."""
    by_step = {min(int(mark.progress * most_marks), most_marks - 1): mark for mark in marks}
    return list(by_step.values())


def splits(marks: Iterable[Mark], steps: int = STEPS) -> list[int]:
    """The time at which each even step of progress was completed, for those that were."""
    times: list[int] = []
    for mark in marks:
        while (len(times) + 1) / steps <= mark.progress:
            times.append(mark.at_ms)
    return times


def trail(recording: Recording, most_marks: int = STEPS) -> list[Mark]:
    """The progress over time, thinned to even steps of it. The last opening is always there."""
    return thinned(advances(recording), most_marks)
