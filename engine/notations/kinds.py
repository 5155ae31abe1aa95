"""What the marks of a layout, and of a position, may mean."""

from collections.abc import Mapping
from typing import ClassVar

from ..grid import Cells
from ..pasted import Alphabet
from .cleaning import UNREADABLE
from .marks import COVERED, EMPTY, FLAGS, MINES, NUMBERS, PLAIN, TILES
from .meanings import Meanings, Sheet, names_of
from .readings import Meaning

MINE, SAFE, HIDDEN, FLAG, BLANK, NUMBER = Meaning

_DIGITS = {"0": BLANK} | dict.fromkeys(NUMBERS, NUMBER)
_CODES = frozenset({"9", "-1", "-2", "-3", "-9"})


def _alphabet(own: Meanings, advice: str) -> Alphabet:
    return Alphabet({mark: mark for mark in own}, advice)


class Layouts:
    # Our own notation, in which a digit's value does not matter.
    own: ClassVar[Meanings] = (
        dict.fromkeys("*xXmM", MINE) | dict.fromkeys(".oO9", SAFE) | dict(_DIGITS)
    )
    alphabet = _alphabet(
        own, 'Use "*", "x" or "m" for a mine, and ".", "o" or a digit for a safe cell.'
    )
    taken_as: ClassVar[Mapping[Meaning, Meaning]] = {FLAG: MINE, HIDDEN: SAFE}

    def draw(self, mark: str, means: Meaning) -> str:
        return "*" if means is MINE else "."

    def options(self, sheet: Sheet, mark: str) -> tuple[Meaning, ...]:
        name = sheet.name(mark)
        if sheet.names == {"0", "1"}:
            # On one line they are more likely a whole board, whose width is not told.
            return ((MINE,) if name == "1" else (SAFE,)) if sheet.grid.height > 1 else ()
        if name == UNREADABLE:
            return ()
        if name in MINES | FLAGS:
            return (MINE,)
        if sheet.names & NUMBERS:
            if name in _DIGITS:
                return (_DIGITS[name],)
            if name in PLAIN:
                return BLANK, SAFE
            return (BLANK,) if name in COVERED or name == EMPTY else (MINE, BLANK)
        if name == EMPTY:
            return (SAFE,) if sheet.table.is_ruled else ()
        return (SAFE,) if name in PLAIN | COVERED or name == "0" else (MINE, SAFE)

    def doubt(self, sheet: Sheet, meanings: Meanings, guessed: Meanings) -> int | None:
        if not 0 < sheet.having(meanings, MINE) < sheet.grid.everywhere:
            return None
        mines, safe = names_of(sheet, guessed, MINE), names_of(sheet, guessed, SAFE, BLANK)
        unusual = mines - MINES - FLAGS
        if (unusual and len(mines) > 1) or (len(safe) > 1 and not safe <= set("0b.e")):
            return None
        if NUMBER in meanings.values() and (unusual or mines & FLAGS):
            # It may be a position, whose hidden cells tell nothing: the numbers must vouch for all.
            shown = sheet.having(meanings, NUMBER)
            guesses = sum(
                sheet.cells[mark] for mark in guessed if sheet.name(mark) in unusual & TILES
            )
            if SAFE in guessed.values() or guesses & ~sheet.grid.around(shown):
                return None
        told = {mark: means for mark, means in meanings.items() if mark not in guessed}
        return int(bool(unusual) and MINE in told.values())

    def wrong_numbers(self, sheet: Sheet, meanings: Meanings) -> Cells:
        at_least = sheet.beside_at_least(sheet.having(meanings, MINE))
        return sum(cells & ~(at_least[n] ^ at_least[n + 1]) for n, cells in sheet.numbers(meanings))


class Positions:
    own: ClassVar[Meanings] = {".": HIDDEN, "F": FLAG, "f": FLAG} | dict(_DIGITS)
    alphabet = _alphabet(
        own, 'Use "." for a hidden cell, "F" for a flag, and 0 to 8 for an open cell.'
    )
    taken_as: ClassVar[Mapping[Meaning, Meaning]] = {MINE: FLAG}

    def draw(self, mark: str, means: Meaning) -> str:
        return {HIDDEN: ".", FLAG: "F", BLANK: "0"}.get(means, mark)

    def options(self, sheet: Sheet, mark: str) -> tuple[Meaning, ...]:
        name = sheet.name(mark)
        if name in _DIGITS:
            return (_DIGITS[name],)
        if name in _CODES:
            # Among other marks, a 9 is a slip of the hand.
            return (HIDDEN, FLAG) if name != "9" or "." not in sheet.names else ()
        if name in FLAGS:
            return (FLAG,)
        if name in MINES:
            return (HIDDEN, FLAG) if name in "*x" else (FLAG,)
        if name in COVERED or name == "#":
            return (HIDDEN,)
        if name == EMPTY:
            return (BLANK, HIDDEN) if sheet.table.is_ruled else (BLANK,)
        is_known = name in PLAIN | TILES
        return (HIDDEN, BLANK) if is_known or (sheet.names & NUMBERS and name != UNREADABLE) else ()

    def doubt(self, sheet: Sheet, meanings: Meanings, guessed: Meanings) -> int | None:
        hidden, flags = names_of(sheet, guessed, HIDDEN), names_of(sheet, guessed, FLAG)
        blanks = names_of(sheet, guessed, BLANK)
        # A question mark can be a player's note, among cells that are hidden in another way.
        if len(hidden - {"?"}) > 1 or len(blanks) > 1 or (len(flags) > 1 and flags & set("x")):
            return None
        # A blank opens its neighbours. Only a 0 is believed when it has not.
        guesses = sheet.having(guessed, BLANK) & ~sheet.cells.get("0", 0)
        if guesses & sheet.grid.around(sheet.having(meanings, HIDDEN, FLAG)):
            return None
        at_least = sheet.beside_at_least(sheet.having(meanings, FLAG))
        overflagged = any(cells & at_least[n + 1] for n, cells in sheet.numbers(meanings))
        return 2 * overflagged + (len(names_of(sheet, meanings, HIDDEN)) != 1)

    def wrong_numbers(self, sheet: Sheet, meanings: Meanings) -> Cells:
        at_least = sheet.beside_at_least(sheet.having(meanings, HIDDEN, FLAG))
        return sum(cells & ~at_least[n] for n, cells in sheet.numbers(meanings))
