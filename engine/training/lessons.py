"""The guide's lessons: the puzzles that each leads to, and when it is done."""

from dataclasses import dataclass

from ..refusal import RefusalCode, Refused
from ..techniques import Technique


@dataclass(frozen=True, slots=True)
class Lesson:
    id: str
    technique: Technique
    # 0 for a lesson that only borrows the technique of another.
    puzzles_needed: int = 3

    def is_done(self, drill_solved: bool, puzzles_solved: int) -> bool:
        return puzzles_solved >= self.puzzles_needed if self.puzzles_needed else drill_solved


LESSONS = (
    Lesson("first-steps", Technique.ONE_NUMBER),
    Lesson("corners-and-edges", Technique.ONE_NUMBER, puzzles_needed=0),
    Lesson("pattern-1-1", Technique.ONE_ONE),
    Lesson("pattern-1-2", Technique.ONE_TWO),
    Lesson("pattern-1-2-1", Technique.ONE_TWO_ONE),
    Lesson("pattern-1-2-2-1", Technique.ONE_TWO_TWO_ONE),
    Lesson("reducing", Technique.REDUCING),
    Lesson("supposing", Technique.GROUPS),
    Lesson("counting", Technique.COUNTING),
    Lesson("probability", Technique.COUNTING, puzzles_needed=0),
    Lesson("guessing", Technique.GROUPS, puzzles_needed=0),
)


def lesson_called(lesson_id: str) -> Lesson:
    for lesson in LESSONS:
        if lesson.id == lesson_id:
            return lesson
    known = ", ".join(lesson.id for lesson in LESSONS)
    raise Refused(RefusalCode.NOT_FOUND, f"No lesson has that id. The guide has these: {known}.")
