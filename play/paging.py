"""Page sizes, and cursors: a few whole numbers that say where a page ended."""

import re
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..engine.refusal import RefusalCode, Refused

LARGEST_PAGE = 100
LARGEST_CLICK_PAGE = 500

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    entries: list[T]
    next_cursor: str | None


@dataclass(frozen=True, slots=True)
class Cursors:
    """One list's cursors. `digits` bounds each number, to what its column can hold."""

    prefix: str
    digits: tuple[int, ...]

    def write(self, *numbers: int) -> str:
        return "-".join([self.prefix, *map(str, numbers)])

    def read(self, cursor: str) -> tuple[int, ...]:
        pattern = self.prefix + "".join(f"-([0-9]{{1,{most}}})" for most in self.digits)
        if match := re.fullmatch(pattern, cursor):
            return tuple(map(int, match.groups()))
        raise Refused(
            RefusalCode.INVALID_INPUT, "`after` is not a cursor of this list. Pass its nextCursor."
        )


def check_page_size(first: int, largest: int = LARGEST_PAGE) -> None:
    if not 1 <= first <= largest:
        raise Refused(RefusalCode.INVALID_INPUT, f"`first` runs from 1 to {largest}.")
