from typing import Annotated, TypeAlias

import strawberry

from ..engine.notations.readings import Meaning
from ..engine.reading import layout_reading, position_reading
from ..schema.describe import SOLVES, about, argument
from ..schema.readings import MarkInput, Reading

Text: TypeAlias = Annotated[str, argument("The board, in any notation that we read.")]
Marks: TypeAlias = Annotated[
    list[MarkInput] | None, argument("What some marks mean. The others are worked out.")
]


def _meanings(marks: list[MarkInput] | None) -> dict[str, Meaning]:
    return {each.mark: each.means for each in marks or ()}


@strawberry.type
class ReadingQueries:
    @about("How dealLayout would read a text. It deals nothing. Anyone may ask.", cost=SOLVES)
    def read_layout(self, text: Text, marks: Marks = None) -> Reading:
        return Reading.of(layout_reading(text, _meanings(marks)))

    @about("How analyse would read a text. It solves nothing. Anyone may ask.", cost=SOLVES)
    def read_position(
        self,
        text: Text,
        marks: Marks = None,
        mines: Annotated[int | None, argument("The total of mines, if it is known.")] = None,
    ) -> Reading:
        return Reading.of(position_reading(text, _meanings(marks), mines))
