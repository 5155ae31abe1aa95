"""Writes down a proof's ideas: sentences whose phrases point at the board."""

import re
from itertools import chain

from ..grid import Cells, Grid
from ..techniques import Technique
from .phrases import is_are
from .proof import Idea, Phrase, Role
from .puzzle import Clue, Known

# No idea names more numbers than a 1-2-2-1 has.
_LABELS = "ABCD"
_SLOT = re.compile(r"\$([a-z]+)")


class Script:
    def __init__(self, grid: Grid) -> None:
        self.ideas: list[Idea] = []
        # These three go into each idea as it is said.
        self.inference = 0
        self.technique = Technique.ONE_NUMBER
        self.depth = 0
        self.grid = grid
        # The number that was named longest ago comes first.
        self._labels: dict[Clue, str] = {}

    def begin(self, technique: Technique) -> None:
        self.inference = self.ideas[-1].inference + 1 if self.ideas else 0
        self.technique = technique

    def say(self, sentence: str, **phrases: Phrase | tuple[Phrase, ...]) -> None:
        """Each `$name` in the sentence stands for the phrase, or the phrases, of that name."""
        pieces = enumerate(_SLOT.split(sentence))
        filled = (phrases[text] if n % 2 else Phrase(text) for n, text in pieces if text)
        parts = tuple(chain(*(each if isinstance(each, tuple) else (each,) for each in filled)))
        self.ideas.append(Idea(parts, self.inference, self.technique, self.depth))

    def mark(self, text: str, role: Role, cells: Cells = 0) -> Phrase:
        return Phrase(text, role, cells=tuple(self.grid.points(cells)))

    def number(self, clue: Clue, role: Role = Role.NUMBER) -> Phrase:
        """A number keeps its label until four others have been named since."""
        labels = self._labels
        spare = (label for label in _LABELS if label not in labels.values())
        labels[clue] = labels.pop(clue, None) or next(spare, None) or labels.pop(next(iter(labels)))
        return Phrase(str(clue.number), role, labels[clue], (clue.point,))

    def stripes(self, cells: Cells) -> Phrase:
        return self.mark(f"striped {_cells(cells)}", Role.STRIPED, cells)

    def dots(self, cells: Cells) -> Phrase:
        return self.mark(f"dotted {_cells(cells)}", Role.DOTTED, cells)

    def verdict(self, found: Known) -> Phrase:
        """For cells that are all safe or all mines: "safe", "a mine" or "mines"."""
        if found.safe:
            return self.mark("safe", Role.SUPPOSED_SAFE if self.depth else Role.SAFE, found.safe)
        text = "a mine" if found.mines.bit_count() == 1 else "mines"
        return self.mark(text, Role.SUPPOSED_MINE if self.depth else Role.MINE, found.mines)

    def be(self, count: int) -> str:
        return "would be" if self.depth else is_are(count)


def _cells(cells: Cells) -> str:
    return "cell" if cells.bit_count() == 1 else "cells"
