"""What a game counts for once it has ended."""

from dataclasses import dataclass
from enum import IntEnum

from .durations import SECOND
from .game import Game
from .kinds import Mode, Status

_FASTEST_MOVES_A_SECOND = 15
_FEWEST_MOVES_TO_JUDGE = 20


@dataclass(frozen=True, slots=True)
class Score:
    """What one game adds to the record of its size and its dealt mode."""

    solved: bool
    # Set if it can be a best time.
    time_ms: int | None


def score(ended: Game) -> Score | None:
    """None for a game that never started, or that the server cut short."""
    if ended.started_at is None or ended.status is Status.CUT_SHORT:
        return None
    solved = is_solved(ended.status, ended.hinted)
    return Score(solved, final_ms(ended) if solved and ended.traits.in_totals else None)


def is_solved(status: Status, hinted: bool) -> bool:
    return status is Status.WON and not hinted


class Tier(IntEnum):
    """In order of time, games come by tier first: a quick loss is no record. They are stored."""

    SOLVED = 0
    SOLVED_AS_PRACTICE = 1
    UNSOLVED = 2


def tier_of(ended: Game) -> Tier:
    if not is_solved(ended.status, ended.hinted):
        return Tier.UNSOLVED
    return Tier.SOLVED if ended.traits.in_totals else Tier.SOLVED_AS_PRACTICE


def streak_mode(ended: Game) -> Mode | None:
    """The mode whose streaks the game extends or breaks: that of its record, if it counts."""
    return ended.dealt_mode if score(ended) and ended.dealt_mode.traits.in_totals else None


def final_ms(ended: Game) -> int:
    return ended.elapsed_ms(now=ended.dealt_at)


def is_too_fast(won: Game) -> bool:
    """Whether a win is marked as faster than a hand can move."""
    return (
        won.moves >= _FEWEST_MOVES_TO_JUDGE
        and won.moves * SECOND > _FASTEST_MOVES_A_SECOND * final_ms(won)
    )


def is_unplayed(game: Game) -> bool:
    """Whether a game that is replaced or times out is left out of the record and the history.

    The page deals boards unasked, so one with no move is not held against its player.
    """
    return game.moves == 0 and not game.traits.is_attempt


def spends_attempt(attempt: Game) -> bool:
    return attempt.status is not Status.CUT_SHORT
