"""Dealing at a grade, and the stock that makes it quick."""

from collections import Counter
from random import Random

import pytest

from surefoot.auth.throttling import Limits
from surefoot.engine.generator.graded import graded_board
from surefoot.engine.kinds import Grade, Size
from surefoot.engine.refusal import Refused
from surefoot.play.solving.pool import SolverPool
from surefoot.play.starting.stock import BOARDS_A_SHELF, Stock
from tests.support.client import code
from tests.support.grader import grade_of
from tests.support.process import eventually

TOUGH = Size.BEGINNER, Grade.TOUGH


async def grade_shown(player, game):
    return (await player.game(game, "grade"))["grade"]


async def test_a_board_has_its_grade_and_keeps_it_through_a_hint_and_a_retry(site):
    guest = await site.guest()
    game = await guest.deal(grade="TOUGH")
    assert code(await guest.mutate("hint", game=game["id"])) is None
    ended = await guest.give_up(game)
    again = (await guest.try_deal("retry", game=game["id"]))["game"]

    assert grade_of(game["rows"], ended["solution"]) == "TOUGH"
    assert [await grade_shown(guest, each) for each in (game, again)] == ["TOUGH", "TOUGH"]


async def test_only_a_no_guess_board_of_a_standard_size_is_graded(site):
    ada = await site.member("Ada")
    custom = await ada.try_deal("dealCustom", width=9, height=9, mines=10)
    ungraded = [custom["game"], await ada.deal_layout("*.."), await ada.deal(mode="CLASSIC")]
    standard = [await ada.deal(mode=mode) for mode in ("FREE", "FIRST_DIG", "DAILY")]

    assert [await grade_shown(ada, game) for game in ungraded] == [None] * 3
    assert [await grade_shown(ada, game) for game in standard] == ["STANDARD"] * 3


async def test_another_grade_is_for_free_games_only_and_is_part_of_the_request(site):
    ada = await site.member("Ada")
    standard = await ada.deal(key="one")
    gentle = await ada.deal(grade="GENTLE", key="two")

    for mode in "DAILY", "FIRST_DIG", "CLASSIC", "PRACTICE":
        refused = await ada.try_deal(size="BEGINNER", mode=mode, grade="GENTLE")
        assert code(refused) == "INVALID_INPUT"
        assert "FREE only" in refused["refusal"]["message"]
    for key, grade in ("one", "GENTLE"), ("two", "STANDARD"), ("two", "TOUGH"):
        assert code(await ada.try_deal(size="BEGINNER", grade=grade, key=key)) == "INVALID_INPUT"

    assert (await ada.deal(grade="STANDARD", key="one"))["id"] == standard["id"]
    assert await ada.deal(grade="GENTLE", key="two") == gentle
    # 1.0.0 stored a standard deal's request in these words.
    assert await site.sql("SELECT FROM deal_keys WHERE request = 'FREE BEGINNER'")


async def test_no_other_grade_is_dealt_while_an_older_process_runs(site):
    guest = await site.guest()
    game = await guest.deal()
    await site.sql("UPDATE spans SET format = 1")

    assert code(await guest.try_deal(size="BEGINNER", grade="GENTLE")) == "UNAVAILABLE"
    assert (await guest.game(game))["status"] == "PLAYING"
    await guest.deal()


async def test_a_used_shelf_is_refilled_and_each_board_leaves_it_once(site, monkeypatch):
    solvers = site.services.solvers
    stock = Stock(solvers)
    boards = [await stock.take("Ada", *TOUGH)]
    await stock.refill_soon()

    async def search_on_the_spot(*_):
        return None

    monkeypatch.setattr(solvers, "run", search_on_the_spot)
    boards += [await stock.take("Ada", *TOUGH) for _ in range(BOARDS_A_SHELF)]

    assert len({board.mines for board in boards}) == 1 + BOARDS_A_SHELF
    assert await stock.take("Ada", *TOUGH) is None
    assert await stock.take("Ada", Size.EXPERT, Grade.TOUGH)
    assert await stock.take("Ada", Size.EXPERT, Grade.TOUGH) is None


async def test_the_first_graded_deal_stocks_every_shelf_and_fills_its_own(site, monkeypatch):
    board, found = graded_board(*TOUGH, Random(0)), Counter()

    async def find_at_once(_pool, _work, size, grade):
        found[size, grade] += 1
        return board, 1

    monkeypatch.setattr(SolverPool, "run_in_background", find_at_once)
    guest = await site.guest()
    await guest.deal()
    assert not found

    await guest.deal(grade="TOUGH")
    await eventually(lambda: found.total() == 8 + BOARDS_A_SHELF)
    assert (len(found), found[TOUGH]) == (9, BOARDS_A_SHELF)
    assert (await site.stored(await guest.deal(grade="TOUGH"))).game.board == board


async def test_whoever_takes_a_board_pays_for_every_round_of_its_search(site, monkeypatch):
    board, allowance_ms = (
        graded_board(*TOUGH, Random(0)),
        Limits.SOLVING.burst * Limits.SOLVING.every_ms,
    )
    rounds = {}

    async def two_slow_rounds_a_board(_, *kind):
        rounds[kind] = rounds.get(kind, 0) + 1
        return board if rounds[kind] == 2 else None, allowance_ms // 8

    monkeypatch.setattr(site.services.solvers, "run_in_background", two_slow_rounds_a_board)
    stock = Stock(site.services.solvers)
    await stock.refill()
    assert list(rounds.values()) == [2] * 9

    assert await stock.take("greedy", *TOUGH) == board
    with pytest.raises(Refused, match="Too many requests to the solver"):
        await stock.take("greedy", Size.EXPERT, Grade.FIENDISH)
    assert await stock.take("another", Size.EXPERT, Grade.FIENDISH) == board
