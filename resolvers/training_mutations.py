from typing import Annotated

import strawberry

from ..engine.training.puzzle import Answer
from ..play.coaching.training import no_such_puzzle
from ..schema.common import X, Y, parse_id
from ..schema.context import Info
from ..schema.describe import SOLVES, argument
from ..schema.enums import Technique
from ..schema.puzzles import Puzzle
from ..schema.refusing import refusable
from ..schema.training import PuzzleId, PuzzleResult, TrainingResult


async def _answer(info: Info, puzzle: str, answer: Answer | None) -> PuzzleResult:
    player_id = info.context.require_session().player_id
    if (puzzle_id := parse_id(puzzle)) is None:
        raise no_such_puzzle()
    answered = await info.context.services.training.answer(player_id, puzzle_id, answer)
    return PuzzleResult(puzzle=Puzzle.of(answered))


@strawberry.type
class TrainingMutations:
    @refusable(
        "Sets a puzzle. Until it is answered, asking again returns the same one. Not allowed during"
        " the caller's daily game.",
        cost=SOLVES,
    )
    async def next_puzzle(
        self,
        info: Info,
        technique: Annotated[
            Technique | None,
            argument("For an endless puzzle. Null means the caller's latest mistake that is due."),
        ] = None,
    ) -> PuzzleResult:
        training = info.context.services.training
        player_id = info.context.require_session().player_id
        if technique is None:
            shown = await training.next_mistake(player_id)
        else:
            shown = await training.next_endless(player_id, technique)
        return PuzzleResult(puzzle=shown and Puzzle.of(shown))

    @refusable(
        "Says that a hidden cell is safe, or a mine. The first answer counts, and a later one gets"
        " the puzzle as it stands. An open or flagged cell is INVALID_INPUT."
    )
    async def answer_puzzle(
        self,
        info: Info,
        puzzle: PuzzleId,
        x: X,
        y: Y,
        is_mine: Annotated[bool, argument("False says that the cell is safe.")],
    ) -> PuzzleResult:
        return await _answer(info, puzzle, Answer((x, y), is_mine))

    @refusable("Asks to be shown. It counts as a wrong answer, unless there has been an answer.")
    async def give_up_puzzle(self, info: Info, puzzle: PuzzleId) -> PuzzleResult:
        return await _answer(info, puzzle, None)

    @refusable("Notes that the caller has solved a lesson's drill in the guide. Safe to repeat.")
    async def finish_drill(
        self, info: Info, lesson: Annotated[str, argument("The id of a LessonProgress.")]
    ) -> TrainingResult:
        player_id = info.context.require_session().player_id
        await info.context.services.training.finish_drill(player_id, lesson)
        return TrainingResult()
