"""Types and arguments that many fields share."""

from collections.abc import Iterable
from typing import Annotated, Self, TypeAlias
from uuid import UUID

import strawberry

from ..engine import refusal as engine
from ..engine.words import Part, parts_of
from .describe import about, argument
from .enums import RefusalCode

After: TypeAlias = Annotated[str | None, argument("The nextCursor of the page before.")]
First: TypeAlias = Annotated[int, argument("How many entries, from 1 to 100.")]
X: TypeAlias = Annotated[int, argument("The column, from 0 at the left.")]
Y: TypeAlias = Annotated[int, argument("The row, from 0 at the top.")]
NEXT_CURSOR = "Pass it as `after` for the next page. Null on the last."
REFUSAL = "Why it was refused, in which case nothing has changed. Null on success."


@strawberry.type(description="A cell of a board.")
class Point:
    x: int = about("The column, from 0 at the left.")
    y: int = about("The row, from 0 at the top.")

    @classmethod
    def all_of(cls, points: Iterable[tuple[int, int]]) -> list[Self]:
        return [cls(x=x, y=y) for x, y in points]


@strawberry.type(description="A piece of a sentence. In order, the pieces make up all of it.")
class TextPart:
    text: str = about("The words, with their spaces and punctuation.")
    cell: Point | None = about(
        "Set if the words are just this cell's place, for a client that has its own way to name or"
        " show one."
    )

    @classmethod
    def all_of(cls, parts: Iterable[Part]) -> list[Self]:
        return [
            cls(text=part.text, cell=part.cell and Point(x=part.cell[0], y=part.cell[1]))
            for part in parts
        ]


@strawberry.type(description="An expected failure.")
class Refusal:
    code: RefusalCode = about("The kind of failure, for a program.")
    message: str = about("The cause and what to do about it, for a person.")
    retry_after_ms: int | None = about("With RATE_LIMITED or a countdown, how long to wait.")
    parts: list[TextPart] = about(
        "The message in pieces, with each cell that it names set apart.",
        holds=3,
        default_factory=list,
    )

    @classmethod
    def of(cls, refusal: engine.Refusal | None) -> Self | None:
        if refusal is None:
            return None
        return cls(
            code=refusal.code,
            message=refusal.message,
            retry_after_ms=refusal.retry_after_ms,
            parts=TextPart.all_of(parts_of(refusal.message)),
        )


def parse_id(text: str) -> UUID | None:
    try:
        return UUID(text)
    except ValueError:
        return None
