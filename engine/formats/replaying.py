"""Plays a tape by our rules, and refuses a game that they do not reproduce."""

from dataclasses import replace

from ..board import Board
from ..clicks import Click, apply_click
from ..dealing import MAX_HEIGHT, MAX_WIDTH, MIN_SIDE
from ..durations import DAY, SECOND
from ..finished import LONGEST_MS, Finished
from ..grid import Grid
from ..kinds import Status
from ..recording import Recording
from .mouse import Mouse
from .tape import WON_OR_LOST, Tape, other_rules, unreadable

# Room for a game of ours at its limit of 10,000, and for the clicks that stand for its deal.
MOST_FILE_CLICKS = 15_000
# Some programs start their clock at 1, and none reads it at the very instant of a click.
_CLOCK_SLACK_MS = 2 * SECOND


def replay(tape: Tape) -> Finished:
    """Nothing is open on the dealt board, and the clock starts at the first dig."""
    dealt = _board(tape)
    clicks, final = _clicks(tape, dealt)
    status = _status(tape, final)
    last_ms = clicks[-1].at_ms if clicks else 0
    elapsed_ms = _elapsed_ms(tape, status, last_ms) if final.opened or final.exploded else 0
    clicks = [
        replace(click, at_ms=elapsed_ms) if click.at_ms > elapsed_ms else click for click in clicks
    ]
    if status in WON_OR_LOST:
        clicks[-1] = replace(clicks[-1], at_ms=elapsed_ms)
    return Finished(Recording(dealt, tuple(clicks)), status, elapsed_ms)


def _board(tape: Tape) -> Board:
    if not (MIN_SIDE <= tape.width <= MAX_WIDTH and MIN_SIDE <= tape.height <= MAX_HEIGHT):
        raise unreadable(
            f"This game's board is {tape.width} by {tape.height}. Surefoot's boards go from"
            f" {MIN_SIDE} by {MIN_SIDE} to {MAX_WIDTH} by {MAX_HEIGHT}."
        )
    grid = Grid(tape.width, tape.height)
    if not all(grid.contains(*mine) for mine in tape.mines):
        raise unreadable("This file is damaged: it has a mine off the board.")
    mines = grid.cells(tape.mines)
    if mines.bit_count() < len(tape.mines):
        raise other_rules("with several mines in one cell")
    if mines.bit_count() != tape.mine_count:
        raise unreadable(
            f"This file states {tape.mine_count} mines, and {mines.bit_count()} cells of its board"
            " hold one. It is damaged, or has several mines in one cell."
        )
    if mines in (0, grid.everywhere):
        raise unreadable("This game's board needs at least one mine and one safe cell.")
    return Board(grid, tape.mine_count, mines)


def _clicks(tape: Tape, board: Board) -> tuple[list[Click], Board]:
    mouse = Mouse(tape.question_marks, tape.left_button_chords)
    clicks: list[Click] = []
    started_at: int | None = None
    for event in tape.events:
        if (gesture := mouse.gesture(event.act, event.point, board)) is None:
            continue
        kind, (x, y), can_change = gesture
        if not board.grid.contains(x, y):
            continue
        before, board = board, apply_click(board, kind, x, y) if can_change else board
        if started_at is None and (board.opened or board.exploded):
            started_at = event.at_ms
        at_ms = 0 if started_at is None else event.at_ms - started_at
        if clicks and at_ms < clicks[-1].at_ms:
            raise unreadable("This file is damaged: the times of its clicks run backwards.")
        if len(clicks) == MOST_FILE_CLICKS:
            raise unreadable(f"This game has more than {MOST_FILE_CLICKS:,} clicks.")
        clicks.append(Click(kind, x, y, at_ms, counted=board is not before))
        if board.exploded or board.is_cleared:
            break
    return clicks, board


def _status(tape: Tape, final: Board) -> Status:
    if final.exploded or final.is_cleared:
        status = Status.LOST if final.exploded else Status.WON
        if status in tape.endings:
            return status
        raise unreadable(
            f"By Surefoot's rules this game is {status.lower()}, and its file says otherwise. The"
            " file is damaged, or the game was played by other rules."
        )
    for ending in tape.endings:
        if ending not in WON_OR_LOST:
            return ending
    raise unreadable(
        "By Surefoot's rules, this file's clicks stop before its game ends. The file is cut short"
        " or damaged, or the game was played by other rules."
    )


def _elapsed_ms(tape: Tape, status: Status, last_click_ms: int) -> int:
    elapsed_ms = last_click_ms if tape.elapsed_ms is None else tape.elapsed_ms
    if elapsed_ms > LONGEST_MS:
        raise unreadable(f"This game's time is over {LONGEST_MS // DAY} days.")
    too_short = elapsed_ms < max(0, last_click_ms - _CLOCK_SLACK_MS)
    too_long = status in WON_OR_LOST and elapsed_ms > last_click_ms + _CLOCK_SLACK_MS
    if too_short or too_long:
        raise unreadable("This file is damaged: the time that it states is not that of its clicks.")
    return elapsed_ms
