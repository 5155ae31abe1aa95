"""How a pasted text was read."""

from typing import Self

import strawberry

from ..engine.notations import readings as engine
from .common import Point, Refusal
from .describe import READS, about, publish_enum

publish_enum(
    engine.Meaning,
    "What a mark in a pasted board stands for.",
    MINE="A mine. A position takes it as FLAG.",
    SAFE="A cell with no mine, whose number is not told. For layouts only.",
    HIDDEN="A cell that is not open. A layout takes it as SAFE.",
    FLAG="A flagged cell. A layout takes it as MINE.",
    BLANK="An open cell with no mine beside it.",
    NUMBER="An open cell that shows this digit. For 0 to 8 only.",
)


@strawberry.input(description="What the player says that a mark means.")
class MarkInput:
    mark: str = strawberry.field(description="The mark, as Reading.marks spells it.")
    means: engine.Meaning = strawberry.field(description="What it stands for.")


@strawberry.type(description="A way in which a pasted text writes a cell.")
class ReadMark:
    mark: str = about(
        "The mark. An empty cell is a space. It is the caller's own text: never treat it as markup."
    )
    means: engine.Meaning | None = about("Null if it is unknown, or the choices differ on it.")
    count: int = about("How many cells have it.")


@strawberry.type(description="A board that a pasted text can be read as.")
class ReadBoard:
    description: str = about("How the text was taken, in words that tell the choices apart.")
    rows: list[str] = about("For a layout, * a mine and . safe. For a position, as in a live Game.")
    width: int = about("The number of columns.")
    height: int = about("The number of rows.")
    mines: int | None = about("The total of mines. Null for a position that was given none.")
    opening: Point | None = about("The cell that dealLayout opens, if the text names one.")
    text: str = about(
        "The board in our own notation, which dealLayout or analyse reads as exactly this.", READS
    )

    @classmethod
    def of(cls, board: engine.ReadBoard) -> Self:
        return cls(
            description=board.description,
            rows=list(board.rows),
            width=board.width,
            height=board.height,
            mines=board.mines,
            opening=board.opening and Point(x=board.opening[0], y=board.opening[1]),
            text=board.text,
        )


@strawberry.type(description="What a pasted text was read as, or why it was not.")
class Reading:
    board: ReadBoard | None = about("Null if refused.", default=None)
    choices: list[ReadBoard] = about(
        "The readings that stay possible, if it was refused for having several. Else empty.",
        holds=4,
        default_factory=list,
    )
    marks: list[ReadMark] = about(
        "The marks of its cells, the commonest first, even if it was refused. Empty for a link or"
        " a code, and if no cells were found.",
        holds=32,
        default_factory=list,
    )
    refusal: Refusal | None = about("Why there is no board. Null if there is one.", default=None)

    @classmethod
    def of(cls, reading: engine.Reading) -> Self:
        marks = [ReadMark(mark=it.mark, means=it.means, count=it.count) for it in reading.marks]
        if isinstance(reading.outcome, engine.ReadBoard):
            return cls(board=ReadBoard.of(reading.outcome), marks=marks)
        choices = [ReadBoard.of(choice) for choice in reading.choices]
        return cls(choices=choices, marks=marks, refusal=Refusal.of(reading.outcome))
