"""A puzzle of Training, and what came of answering it."""

from datetime import datetime
from typing import Self

import strawberry

from ..engine.training.picture import Edge
from ..engine.training.puzzle import PuzzleVerdict
from ..store.clock import to_datetime
from ..store.training.mistakes import Origin
from ..store.training.puzzles import Reply, SetPuzzle
from .common import Point
from .context import Info
from .describe import SOLVES, about, publish_enum
from .enums import Technique
from .proofs import Proof

publish_enum(
    Edge,
    "A side of a picture.",
    TOP="Before its first row.",
    RIGHT="After its last column.",
    BOTTOM="After its last row.",
    LEFT="Before its first column.",
)
publish_enum(
    PuzzleVerdict,
    "What came of an answer. All but RIGHT count as wrong.",
    RIGHT="The picture proves it.",
    OPPOSITE="The picture proves the opposite.",
    UNCERTAIN="That cell could go either way.",
    GAVE_UP="The player asked to be shown.",
)


@strawberry.type(description="Where a mistake was made.")
class PuzzleMistake:
    game: strawberry.ID = about("The game's id.")
    click: int = about("Which of its clicks, counted from 1.")
    made_at: datetime = about("When that game ended.")

    @classmethod
    def of(cls, origin: Origin) -> Self:
        game = strawberry.ID(str(origin.game_id))
        return cls(game=game, click=origin.click, made_at=to_datetime(origin.made_at))


@strawberry.type(description="The first answer to a puzzle, and what was right.")
class PuzzleAnswer:
    answered: strawberry.Private[SetPuzzle]
    verdict: PuzzleVerdict = about("Whether it was right, or why not.")
    cell: Point | None = about("The cell that was picked. Null after giving up.")
    is_mine: bool | None = about("What was said of that cell. Null after giving up.")
    safe: list[Point] = about("Every cell that the picture proves safe.", holds=20)
    mines: list[Point] = about("Every unflagged cell that it proves to be a mine.", holds=20)
    returns_at: datetime | None = about("When the mistake comes back. Null for an endless puzzle.")

    @about(
        "For RIGHT and OPPOSITE, the proof of the cell that was picked. For the others, the easiest"
        " proof in the picture.",
        cost=SOLVES,
    )
    async def proof(self, info: Info) -> Proof | None:
        player_id = info.context.require_session().player_id
        return Proof.of(await info.context.services.training.proof(player_id, self.answered))

    @classmethod
    def of(cls, answered: SetPuzzle, reply: Reply) -> Self:
        said, right = reply.answer, answered.puzzle.answers
        return cls(
            answered=answered,
            verdict=answered.puzzle.verdict_on(said),
            cell=said and Point(x=said.cell[0], y=said.cell[1]),
            is_mine=said and said.is_mine,
            safe=Point.all_of(each.cell for each in right if not each.is_mine),
            mines=Point.all_of(each.cell for each in right if each.is_mine),
            returns_at=None if reply.returns_at is None else to_datetime(reply.returns_at),
        )


@strawberry.type(description="A picture in which to find a cell that is safe, or a mine.")
class Puzzle:
    id: strawberry.ID = about("Pass it to answerPuzzle or giveUpPuzzle.")
    technique: Technique = about("The easiest technique that gives an answer.")
    rows: list[str] = about(
        "As in a live Game, with `-` for a cell that is left out: take it as open, with no number."
        " Every number has all its neighbours in the picture, and every flag can be proved from it."
    )
    cut_edges: list[Edge] = about("The sides on which the board goes on. The others are walls.")
    mines_left: int | None = about("The picture's unflagged mines. Null unless the count matters.")
    mistake: PuzzleMistake | None = about("Null for an endless puzzle.")
    answer: PuzzleAnswer | None = about("Null until it is answered.")

    @classmethod
    def of(cls, shown: SetPuzzle) -> Self:
        picture = shown.puzzle.picture
        return cls(
            id=strawberry.ID(str(shown.id)),
            technique=shown.puzzle.technique,
            rows=list(picture.rows),
            cut_edges=[edge for edge in Edge if edge in picture.cut_edges],
            mines_left=picture.mines_left,
            mistake=shown.origin and PuzzleMistake.of(shown.origin),
            answer=shown.reply and PuzzleAnswer.of(shown, shown.reply),
        )
