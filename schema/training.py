"""How the caller's training is going."""

from datetime import datetime
from typing import Annotated, Self, TypeAlias
from uuid import UUID

import strawberry

from ..engine.training.lessons import LESSONS, Lesson
from ..engine.training.progress import STRETCH, Form, Progress, Trend, weakest_of
from ..play.coaching.training import Report
from ..store.clock import to_datetime
from ..store.training.puzzles import MOST_ANSWERED
from .common import REFUSAL, Refusal, parse_id
from .context import Info
from .describe import READS, about, argument, publish_enum
from .enums import Technique
from .puzzles import Puzzle

PuzzleId: TypeAlias = Annotated[strawberry.ID, argument("The puzzle's id.")]
# It first assesses the games that have just ended.
REPORTS = 15 * READS

publish_enum(
    Trend,
    "How `recent` compares with `earlier`, by mistakes a game and by the share of wrong answers.",
    TOO_EARLY="There is too little to compare.",
    IMPROVING="Clearly fewer misses.",
    STEADY="About as many.",
    SLIPPING="Clearly more.",
)


@strawberry.type(description="One technique, over a stretch of games and one of answers.")
class TechniqueForm:
    games: int = about("The games in the stretch, whatever they called for.")
    mistakes: int = about("The mistakes in them that this technique would have spared.")
    answers: int = about("The answers to puzzles of this technique.")
    right: int = about("Of those, the right ones.")

    @classmethod
    def of(cls, form: Form) -> Self:
        return cls(games=form.games, mistakes=form.mistakes, answers=form.answers, right=form.right)


@strawberry.type(description="How the caller is doing at one technique.")
class TechniqueProgress:
    technique: Technique = about("The technique.")
    mistakes: int = about("The mistakes in games that it would have spared, ever.")
    right: int = about("The right answers to its puzzles, ever.")
    wrong: int = about("The wrong ones, with the times of giving up.")
    recent: TechniqueForm = about(f"The last {STRETCH} games, and the last {STRETCH} answers.")
    earlier: TechniqueForm = about(f"The {STRETCH} of each before those.")
    trend: Trend = about("Which way it is going.")

    @classmethod
    def of(cls, progress: Progress) -> Self:
        return cls(
            technique=progress.technique,
            mistakes=progress.tally.mistakes,
            right=progress.tally.right,
            wrong=progress.tally.wrong,
            recent=TechniqueForm.of(progress.recent),
            earlier=TechniqueForm.of(progress.earlier),
            trend=progress.trend,
        )


@strawberry.type(description="How far the caller is with a lesson of the guide.")
class LessonProgress:
    id: str = about('The lesson\'s id in the guide, such as "pattern-1-1".')
    technique: Technique = about("The technique of the puzzles that it leads to.")
    drill_solved: bool = about("Whether finishDrill has been called for it.")
    puzzles_solved: int = about("The right answers to puzzles of that technique.")
    puzzles_needed: int = about("How many make it done. With 0, solving its drill does.")
    is_done: bool = about("Whether it is done.")

    @classmethod
    def of(cls, lesson: Lesson, report: Report) -> Self:
        drill_solved = lesson.id in report.drills_solved
        puzzles_solved = report.techniques[lesson.technique].tally.right
        return cls(
            id=lesson.id,
            technique=lesson.technique,
            drill_solved=drill_solved,
            puzzles_solved=puzzles_solved,
            puzzles_needed=lesson.puzzles_needed,
            is_done=lesson.is_done(drill_solved, puzzles_solved),
        )


@strawberry.type(description="The caller's mistakes, puzzles and lessons. Nobody else sees them.")
class Training:
    player_id: strawberry.Private[UUID]
    now: datetime = about("The server's time, to compare the others with.")
    mistakes_kept: int = about("The mistakes that are to come back.")
    mistakes_due: int = about("Of those, the ones that are due now.")
    next_due_at: datetime | None = about("When the first of the others is due.")
    weakest: TechniqueProgress | None = about(
        "The technique with most mistakes and wrong answers, with `recent` counted twice and"
        " `earlier` once. Null if there are none."
    )
    techniques: list[TechniqueProgress] = about("All, the easiest first.", holds=len(Technique))
    lessons: list[LessonProgress] = about("All, in the guide's order.", holds=len(LESSONS))

    @about(f"Null unless it is unanswered, or among the last {MOST_ANSWERED} answered.", cost=READS)
    async def puzzle(self, info: Info, id: PuzzleId) -> Puzzle | None:
        puzzle_id = parse_id(id)
        found = puzzle_id and await info.context.services.training.puzzle(self.player_id, puzzle_id)
        return found and Puzzle.of(found)

    @classmethod
    async def of_caller(cls, info: Info) -> Self:
        context = info.context
        player_id = context.require_session().player_id
        report = await context.once(context.services.training.report, player_id)
        kept, due, next_due_at = report.backlog
        weakest = weakest_of(report.techniques.values())
        return cls(
            player_id=player_id,
            now=to_datetime(report.now),
            mistakes_kept=kept,
            mistakes_due=due,
            next_due_at=None if next_due_at is None else to_datetime(next_due_at),
            weakest=weakest and TechniqueProgress.of(weakest),
            techniques=[TechniqueProgress.of(each) for each in report.techniques.values()],
            lessons=[LessonProgress.of(lesson, report) for lesson in LESSONS],
        )


@strawberry.type(description="The caller's training after a change, or why there was none.")
class TrainingResult:
    refusal: Refusal | None = about(REFUSAL, default=None)

    @about("The figures as they now stand. Null if refused.", cost=REPORTS)
    async def training(self, info: Info) -> Training | None:
        return None if self.refusal else await Training.of_caller(info)


@strawberry.type(description="A puzzle, or why there is none.")
class PuzzleResult(TrainingResult):
    puzzle: Puzzle | None = about("Null if refused, or if no mistake is due.", default=None)
