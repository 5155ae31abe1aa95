"""The rules of a move, cell by cell. It shares no code with the engine."""

from tests.support.logic import Point, neighbours


def points(bits: bytes, width: int) -> set[Point]:
    """Reads a stored set of cells."""
    digits = reversed(f"{int.from_bytes(bits, 'little'):b}")
    return {(i % (width + 1), i // (width + 1)) for i, digit in enumerate(digits) if digit == "1"}


class Replay:
    def __init__(self, width: int, height: int, mines: set[Point], opened: set[Point]) -> None:
        self.opened: set[Point] = set()
        self.flagged: set[Point] = set()
        self.exploded: set[Point] = set()
        self._mines = mines
        self._everywhere = {(x, y) for x in range(width) for y in range(height)}
        self._shown = [["."] * width for _ in range(height)]
        for cell in opened:
            self._show(cell)

    @property
    def rows(self) -> list[str]:
        return ["".join(row) for row in self._shown]

    @property
    def ending(self) -> str | None:
        if self.exploded:
            return "LOST"
        return "WON" if len(self.opened) + len(self._mines) == len(self._everywhere) else None

    def click(self, action: str, cell: Point) -> bool:
        """Whether it changed the board."""
        before = self._tally()
        if "FLAG" in action:
            on = cell not in self.flagged if action == "TOGGLE_FLAG" else action == "FLAG"
            self._flag(cell, on)
        elif cell in self.opened:
            near = neighbours(*cell) & self._everywhere
            if len(near & self.flagged) == len(near & self._mines):
                self._dig(list(near))
        elif action == "OPEN":
            self._dig([cell])
        return self._tally() != before

    def _flag(self, cell: Point, on: bool) -> None:
        if cell not in self.opened:
            (self.flagged.add if on else self.flagged.discard)(cell)
            self._shown[cell[1]][cell[0]] = "F" if on else "."

    def _dig(self, pending: list[Point]) -> None:
        while pending:
            cell = pending.pop()
            if cell in self.opened or cell in self.flagged:
                continue
            if cell in self._mines:
                self.exploded.add(cell)
            elif self._show(cell) == 0:
                pending += neighbours(*cell) & self._everywhere

    def _show(self, cell: Point) -> int:
        number = len(neighbours(*cell) & self._mines)
        self.opened.add(cell)
        self._shown[cell[1]][cell[0]] = str(number)
        return number

    def _tally(self) -> tuple[int, int, int]:
        return len(self.opened), len(self.flagged), len(self.exploded)
