"""Turns a recording into the mouse events that play it in another program."""

from collections.abc import Iterator

from ..board import Board
from ..grid import Point
from ..kinds import ClickKind
from ..recording import Recording
from .tape import SQUARE, Act, Event

_LEFT = (Act.LEFT_DOWN, Act.LEFT_UP)
_RIGHT = (Act.RIGHT_DOWN, Act.RIGHT_UP)
_MIDDLE = (Act.MIDDLE_DOWN, Act.MIDDLE_UP)


def mouse_events(recording: Recording) -> list[Event]:
    events = [Event(0, act, point) for acts, point in _dealing(recording.dealt) for act in acts]
    for click, before in zip(recording.clicks, recording.boards_before(), strict=True):
        is_open = bool(before.grid.cell(click.x, click.y) & before.opened)
        if click.kind is ClickKind.OPEN and click.counted:
            acts = _MIDDLE if is_open else _LEFT
        elif click.kind is ClickKind.OPEN:
            # ms-toollib loses track of the left button if it is wasted before the first dig.
            acts = _LEFT if before.opened else _MIDDLE
        elif click.kind is ClickKind.CHORD:
            acts = _MIDDLE
        else:
            # On a hidden cell the right button is never wasted, and the middle one always is.
            acts = _RIGHT if click.counted or is_open else _MIDDLE
        events += (Event(click.at_ms, act, (click.x, click.y)) for act in acts)
    return events


def centre(point: Point) -> tuple[int, int]:
    """The pixel in the middle of a cell."""
    x, y = point
    return x * SQUARE + SQUARE // 2, y * SQUARE + SQUARE // 2


def _dealing(dealt: Board) -> Iterator[tuple[tuple[Act, Act], Point]]:
    """Clicks that lead from a hidden board to the one that was dealt."""
    grid, blanks = dealt.grid, dealt.blanks
    # Where a flag once stopped an opening, one has to stop it again.
    fence = grid.around(dealt.opened & blanks) & ~dealt.opened & ~dealt.flagged
    for point in grid.points(dealt.flagged | fence):
        yield _RIGHT, point
    numbers = dealt.opened
    while untouched := numbers & blanks:
        blank = untouched & -untouched
        numbers &= ~grid.spread(blank, through=blanks, within=dealt.opened)
        yield _LEFT, next(grid.points(blank))
    for point in grid.points(numbers):
        yield _LEFT, point
    for point in grid.points(fence):
        yield _RIGHT, point
