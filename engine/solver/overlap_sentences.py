"""The sentences for numbers that share cells. Only one is given a place: the rest are lit."""

from ..words import joined
from .arguments import Overlap
from .phrases import (
    are_mines,
    is_are,
    is_reduced,
    mines_needed,
    neighbour,
    number,
    some,
    the_clue,
)
from .puzzle import Clue, Known


def pair_sentence(reading: Overlap, known: Known) -> str:
    centre, (other,), found = reading.centre, reading.others, reading.found
    lit = "the other" if centre.number == other.number else "the lit"
    if reading.fills:
        return joined(
            the_clue(other),
            f" needs {mines_needed((other,), known)}, which can only be in the"
            f" cells it shares with {lit} {centre.number}; that {centre.number} is then satisfied,"
            f" so its {_rest_is_safe((centre,), found, known)}",
        )

    limit, partner = other.need(known), f"{lit} {other.number}"
    needs = joined(the_clue(centre), f" needs {mines_needed((centre,), known)}")
    outcome = f"so its {_rest_are_mines((centre,), found, known)}"
    reduced = is_reduced((other,), known)
    if not found.safe:
        why = f" which needs just {number(limit)} more," if reduced else ""
        return joined(
            needs,
            f" but can get only {number(limit)} from the cells it shares with {partner},"
            f"{why} {outcome}",
        )
    share = f"{partner}'s last {number(limit)}" if reduced else f"{number(limit)} with {partner}"
    return joined(
        needs,
        f" but can share only {share}, {outcome}; {_shared_satisfy(limit)}"
        f" that {other.number}, whose {_rest_is_safe((other,), found, known)}",
    )


def star_sentence(reading: Overlap, known: Known) -> str:
    centre, others, found = reading.centre, reading.others, reading.found
    if not reading.fills:
        limit = sum(other.need(known) for other in others)
        text = joined(
            the_clue(centre),
            f" needs {mines_needed((centre,), known)} but the other lit numbers"
            f" let it share only {number(limit)},"
            f" so its {_rest_are_mines((centre,), found, known)}",
        )
        if not found.safe:
            return text
        rest_is_safe = _rest_is_safe(others, found, known)
        return joined(text, f"; {_shared_satisfy(limit)} those numbers, whose {rest_is_safe}")

    rest_is_safe = _rest_is_safe((centre,), found, known)
    if not found.mines:
        return joined(
            the_clue(centre),
            f" touches every undecided neighbour of the other lit numbers, which"
            f" need {mines_needed(others, known)} between them; that satisfies the"
            f" {centre.number}, whose {rest_is_safe}",
        )
    limit = centre.need(known)
    return joined(
        the_clue(centre),
        f" can share only {number(limit)} of the"
        f" {number(limit + found.mines.bit_count())} mines the other lit numbers need,"
        f" so their {_rest_are_mines(others, found, known)}; {_shared_satisfy(limit)} the"
        f" {centre.number}, whose {rest_is_safe}",
    )


def _shared_satisfy(count: int) -> str:
    return "the shared mine satisfies" if count == 1 else "the shared mines satisfy"


def _rest_are_mines(clues: tuple[Clue, ...], found: Known, known: Known) -> str:
    count = found.mines.bit_count()
    return f"other {some(count, neighbour(clues, known))} {are_mines(count)}"


def _rest_is_safe(clues: tuple[Clue, ...], found: Known, known: Known) -> str:
    count = found.safe.bit_count()
    return f"other {neighbour(clues, known)}{'' if count == 1 else 's'} {is_are(count)} safe"
