"""One small board, dealt for every size and grade, so that a test can choose how a game goes.

0 1 * . .
0 2 . . *
0 1 * . .
"""

from surefoot.engine.reading import read_layout
from surefoot.play.starting import requests
from surefoot.play.starting.stock import Stock

_LAYOUT = read_layout("..*..\n....*\n..*..")
BOARD = _LAYOUT.open(_LAYOUT.grid.cell(0, 0))

_CLEAN = [(2, 1), (3, 0), (3, 1), (3, 2), (4, 0), (4, 2)]
_CELLS_OPENED = {
    "clean": _CLEAN,
    "lucky": [(3, 1), *(cell for cell in _CLEAN if cell != (3, 1))],
    "known mine": [(2, 0)],
    "needless guess": [(4, 1)],
}


def deal_it_always(monkeypatch):
    async def take(*_):
        return BOARD

    monkeypatch.setattr(requests, "_new_board", lambda _size: BOARD)
    monkeypatch.setattr(Stock, "take", take)


async def play(site, player, how, seconds=0, size="BEGINNER", **arguments):
    """Deals a game and ends it: as in `_CELLS_OPENED`, or "hinted" or "gave up"."""
    game = await player.deal(size, **arguments)
    if seconds:
        await site.advance(seconds)
    if how == "gave up":
        return await player.give_up(game)
    if how == "hinted":
        await player.mutate("hint", game=game["id"])
    for cell in _CELLS_OPENED["clean" if how == "hinted" else how]:
        game = await player.open(game, *cell)
    return game
