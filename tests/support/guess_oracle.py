"""Finds a game's guesses by plain search, sharing no rules and no solver with the engine."""

from tests.support.logic import Point, neighbours
from tests.support.proof_checker import View


def true_guesses(recording) -> tuple[int, ...]:
    """The clicks, from 1, that opened a cell which the position did not prove safe."""
    dealt, guesses = recording.dealt, []
    game = _Game(dealt)
    for number, click in enumerate(recording.clicks, 1):
        dug = game.dug_by(click.kind, (click.x, click.y))
        if game.numbers and not all(map(game.proves_safe, dug)):
            guesses.append(number)
        game.open(dug - game.mines)
    return tuple(guesses)


class _Game:
    def __init__(self, dealt) -> None:
        grid = dealt.grid
        self._width, self._height = grid.width, grid.height
        self.mines, self._flags = set(grid.points(dealt.mines)), set(grid.points(dealt.flagged))
        self._hidden = set(grid.points(grid.everywhere & ~dealt.opened))
        self.numbers = {cell: self._count(cell) for cell in grid.points(dealt.opened)}
        # Hidden cells that single numbers have decided, and whether each is a mine.
        self._facts: dict[Point, bool] = {}
        # The numbers that may still touch an undecided cell.
        self._clues = set(self.numbers)

    def dug_by(self, kind: str, cell: Point) -> set[Point]:
        if kind == "FLAG":
            self._flags |= {cell} & self._hidden
        elif kind == "UNFLAG":
            self._flags.discard(cell)
        elif cell in self._hidden:
            return {cell} - self._flags if kind == "OPEN" else set()
        elif len(neighbours(*cell) & self._flags) == self.numbers[cell]:
            return (self._hidden & neighbours(*cell)) - self._flags
        return set()

    def open(self, cells: set[Point]) -> None:
        while cells:
            cell = cells.pop()
            self._hidden.remove(cell)
            self._facts.pop(cell, None)
            self._clues.add(cell)
            self.numbers[cell] = self._count(cell)
            if not self.numbers[cell]:
                cells |= (self._hidden & neighbours(*cell)) - self._flags

    def proves_safe(self, cell: Point) -> bool:
        if cell not in self._facts:
            self._read_single_numbers()
        if cell in self._facts:
            return not self._facts[cell]
        view, (x, y) = View(self._rows(), len(self.mines)), cell
        # The numbers nearby mostly do, and are far quicker to search.
        nearby = [clue for clue in self._clues if max(abs(clue[0] - x), abs(clue[1] - y)) <= 3]
        return any(
            view.follows({cell: False}, clues, self._facts, with_count)
            for clues, with_count in ((nearby, False), (self._clues, True))
        )

    def _read_single_numbers(self) -> None:
        waiting = set(self._clues)
        while waiting:
            clue = waiting.pop()
            near = self._hidden & neighbours(*clue)
            undecided = {cell for cell in near if cell not in self._facts}
            need = self.numbers[clue] - sum(self._facts.get(cell, False) for cell in near)
            if need in (0, len(undecided)):
                self._clues.remove(clue)
                for cell in undecided:
                    self._facts[cell] = need > 0
                    waiting |= self._clues & neighbours(*cell)

    def _count(self, cell: Point) -> int:
        return len(neighbours(*cell) & self.mines)

    def _rows(self) -> list[str]:
        columns, rows = range(self._width), range(self._height)
        return ["".join(str(self.numbers.get((x, y), ".")) for x in columns) for y in rows]
