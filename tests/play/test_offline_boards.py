"""The boards that a page keeps for play with no network."""

import random

from surefoot.auth.throttling import Limit, Limits
from surefoot.engine.kinds import Size
from surefoot.engine.reading import read_layout
from surefoot.engine.rows import live_rows, solution_rows
from surefoot.play.starting.offline_boards import MOST_BOARDS
from tests.support import matches
from tests.support.client import error_code
from tests.support.logic import safe_cells

BOARD = "solution opening { x y }"


async def test_anyone_gets_boards_of_each_size_that_logic_clears_from_their_opening(site):
    for size in Size:
        [sent] = await site.stranger().query("offlineBoards", BOARD, size=size, count=1)
        board = read_layout("\n".join(sent["solution"]))
        assert (board.grid, board.mine_count) == (size.grid, size.mines)
        assert solution_rows(board) == sent["solution"]

        board = board.open(board.grid.cell(**sent["opening"]))
        assert not board.is_cleared
        while safe := safe_cells(live_rows(board), size.mines):
            for cell in safe:
                board = board.open(board.grid.cell(*cell) & ~board.opened)
        assert board.is_cleared


async def test_they_are_fresh_and_unstored_so_none_is_a_dailys_or_a_matchs(site, monkeypatch):
    ada = await site.member("Ada")

    async def stock():
        boards = await ada.query("offlineBoards", BOARD, size="EXPERT", count=3)
        return [tuple(board["solution"]) for board in boards]

    seen = await stock()
    for table in "games", "daily_boards", "matches":
        assert not await site.sql(f"SELECT FROM {table}")
    daily = await ada.give_up(await ada.deal("EXPERT", "DAILY"))
    match = await matches.deal(ada, await matches.create(ada, size="EXPERT"))
    seen += [tuple(daily["solution"]), tuple(solution_rows((await site.stored(match)).game.board))]
    seen += await stock()
    assert len(set(seen)) == len(seen) == 8

    # With the system's randomness pinned they repeat, so they draw on nothing else.
    pinned = []
    for _ in range(2):
        source = random.Random(1)
        for method in "getrandbits", "randbytes":
            monkeypatch.setattr(random.SystemRandom, method, getattr(source, method))
        pinned.append(await stock())
    assert pinned[0] == pinned[1]


async def test_the_count_is_bounded_and_each_board_of_each_alias_is_paid_for(site, monkeypatch):
    monkeypatch.setattr(Limits, "OFFLINE_BOARDS", Limit("boards", burst=20, every_ms=1000))

    async def ask(*counts):
        field = "a{}: offlineBoards(size: BEGINNER, count: {}) {{ solution }}"
        fields = " ".join(field.format(*each) for each in enumerate(counts))
        return await (await site.guest()).answer(f"{{ {fields} }}")

    assert error_code(await ask(0)) == error_code(await ask(MOST_BOARDS + 1)) == "INVALID_INPUT"
    assert error_code(await ask(*[1] * 10)) == "LIMIT_EXCEEDED"
    assert list(map(len, (await ask(12, 8))["data"].values())) == [12, 8]
    assert error_code(await ask(1)) == "RATE_LIMITED"
