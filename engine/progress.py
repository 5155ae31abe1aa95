"""How far a game has got, told in a way that shows no cell."""

from typing import NamedTuple

from .board import Board
from .recording import Recording


class Mark(NamedTuple):
    at_ms: int
    progress: float


def progress(dealt: Board, board: Board) -> float:
    """From 0 to 1: the share opened of the safe cells that the deal left hidden."""
    given = dealt.opened.bit_count()
    to_open = board.grid.everywhere.bit_count() - board.mine_count - given
    return (board.opened.bit_count() - given) / to_open if to_open else 1.0


def trail(recording: Recording, most_marks: int = 40) -> list[Mark]:
    """The progress over time, thinned to even steps of it. The last opening is always there."""
    by_step: dict[int, Mark] = {}
    for turn in recording.turns():
        if turn.after.opened != turn.before.opened:
            reached = progress(recording.dealt, turn.after)
            by_step[min(int(reached * most_marks), most_marks - 1)] = Mark(
                turn.click.at_ms, reached
            )
    return list(by_step.values())
