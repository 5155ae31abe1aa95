"""What a game that was played elsewhere becomes here: an ended game of practice."""

from dataclasses import dataclass, replace

from .board import Board
from .clicks import Click
from .finished import Finished
from .game import Game
from .kinds import Mode, Size
from .openings import needs_no_guess


@dataclass(frozen=True, slots=True)
class Imported:
    game: Game
    # Its mines are not laid if the player picked the first cell.
    as_dealt: Board
    clicks: tuple[Click, ...]


def imported(finished: Finished, ended_at: int) -> Imported:
    recording = finished.recording
    dealt = recording.dealt
    start = dealt if dealt.opened else recording.first_opening()
    moves = sum(click.counted for click in recording.clicks)
    started_at = ended_at - finished.elapsed_ms
    game = Game(
        board=recording.final_board(),
        size=_size_of(dealt),
        dealt_mode=Mode.PRACTICE,
        no_guess=needs_no_guess(start),
        status=finished.status,
        dealt_at=started_at,
        started_at=started_at,
        ended_at=ended_at,
        moves=moves,
        version=1 + moves,
    )
    # Other programs keep the first dig safe, as CLASSIC does. So a retry begins with it made.
    picked_first = start.opened and not dealt.opened
    return Imported(game, replace(dealt, mines=0) if picked_first else dealt, recording.clicks)


def _size_of(board: Board) -> Size | None:
    shape = board.grid, board.mine_count
    return next((size for size in Size if (size.grid, size.mines) == shape), None)
