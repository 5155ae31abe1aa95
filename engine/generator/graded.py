"""Draws layouts until one is of the grade asked for. Randomness is secure unless `rng` is given."""

from contextlib import suppress
from itertools import islice
from random import Random, SystemRandom

from ..board import Board
from ..budget import Budget
from ..dealing import no_guess_board
from ..kinds import Grade, Size
from ..refusal import BoardRefused, RefusalCode, Refused
from .grading import can_be_explained, is_fiendish, is_gentle, is_tough
from .judge import has_coin_toss
from .scatter import scatter
from .search import room_for_mines

_IS_OF_GRADE = {Grade.GENTLE: is_gentle, Grade.TOUGH: is_tough, Grade.FIENDISH: is_fiendish}
_DRAWS_A_ROUND = 200
# The rarest board, a fiendish Beginner one, takes about twenty rounds.
_MOST_ROUNDS = 1000
_UNITS_A_LAYOUT = 500_000


def graded_board(size: Size, grade: Grade, rng: Random | None = None) -> Board:
    """A board of that grade, with an opening cleared."""
    for _ in range(_MOST_ROUNDS):
        if board := search_one_round(size, grade, rng):
            return board
    message = f"No {grade.lower()} board was found in time. Try again."
    raise BoardRefused(RefusalCode.TOO_HARD, message)


def search_one_round(size: Size, grade: Grade, rng: Random | None = None) -> Board | None:
    """A short part of the search, from one start, for a caller who has other work to let in."""
    rng, grid = rng or SystemRandom(), size.grid
    if grade is Grade.STANDARD:
        return no_guess_board(grid, size.mines, rng)

    start = rng.randrange(grid.width), rng.randrange(grid.height)
    first, is_of_grade = grid.cell(*start), _IS_OF_GRADE[grade]
    for mines in islice(scatter(room_for_mines(grid, start), size.mines, rng), _DRAWS_A_ROUND):
        if has_coin_toss(grid, mines):
            continue
        budget = layout_budget()
        # A layout that is too tangled for the solver is no board to deal.
        with suppress(Refused):
            if is_of_grade(grid, mines, first, budget):
                board = Board(grid, size.mines, mines).open(first)
                if not board.is_cleared and can_be_explained(board, budget):
                    return board
    return None


def layout_budget() -> Budget:
    """Enough to grade one layout."""
    return Budget(_UNITS_A_LAYOUT, Refused(RefusalCode.TOO_HARD, "This layout is too tangled."))
