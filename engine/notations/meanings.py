"""Tries meanings for a table's marks, and holds each try against the table's own numbers."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import prod
from typing import Protocol, TypeAlias

from ..budget import Budget
from ..grid import Cells, Grid
from .cutting import Table
from .readings import Meaning

Meanings: TypeAlias = Mapping[str, Meaning]

MOST_MARKS = 32
_MOST_TRIES = 32
_MOST_NEIGHBOURS = 8


class Sheet:
    """A table, with the cells of each mark as a set."""

    def __init__(self, table: Table, words: Mapping[str, str]) -> None:
        self.table = table
        self.grid = Grid(*table.size)
        # The line end that joins the rows falls in the grid's spare column.
        self._text = "\n".join(table.rows)[::-1]
        # Each mark as the text spells it.
        self.spelling = {mark: words.get(mark, mark) for mark in sorted(set(self._text) - {"\n"})}
        self.names = {spelt.lower() for spelt in self.spelling.values()}

    @cached_property
    def cells(self) -> dict[str, Cells]:
        zeros = dict.fromkeys(map(ord, [*self.spelling, "\n"]), "0")
        return {
            mark: int(self._text.translate(zeros | {ord(mark): "1"}), 2) for mark in self.spelling
        }

    def name(self, mark: str) -> str:
        return self.spelling[mark].lower()

    def counts(self) -> list[tuple[str, int]]:
        return Counter("".join(self.table.rows)).most_common(MOST_MARKS)

    def having(self, meanings: Meanings, *wanted: Meaning) -> Cells:
        return sum(self.cells[mark] for mark, means in meanings.items() if means in wanted)

    def numbers(self, meanings: Meanings) -> Iterator[tuple[int, Cells]]:
        """Each number that is shown, and where."""
        for mark, means in meanings.items():
            if means in (Meaning.NUMBER, Meaning.BLANK):
                yield int(mark) if means is Meaning.NUMBER else 0, self.cells[mark]

    def beside_at_least(self, cells: Cells) -> list[Cells]:
        """For each count from 0 to 9, the cells with that many neighbours in `cells`, or more."""
        down = self.grid.stride
        at_least = [self.grid.everywhere] + [0] * (_MOST_NEIGHBOURS + 1)
        shifts = (1, down - 1, down, down + 1)
        neighbours = [cells << by for by in shifts] + [cells >> by for by in shifts]
        for seen, neighbour in enumerate(neighbours, start=1):
            for count in range(seen, 0, -1):
                at_least[count] |= at_least[count - 1] & neighbour
        return at_least


class Kind(Protocol):
    """What differs between reading a layout and reading a position."""

    def options(self, sheet: Sheet, mark: str) -> tuple[Meaning, ...]:
        """What the mark may mean, if nobody says."""
        ...

    def doubt(self, sheet: Sheet, meanings: Meanings, guessed: Meanings) -> int | None:
        """How odd a way to write a board this would be. None if nobody would write it so."""
        ...

    def wrong_numbers(self, sheet: Sheet, meanings: Meanings) -> Cells: ...


@dataclass(frozen=True, slots=True)
class Try:
    sheet: Sheet
    meanings: Meanings
    # The cells whose numbers cannot be right.
    wrong: Cells
    doubt: int = 0


def tries(sheet: Sheet, kind: Kind, known: Meanings, budget: Budget) -> Iterator[Try]:
    """Every sensible way to give a meaning to the marks that are not `known`."""
    if len(sheet.spelling) > MOST_MARKS:
        return
    fixed = {mark: known[spelt] for mark, spelt in sheet.spelling.items() if spelt in known}
    open_marks = [mark for mark in sheet.spelling if mark not in fixed]
    options = [kind.options(sheet, mark) for mark in open_marks]
    if prod(map(len, options)) > _MOST_TRIES:
        return
    for choice in product(*options):
        budget.spend(1)
        guessed = dict(zip(open_marks, choice, strict=True))
        meanings = fixed | guessed
        if (doubt := kind.doubt(sheet, meanings, guessed)) is not None:
            yield Try(sheet, meanings, kind.wrong_numbers(sheet, meanings), doubt)


def names_of(sheet: Sheet, meanings: Meanings, *wanted: Meaning) -> set[str]:
    return {sheet.name(mark) for mark, means in meanings.items() if means in wanted}
