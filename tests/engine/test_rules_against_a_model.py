"""Random games, played on the engine and on a naive model of the rules."""

from random import Random

import pytest

from surefoot.engine.clicks import Action
from surefoot.engine.replay import board_after, changes
from tests.engine.tables import table_on
from tests.support.logic import neighbours


class Model:
    def __init__(self, width, height, mines):
        self.rows = [[(x, y) for x in range(width)] for y in range(height)]
        self.cells = {cell for row in self.rows for cell in row}
        self.mines, self.opened, self.flags = set(mines), set(), set()
        self.moves = 0

    def apply(self, action, cell):
        before = len(self.opened), len(self.flags)
        if cell in self.opened:
            satisfied = len(neighbours(*cell) & self.flags) == self.number(cell)
            if satisfied and action in (Action.OPEN, Action.CHORD):
                self.dig(neighbours(*cell))
        elif action is Action.OPEN:
            self.dig({cell})
        elif action is Action.FLAG or (action is Action.TOGGLE_FLAG and cell not in self.flags):
            self.flags.add(cell)
        elif action is not Action.CHORD:
            self.flags.discard(cell)
        self.moves += before != (len(self.opened), len(self.flags))

    def dig(self, cells):
        for cell in cells & self.cells - self.flags - self.opened:
            self.opened.add(cell)
            if cell not in self.mines and self.number(cell) == 0:
                self.dig(neighbours(*cell))

    def number(self, cell):
        return len(neighbours(*cell) & self.mines)

    @property
    def status(self):
        if self.opened & self.mines:
            return "LOST"
        if self.opened | self.mines == self.cells:
            return "WON"
        return "PLAYING" if self.opened else "READY"

    def picture(self, status):
        return ["".join(self.character(cell, status) for cell in row) for row in self.rows]

    def character(self, cell, status):
        if cell in self.opened:
            return "X" if cell in self.mines else str(self.number(cell))
        if cell in self.flags:
            return "W" if status == "LOST" and cell not in self.mines else "F"
        return {"LOST": "*", "WON": "F"}.get(status, ".") if cell in self.mines else "."


@pytest.mark.parametrize("seed", range(4))
def test_every_move_does_what_the_model_does_and_can_be_replayed(seed):
    rng, endings = Random(seed), set()
    for _ in range(100):
        width, height = rng.randint(1, 8), rng.randint(2, 8)
        cells = [(x, y) for x in range(width) for y in range(height)]
        model = Model(width, height, rng.sample(cells, rng.randint(1, 1 + len(cells) // 4)))
        layout = ["".join(".*"[cell in model.mines] for cell in row) for row in model.rows]
        table, pictures = table_on("\n".join(layout)), []
        while table.game.is_live and len(pictures) < 80:
            action, cell = rng.choice([*Action, Action.OPEN]), rng.choice(cells)
            if action is Action.OPEN and cell in model.mines and rng.random() < 0.9:
                action = Action.FLAG
            table.move(action, *cell)
            model.apply(action, cell)
            assert (table.game.status, table.game.moves) == (model.status, model.moves)
            assert table.game.rows == model.picture(model.status)
            pictures.append(model.picture("PLAYING"))
        endings.add(model.status)

        assert board_after(table.dealt, table.clicks) == table.game.board
        replayed = [["."] * width for _ in range(height)]
        for changed, picture in zip(changes(table.dealt, table.clicks), pictures, strict=True):
            for x, y, character in changed:
                assert replayed[y][x] != character
                replayed[y][x] = character
            assert ["".join(row) for row in replayed] == picture
    assert endings >= {"WON", "LOST"}
