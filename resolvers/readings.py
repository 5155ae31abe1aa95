from functools import partial
from typing import Annotated, TypeAlias

import strawberry

from ..engine.notations.readings import Meaning
from ..engine.reading import layout_reading, position_reading
from ..schema.context import Info
from ..schema.describe import SOLVES, argument
from ..schema.readings import MarkInput, Reading
from ..schema.refusing import refusable

Text: TypeAlias = Annotated[str, argument("The board, in any notation that we read.")]
Marks: TypeAlias = Annotated[
    list[MarkInput] | None, argument("What some marks mean. The others are worked out.")
]


def _meanings(marks: list[MarkInput] | None) -> dict[str, Meaning]:
    return {each.mark: each.means for each in marks or ()}


@strawberry.type
class ReadingQueries:
    @refusable("How dealLayout would read a text. It deals nothing. Anyone may ask.", cost=SOLVES)
    async def read_layout(self, info: Info, text: Text, marks: Marks = None) -> Reading:
        context, read = info.context, partial(layout_reading, marks=_meanings(marks))
        return Reading.of(await context.services.study.reading(context.student, text, read))

    @refusable("How analyse would read a text. It solves nothing. Anyone may ask.", cost=SOLVES)
    async def read_position(
        self,
        info: Info,
        text: Text,
        marks: Marks = None,
        mines: Annotated[int | None, argument("The total of mines, if it is known.")] = None,
    ) -> Reading:
        context, read = info.context, partial(position_reading, marks=_meanings(marks), mines=mines)
        return Reading.of(await context.services.study.reading(context.student, text, read))
