"""Takes a text through every step, and keeps the readings that its own numbers bear out.

The *plain* reading is that of our own notation. It needs no support from the numbers, and gives
way only to a *rival*: a reading that takes some of its cells for labels, or its spaces for cells.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..budget import Budget
from ..dealing import MAX_HEIGHT, MAX_WIDTH
from ..pasted import invalid, read_titled_grid
from ..refusal import Refused
from .cleaning import clean
from .cutting import Table, row_lengths, tables
from .kinds import Layouts, Positions
from .labels import Frame, frames
from .marks import EMPTY
from .meanings import Meanings, Sheet, Try, tries
from .readings import Meaning
from .titles import Stated, bodies, stated_in

# A try is the unit. The largest boards, in any notation, take under half of this.
_BUDGET = 1000
_A_FRAME, _A_SHEET = 15, 5
_MOST_LINES, _LONGEST_LINE = 4 * MAX_HEIGHT, 10 * MAX_WIDTH
# An array may be printed with a line for each cell.
_MOST_PASTED_LINES = (MAX_WIDTH + 4) * MAX_HEIGHT


@dataclass(frozen=True, slots=True)
class Cut:
    """One way to find a table in the text."""

    sheet: Sheet
    stated: Stated
    frame: Frame | None = None

    @property
    def fits(self) -> bool:
        return self.stated.fits(*self.sheet.table.size)


@dataclass(frozen=True, slots=True)
class Candidate:
    cut: Cut
    tried: Try

    @property
    def doubt(self) -> tuple[int, int]:
        return self.tried.doubt, self.cut.sheet.table.doubt


class Search:
    """Finds the readings of one text. What it met on the way explains a refusal."""

    def __init__(self, text: str, kind: Layouts | Positions, told: Meanings) -> None:
        self._text, self._kind, self._told = text, kind, told
        self._budget = Budget(
            _BUDGET, invalid("This could be read in too many ways. Paste the board by itself.")
        )
        self.cuts: list[Cut] = []
        self.row_lengths: list[int] = []
        self.disagreeing: list[Candidate] = []
        self.plain_refusal: Refused | None = None
        self.plain: Candidate | None = None
        self._heeds_titles = True

    def readings(self) -> list[Candidate]:
        """Those that stay possible. Some may give the same board."""
        found = self._readings()
        stated = self.plain.cut.stated if self.plain else None
        if not found and stated and stated.size and not stated.is_bare:
            # A title such as "A corner of my 30x16 game" is passed over, above our own notation.
            self._heeds_titles = False
            return self._readings()
        return found

    def _heeded(self, stated: Stated) -> Stated:
        return stated if self._heeds_titles else Stated(opening=stated.opening)

    def _readings(self) -> list[Candidate]:
        self.plain = plain = self._plain()
        if plain and plain.cut.fits and (plain.cut.stated.size or self._is_bare(plain)):
            return [plain]
        self.cuts = list(self._cuts())
        if plain is None or not plain.cut.fits:
            return self._borne_out(self.cuts, self._told) or self._impossible()
        return self._against(plain)

    @property
    def looks_plain(self) -> bool:
        """Whether the text is in our own notation but for a slip, which that reader can place."""
        lines = [line for line in self._text.splitlines()[:_MOST_LINES] if line.strip()]
        own = {*self._kind.own, *' \t,;"\ufeff'}
        foreign = sum(not set(line) <= own for line in lines[1:])
        is_labelled = any(cut.frame and cut.frame.is_sure for cut in self.cuts)
        is_first_own = not lines or set(lines[0]) <= own
        slips = foreign + (not is_first_own and len(lines) < 3)
        return slips <= 1 and not is_labelled

    def _is_bare(self, plain: Candidate) -> bool:
        """Rows whose numbers agree, with nothing around them, can have no rival."""
        rows = plain.cut.sheet.table.rows
        return not plain.tried.wrong and self._text.strip("\n") == "\n".join(rows)

    def _plain(self) -> Candidate | None:
        kind = self._kind
        try:
            titles, rows = read_titled_grid(self._text, kind.alphabet)
        except Refused as refused:
            self.plain_refusal = refused
            return None
        sheet = Sheet(Table(tuple(rows)), {})
        known = {**kind.own, **self._told}
        meanings = {mark: known[mark] for mark in sheet.spelling}
        if isinstance(kind, Layouts) and kind.doubt(sheet, meanings, {}) is None:
            lacking = "safe cell" if Meaning.MINE in meanings.values() else "mine"
            self.plain_refusal = invalid(f"This layout has no {lacking}. {kind.alphabet.advice}")
            return None
        tried = Try(sheet, meanings, kind.wrong_numbers(sheet, meanings))
        return Candidate(Cut(sheet, self._heeded(stated_in(titles))), tried)

    def _cuts(self) -> Iterator[Cut]:
        if max(self._text.count("\r"), self._text.count("\n")) > _MOST_PASTED_LINES:
            return
        cleaned = clean(self._text)
        if len(cleaned.lines) > _MOST_LINES or max(map(len, cleaned.lines)) > _LONGEST_LINE:
            return
        for body in bodies(cleaned.lines, cleaned.is_listed):
            stated = self._heeded(body.stated)
            # Once labels are sure, there is no call to try them as cells.
            peeled: list[frozenset[str]] = []
            for frame in frames(body.lines):
                if any(frame.sides < sides for sides in peeled):
                    continue
                self._budget.spend(_A_FRAME + sum(map(len, frame.lines)) // 200)
                if frame.is_sure or not frame.sides:
                    self.row_lengths = self.row_lengths or row_lengths(frame)
                for table in tables(frame, stated, cleaned.is_listed):
                    width, height = table.size
                    if width <= MAX_WIDTH and height <= MAX_HEIGHT and frame.width in (None, width):
                        self._budget.spend(_A_SHEET)
                        peeled += [frame.sides] * (frame.is_sure and not frame.corners)
                        table = replace(table, notes=body.notes + frame.notes + table.notes)
                        yield Cut(Sheet(table, cleaned.words), stated, frame)

    def _borne_out(self, cuts: list[Cut], known: Meanings) -> list[Candidate]:
        agreeing: list[Candidate] = []
        for cut in cuts:
            for tried in tries(cut.sheet, self._kind, known, self._budget) if cut.fits else ():
                (self.disagreeing if tried.wrong else agreeing).append(Candidate(cut, tried))
        least = min((each.doubt for each in agreeing), default=None)
        return [each for each in agreeing if each.doubt == least]

    def _impossible(self) -> list[Candidate]:
        """A position is read even if it cannot be, so that the solver can say where."""
        if isinstance(self._kind, Layouts) or not self.disagreeing:
            return []

        def faults(each: Candidate) -> tuple[int, tuple[int, int]]:
            return each.tried.wrong.bit_count(), each.doubt

        return [min(self.disagreeing, key=faults)]

    def _against(self, plain: Candidate) -> list[Candidate]:
        rows, agrees = plain.cut.sheet.table.rows, not plain.tried.wrong
        is_padded = _has_row_of_spaces(self._text)
        cuts = [cut for cut in self.cuts if _is_rival(cut, rows, agrees, is_padded)]
        # Marks keep their own meanings, but for a 0, which among no other digits is just safe.
        own = {mark: means for mark, means in self._kind.own.items() if mark != "0"}
        foreign = [cut for cut in cuts if EMPTY in cut.sheet.names or _took_its_size(cut, rows)]
        rivals = self._borne_out(foreign, self._told)
        rivals += self._borne_out(
            [cut for cut in cuts if cut not in foreign], {**own, **self._told}
        )
        if isinstance(self._kind, Positions):
            # An impossible position is refused later, so it is the safe reading to fall back on.
            return [each for each in rivals if _is_sure(each) and _shows_numbers(each)] or [plain]
        if rivals and all(map(_is_sure, rivals)):
            return rivals
        if agrees and not rivals:
            return [plain]
        # No reading agrees with its numbers, so they cannot rule out one that looks right.
        likely = [each for each in self.disagreeing if _looks_right(each.cut, rows)]
        return [plain, *(rivals or likely[:1])]


def _has_row_of_spaces(text: str) -> bool:
    """Spaces that run just as far as every other line were printed as cells."""
    lines = [line for line in text.splitlines() if line]
    return len(set(map(len, lines))) == 1 and any(not line.strip(" ") for line in lines)


def _is_rival(cut: Cut, plain_rows: tuple[str, ...], plain_agrees: bool, is_padded: bool) -> bool:
    table = cut.sheet.table
    if table.rows == plain_rows:
        return False
    if cut.frame and cut.frame.sides and not cut.frame.corners:
        return True
    if EMPTY not in cut.sheet.names:
        return len(plain_rows) == 1 or not plain_agrees
    # Space around the plain rows is not enough: that is how people indent a board.
    inside = [row.strip() for row in "\n".join(table.rows).strip().split("\n")]
    indents = {len(row) - len(row.lstrip()) for row in table.rows if row.strip()}
    return tuple(inside) != plain_rows or len(indents) > 1 or is_padded


def _looks_right(rival: Cut, plain_rows: tuple[str, ...]) -> bool:
    has_labels = rival.frame is not None and bool(rival.frame.sides)
    has_gaps = any(EMPTY in row.strip() for row in rival.sheet.table.rows)
    return has_labels or has_gaps or _took_its_size(rival, plain_rows)


def _took_its_size(rival: Cut, plain_rows: tuple[str, ...]) -> bool:
    """Whether the plain reading has a line such as 9x9 for a row of mines and digits."""
    return rival.stated.size is not None and "x" in plain_rows[0]


def _is_sure(rival: Candidate) -> bool:
    frame = rival.cut.frame
    return frame is None or frame.is_sure or not frame.sides


def _shows_numbers(rival: Candidate) -> bool:
    return bool({Meaning.NUMBER, Meaning.BLANK} & set(rival.tried.meanings.values()))
