"""Small pieces of English."""

from ..grid import Point
from ..words import Part, Words, joined
from .puzzle import Clue, Known

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def number(count: int) -> str:
    """Small counts are words, so that they are not taken for the numbers on the board."""
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun}" if count == 1 else f"{number(count)} {noun}s"


def some(count: int, noun: str) -> str:
    """As `counted`, to follow "the" or "its", where one needs no saying."""
    return noun if count == 1 else counted(count, noun)


def is_are(count: int) -> str:
    return "is" if count == 1 else "are"


def are_mines(count: int) -> str:
    return "is a mine" if count == 1 else "are mines"


def they_all(count: int) -> str:
    return {1: "it", 2: "both"}.get(count, f"all {number(count)}")


def place(point: Point) -> str:
    """The only way a sentence names a cell."""
    return Words(Part(f"row {point[1] + 1}, column {point[0] + 1}", point))


def the_clue(clue: Clue) -> str:
    return joined(f"the {clue.number} at ", place(clue.point))


def mines_needed(clues: tuple[Clue, ...], known: Known) -> str:
    """With "more" if they have some already, which is why a 3 may need only one."""
    need = sum(clue.need(known) for clue in clues)
    return counted(need, "more mine" if is_reduced(clues, known) else "mine")


def the_lit(clues: tuple[Clue, ...], known: Known) -> str:
    lit = f"the {some(len(clues), 'lit number')}"
    return f"{lit} (less the mines already found)" if is_reduced(clues, known) else lit


def is_reduced(clues: tuple[Clue, ...], known: Known) -> bool:
    return any(clue.hidden & known.mines for clue in clues)


def neighbour(clues: tuple[Clue, ...], known: Known) -> str:
    """What to call the cells that these numbers still have to choose from."""
    some_decided = any(clue.hidden & known.cells for clue in clues)
    return "undecided neighbour" if some_decided else "hidden neighbour"
