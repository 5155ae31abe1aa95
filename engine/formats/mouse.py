"""What the buttons of a mouse mean in the classic game.

The left button opens a cell as it comes up, and the right one flags as it goes down. With both
down, the first to come up chords, so a flag and a chord can share one press: the 1.5-click. The
middle button chords too, and so does the left one with Shift.
"""

from ..board import Board
from ..grid import Cells, Point
from ..kinds import ClickKind
from .tape import Act

# A click's kind and cell, and whether it can change the board. The left button cannot change an
# open number, though our own OPEN would chord there.
Gesture = tuple[ClickKind, Point, bool]


class Mouse:
    def __init__(self, question_marks: bool, left_button_chords: bool) -> None:
        self._question_marks = question_marks
        self._left_button_chords = left_button_chords
        self._left = self._right = self._middle = self._shift = False
        # The left button is still down after a chord, and opens nothing when it comes up.
        self._left_is_spent = False
        # The right button went down on this open cell: a wasted click, unless a chord follows.
        self._idle_right: Point | None = None
        self._questioned: Cells = 0

    def gesture(self, act: Act, point: Point, board: Board) -> Gesture | None:
        """Takes the next event, and gives the click that it completes, on the board or off."""
        cell = board.grid.cell(*point) if board.grid.contains(*point) else 0
        match self._resolved(act):
            case Act.LEFT_DOWN | Act.SHIFT_LEFT_DOWN:
                self._left, self._shift = True, act is Act.SHIFT_LEFT_DOWN
            case Act.BOTH_DOWN:
                self._left = self._right = True
            case Act.MIDDLE_DOWN:
                self._middle = True
            case Act.SWITCH_QUESTION_MARKS:
                self._question_marks = not self._question_marks
            case Act.EARLY_FLAG:
                return ClickKind.FLAG, point, True
            case Act.MIDDLE_UP:
                self._middle = False
                return ClickKind.CHORD, point, True
            case Act.LEFT_UP if self._left:
                return self._left_up(point, is_open=bool(cell & board.opened))
            case Act.RIGHT_DOWN if not self._right:
                return self._right_down(point, cell, board)
            case Act.RIGHT_UP if self._right:
                return self._right_up(point)
            case _:
                pass  # A button cannot go the same way twice. The window missed an event.
        return None

    def _resolved(self, act: Act) -> Act:
        match act:
            case Act.LEFT:
                return Act.LEFT_UP if self._left else Act.LEFT_DOWN
            case Act.RIGHT:
                return Act.RIGHT_UP if self._right else Act.RIGHT_DOWN
            case Act.MIDDLE:
                return Act.MIDDLE_UP if self._middle else Act.MIDDLE_DOWN
            case _:
                return act

    def _left_up(self, point: Point, is_open: bool) -> Gesture | None:
        was_spent = self._left_is_spent
        self._left = self._left_is_spent = False
        self._idle_right = None
        if self._right or self._shift:
            return ClickKind.CHORD, point, True
        if was_spent:
            return None
        if is_open and self._left_button_chords:
            return ClickKind.CHORD, point, True
        return ClickKind.OPEN, point, not is_open

    def _right_down(self, point: Point, cell: Cells, board: Board) -> Gesture | None:
        self._right = True
        if self._left:
            return None
        if cell & board.opened:
            self._idle_right = point
            return None
        if cell & board.flagged:
            self._questioned |= cell if self._question_marks else 0
            return ClickKind.UNFLAG, point, True
        if cell & self._questioned:
            self._questioned ^= cell
            return ClickKind.UNFLAG, point, False
        return ClickKind.FLAG, point, True

    def _right_up(self, point: Point) -> Gesture | None:
        idle, self._idle_right, self._right = self._idle_right, None, False
        if self._left:
            self._left_is_spent, self._shift = True, False
            return ClickKind.CHORD, point, True
        return None if idle is None else (ClickKind.FLAG, idle, False)
