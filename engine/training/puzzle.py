"""A picture with its right answers, and the judging of a player's."""

from dataclasses import dataclass
from enum import StrEnum

from ..grid import Point
from ..refusal import RefusalCode, Refused
from ..solver import Proof, prove
from ..techniques import Technique
from .picture import Picture

# Each turn differs from the one before it by more than a mirror, where it can.
_ORDER_OF_TURNS = (5, 1, 6, 3, 4, 2, 7)


@dataclass(frozen=True, slots=True)
class Answer:
    cell: Point
    is_mine: bool


class PuzzleVerdict(StrEnum):
    RIGHT = "RIGHT"
    OPPOSITE = "OPPOSITE"
    UNCERTAIN = "UNCERTAIN"
    GAVE_UP = "GAVE_UP"


@dataclass(frozen=True, slots=True)
class Puzzle:
    """The solver has found that `technique` gives an answer, and that nothing easier does."""

    picture: Picture
    technique: Technique
    # Every unflagged cell that the picture decides. The first has the shortest proof.
    answers: tuple[Answer, ...]

    def verdict_on(self, answer: Answer | None) -> PuzzleVerdict:
        """None is giving up."""
        if answer is None:
            return PuzzleVerdict.GAVE_UP
        self._check_is_hidden(answer.cell)
        if answer in self.answers:
            return PuzzleVerdict.RIGHT
        return PuzzleVerdict.OPPOSITE if self._decides(answer.cell) else PuzzleVerdict.UNCERTAIN

    def proof_after(self, answer: Answer | None) -> Proof | None:
        """Of the cell that was picked, if it can be known, and else of one that can."""
        about = answer if answer and self._decides(answer.cell) else self.answers[0]
        return prove(self.picture.position, about.cell)

    def turned(self, turn: int) -> "Puzzle":
        picture = self.picture
        answers = (Answer(picture.place_after(turn, a.cell), a.is_mine) for a in self.answers)
        return Puzzle(picture.turned(turn), self.technique, tuple(answers))

    def at_showing(self, times_shown: int) -> "Puzzle":
        """Goes round the turns that look unlike each other and unlike the original."""
        looks = {self.picture: 0}
        for turn in _ORDER_OF_TURNS:
            looks.setdefault(self.picture.turned(turn), turn)
        turns = list(looks.values())[1:] or [0]
        return self.turned(turns[times_shown % len(turns)])

    def _decides(self, cell: Point) -> bool:
        return any(each.cell == cell for each in self.answers)

    def _check_is_hidden(self, cell: Point) -> None:
        shown = self.picture.shown_at(cell)
        if shown is None:
            width, height = len(self.picture.rows[0]), len(self.picture.rows)
            message = f"In this puzzle x runs from 0 to {width - 1}, and y from 0 to {height - 1}."
            raise Refused(RefusalCode.INVALID_INPUT, message)
        if shown != ".":
            state = "flagged" if shown == "F" else "open"
            message = f"That cell is {state} already. Pick a hidden one."
            raise Refused(RefusalCode.INVALID_INPUT, message)
