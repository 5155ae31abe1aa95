"""Seeded games, lost in the ways that people lose them."""

from random import Random

from surefoot.engine.clicks import Action
from surefoot.engine.kinds import Mode, Size, Status
from tests.engine.tables import Table, new_table
from tests.support.logic import mine_cells, safe_cells


def lost_game(size: Size, mode: Mode, rng: Random) -> Table:
    """Plays soundly for a while, or until simple logic runs out, and then blunders."""
    while True:
        table = new_table(size, mode, rng)
        if table.game.status is Status.READY:
            table.move(Action.OPEN, *table.choose(size.grid.everywhere))
        if mode is Mode.CLASSIC and rng.random() < 0.7:
            while _open_safe_cells(table) or (rng.random() < 0.6 and _guess_well(table)):
                pass
        else:
            for _ in range(rng.randrange(size.grid.width // 2)):
                _open_safe_cells(table)
        if table.game.is_live:
            _blunder(table)
            return table


def _open_safe_cells(table: Table) -> bool:
    grid = table.game.board.grid
    safe = safe_cells(table.game.rows, table.game.board.mine_count) if table.game.is_live else ()
    for cell in sorted(safe):
        if not grid.cell(*cell) & table.game.board.opened:
            table.move(Action.OPEN, *cell)
    return bool(safe)


def _guess_well(table: Table) -> bool:
    board = table.game.board
    if table.game.is_live:
        table.move(Action.OPEN, *table.choose(board.grid.everywhere & ~board.opened & ~board.mines))
    return table.game.is_live


def _blunder(table: Table) -> None:
    board, rng = table.game.board, table.rng
    grid, roll = board.grid, rng.random()
    frontier = grid.around(board.opened) & ~board.opened
    if roll < 0.2 and _chord_on_a_wrong_flag(table, frontier):
        return
    plain = grid.cells(mine_cells(table.game.rows, board.mine_count)) if roll < 0.7 else 0
    mines = board.mines & ~plain
    table.move(Action.OPEN, *table.choose(mines & frontier or mines or board.mines))


def _chord_on_a_wrong_flag(table: Table, frontier: int) -> bool:
    board = table.game.board
    grid, safe = board.grid, frontier & ~board.mines
    numbers = board.opened & grid.around(safe) & grid.around(board.mines)
    if not numbers:
        return False
    number = table.choose(numbers)
    near = grid.around(grid.cell(*number))
    missed = grid.cell(*table.choose(near & board.mines))
    for cell in (table.choose(near & safe), *grid.points(near & board.mines & ~missed)):
        table.move(Action.FLAG, *cell)
    table.move(Action.CHORD, *number)
    return True
