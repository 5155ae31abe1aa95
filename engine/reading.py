"""Layouts and positions, read from pasted text in any notation. docs/pasting.md lists them.

`layout_reading` and `position_reading` tell how a text is read, and never raise. `read_layout`
and `read_position` give the board itself, or raise INVALID_INPUT.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from .board import Board
from .grid import Grid
from .notations.answers import MOST_CHOICES, read_table
from .notations.codes import could_pass_for_rows, decode
from .notations.kinds import Layouts, Positions
from .notations.marks import NUMBERS
from .notations.readings import Meaning, ReadBoard, Reading
from .pasted import Alphabet as Alphabet  # these two were here in 1.0.0
from .pasted import invalid
from .pasted import read_grid as read_grid
from .refusal import Refused
from .rows import live_rows
from .solver import Position

# Enough for the largest board in the wordiest notation.
MOST_CHARACTERS = 65_536


def read_layout(text: str) -> Board:
    """A board with its mines laid. Nothing is open, unless the text names an opening."""
    return _dealt(layout_reading(text).board)


def read_position(rows: Sequence[str], mines: int | None = None) -> Position:
    """`mines` is the board's total. It can be left out if the text gives it."""
    # A row that kept its own line end must not count as two lines in a message.
    text = "\n".join(row.removesuffix("\n").removesuffix("\r") for row in rows)
    board = position_reading(text, mines=mines).board
    if board.mines is None:
        raise invalid("Give the board's total of mines: the text does not say it.")
    return Position(list(board.rows), board.mines)


def layout_reading(text: str, marks: Mapping[str, Meaning] | None = None) -> Reading:
    """`marks` says what some of the text's marks mean."""
    return _reading(text, Layouts(), marks or {}, lambda code: code, _checked_layout)


def position_reading(
    text: str, marks: Mapping[str, Meaning] | None = None, mines: int | None = None
) -> Reading:
    """A position that no layout fits is read all the same."""
    return _reading(
        text, Positions(), marks or {}, _first_position, lambda board: _with_total(board, mines)
    )


def _reading(
    text: str,
    kind: Layouts | Positions,
    marks: Mapping[str, Meaning],
    from_code: Callable[[ReadBoard], ReadBoard],
    checked: Callable[[ReadBoard], ReadBoard],
) -> Reading:
    reading = Reading(invalid("There is no board here.").refusal)
    try:
        if len(text) > MOST_CHARACTERS:
            raise invalid(f"That is over {MOST_CHARACTERS:,} characters, too long for a board.")
        reading = read_table(text, kind, _told(kind, marks))
        # A link above a board is only its title.
        has_table = isinstance(reading.outcome, ReadBoard) or reading.choices
        may_be_code = not has_table or (isinstance(kind, Layouts) and could_pass_for_rows(text))
        if may_be_code and (code := decode(text)):
            reading = Reading(from_code(code))
        if isinstance(reading.outcome, ReadBoard):
            return replace(reading, outcome=checked(reading.outcome))
        return _with_checked_choices(reading, checked)
    except Refused as refused:
        return Reading(refused.refusal, marks=reading.marks)


def _with_checked_choices(reading: Reading, checked: Callable[[ReadBoard], ReadBoard]) -> Reading:
    """A total of mines that the text gives may leave only one of the choices."""
    left: list[ReadBoard] = []
    faults: list[Refused] = []
    for choice in reading.choices:
        try:
            left.append(checked(choice))
        except Refused as refused:
            faults.append(refused)
    is_counted = all(choice.mines is not None for choice in reading.choices)
    if len(left) == 1 and is_counted and len(reading.choices) < MOST_CHOICES:
        return Reading(left[0], marks=reading.marks)
    if faults and len(left) < 2:
        raise faults[0]
    return replace(reading, choices=tuple(left))


def _told(kind: Layouts | Positions, marks: Mapping[str, Meaning]) -> dict[str, Meaning]:
    told: dict[str, Meaning] = {}
    for mark, means in marks.items():
        if means is Meaning.NUMBER and mark == "0":
            means = Meaning.BLANK
        elif means is Meaning.NUMBER and mark not in NUMBERS:
            raise invalid("Only a digit from 0 to 8 can be a NUMBER.")
        elif means is Meaning.SAFE and isinstance(kind, Positions):
            raise invalid("A cell of a position cannot be just SAFE. Say HIDDEN or BLANK.")
        told[mark] = kind.taken_as.get(means, means)
    return told


def _checked_layout(board: ReadBoard) -> ReadBoard:
    mines = sum(row.count("*") for row in board.rows)
    if mines in (0, board.width * board.height):
        raise invalid(f"This layout has no {'safe cell' if mines else 'mine'}.")
    if board.mines not in (None, mines) and not board.is_total_hearsay:
        raise invalid(f"The text says that there are {board.mines} mines, but it shows {mines}.")
    board = replace(board, mines=mines)
    if board.opening is None:
        return board
    x, y = board.opening
    if not Grid(board.width, board.height).contains(x, y) or board.rows[y][x] == "*":
        raise invalid(
            f"The start, at row {y + 1}, column {x + 1}, is not a safe cell of the board."
        )
    # An opening that clears the board would leave no game.
    return replace(board, opening=None) if _dealt(board).is_cleared else board


def _dealt(layout: ReadBoard) -> Board:
    grid = Grid(layout.width, layout.height)
    # The dot that joins the rows falls in the grid's spare column.
    mines = int(".".join(layout.rows)[::-1].replace("*", "1").replace(".", "0"), 2)
    board = Board(grid, mines.bit_count(), mines)
    return board.open(grid.cell(*layout.opening)) if layout.opening else board


def _first_position(code: ReadBoard) -> ReadBoard:
    layout = _checked_layout(code)
    if layout.opening is None:
        raise invalid("This tells where the mines are, so it is a board to play, not a position.")
    return replace(layout, rows=tuple(live_rows(_dealt(layout))))


def _with_total(board: ReadBoard, mines: int | None) -> ReadBoard:
    if mines is None:
        return replace(board, opening=None)
    if mines < 0:
        raise invalid("The number of mines cannot be negative.")
    # Some programs print their counter, which is the total less the flags.
    counter = mines - sum(row.count("F") for row in board.rows)
    if board.mines not in (None, mines, counter) and not board.is_total_hearsay:
        raise invalid(f"The text says that there are {board.mines} mines, but {mines} were given.")
    return replace(board, mines=mines, opening=None)
