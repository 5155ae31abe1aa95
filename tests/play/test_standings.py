"""The order of those who share a board."""

from dataclasses import replace
from itertools import permutations
from uuid import uuid4

from surefoot.engine.board import Board
from surefoot.engine.game import Game
from surefoot.engine.grid import Grid
from surefoot.engine.kinds import Mode, Status
from surefoot.play.together.standings import Entrant, in_order
from surefoot.store.stored_game import StoredGame
from tests.support.following import counting
from tests.support.groups import form_group, read_group

GRID = Grid(5, 2)
# The mines fill the lower row, and four cells of the upper are left to open.
DEALT = Board(GRID, 5, mines=GRID.cells((x, 1) for x in range(5)), opened=GRID.cell(0, 0))


def entrant(name, status=None, opened=4, ms=1000, moves=4, started_at=0, may_rank=True):
    stored = None
    if status:
        board = replace(DEALT, opened=GRID.cells((x, 0) for x in range(1 + opened)))
        ended_at = None if status is Status.PLAYING else started_at + ms
        game = Game(board, None, Mode.MATCH, True, status, started_at, started_at, ended_at, moves)
        stored = StoredGame(uuid4(), uuid4(), game, DEALT, 0, 0, 0, 0)
    return Entrant(uuid4(), uuid4(), name, False, stored, may_rank)


def table(*entrants):
    """The names and ranks, which must not depend on the order in which they are given."""
    [found] = {
        tuple((each.entrant.name, each.rank) for each in in_order(order))
        for order in permutations(entrants)
    }
    return list(found)


def test_winners_go_by_time_and_then_moves():
    assert table(
        entrant("Slow", Status.WON, ms=1001, moves=1),
        entrant("Wasteful", Status.WON, moves=4),
        entrant("Late", Status.WON, moves=3, started_at=5000),
    ) == [("Late", 1), ("Wasteful", 2), ("Slow", 3)]


def test_an_exact_tie_shares_a_rank_with_the_earlier_win_first():
    assert table(
        entrant("Ada", Status.WON, started_at=10_000),
        entrant("Bob", Status.WON, started_at=9),
        entrant("Cy", Status.WON, ms=2000),
    ) == [("Bob", 1), ("Ada", 1), ("Cy", 3)]


def test_the_others_go_by_progress_and_then_name_with_the_undealt_last():
    assert table(
        entrant("Ada"),
        entrant("Bob", Status.GAVE_UP, opened=0),
        entrant("Di", Status.LOST, opened=2),
        entrant("cy", Status.PLAYING, opened=2),
        entrant("Ed", Status.WON, ms=99_000),
    ) == [("Ed", 1), ("cy", None), ("Di", None), ("Bob", None), ("Ada", None)]


def test_a_struck_win_has_no_rank_and_takes_nobodys():
    assert table(
        entrant("Struck", Status.WON, ms=1, may_rank=False),
        entrant("Fair", Status.WON),
        entrant("Lost", Status.LOST, opened=3),
    ) == [("Fair", 1), ("Struck", None), ("Lost", None)]


async def test_the_runs_of_a_list_take_one_read(site, monkeypatch):
    ada, bob = await site.member("Ada"), await site.member("Bob")
    await bob.win(await bob.deal(mode="DAILY"))
    group, seen = (
        await form_group(ada, bob),
        "day(size: EXPERT) { member { dailyRun { current } } }",
    )
    reads = counting(monkeypatch, site.services.profiles, "runs_of")

    day = (await read_group(ada, group, seen))["day"]

    assert [each["member"]["dailyRun"]["current"] for each in day] == [0, 1]
    assert len(reads) == 1
