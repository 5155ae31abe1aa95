"""What a player sees."""

from dataclasses import dataclass

from ..board import Board
from ..grid import Cells, Grid
from ..rows import live_rows


@dataclass(frozen=True, slots=True)
class Position:
    # As in a live game: . hidden, F flag, 0-8 open. A cut picture has - for an open cell
    # whose number is left out.
    rows: list[str]
    mine_count: int

    @classmethod
    def of(cls, board: Board) -> "Position":
        return cls(live_rows(board), board.mine_count)

    @property
    def grid(self) -> Grid:
        return Grid(len(self.rows[0]), len(self.rows))

    def showing(self, characters: str) -> Cells:
        # The space that joins the rows falls in the grid's spare column.
        text = " ".join(self.rows)
        return int("".join("1" if shown in characters else "0" for shown in reversed(text)), 2)
