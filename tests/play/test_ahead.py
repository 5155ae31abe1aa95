"""Which games are given numbers ahead. tests/engine/test_ahead.py holds what those are."""

from unittest.mock import Mock

import pytest

from surefoot.auth.throttling import Limits
from surefoot.play.playing import ahead
from tests.support.client import cells, code, error_code
from tests.support.logic import after_rounds


@pytest.mark.parametrize(
    ("settings", "modes"),
    [({}, ["FREE"]), ({"ahead": "all"}, ["FREE", "DAILY"]), ({"ahead": "off"}, [])],
    ids=["default", "all", "off"],
)
async def test_the_host_chooses_which_games_get_it(start_site, settings, modes):
    member = await (await start_site(**settings)).member("Ada")
    for mode in ("FREE", "DAILY"):
        game = await member.deal("EXPERT", mode)
        found = (await member.game(game, "ahead"))["ahead"]
        solution = (await member.give_up(game))["solution"]
        assert found == (after_rounds(game["rows"], solution, 2) if mode in modes else None)


async def test_it_is_null_before_the_first_open_and_after_the_ending(site):
    guest = await site.guest()
    game = await guest.deal_layout("....*..*")
    assert await guest.game(game, "ahead") == {"ahead": None}
    await guest.open(game, 0, 0)
    assert await guest.game(game, "ahead") == {"ahead": ["0001...."]}
    await guest.give_up(game)
    assert await guest.game(game, "ahead") == {"ahead": None}


async def test_aliases_and_flags_do_not_repeat_the_work(site, monkeypatch):
    monkeypatch.setattr(ahead, "opened_ahead", work := Mock(wraps=ahead.opened_ahead))
    guest = await site.guest()
    game = await guest.deal("EXPERT")
    for x, y in cells(game, ".")[:2]:
        await guest.flag(game, x, y)
        await guest.call("{ a: currentGame { ahead b: ahead } c: currentGame { ahead } }")
    assert work.call_count == 1


async def test_it_is_priced_above_rows(site):
    guest = await site.guest()
    query = "{ me { games(first: 100) { entries { a: FIELD b: FIELD c: FIELD } } } }"
    await guest.call(query.replace("FIELD", "rows"))
    assert error_code(await guest.answer(query.replace("FIELD", "ahead"))) == "LIMIT_EXCEEDED"


async def test_a_slow_position_spends_a_move_of_the_allowance_for_each_millisecond(
    site, monkeypatch
):
    monkeypatch.setattr(ahead, "thread_time", Mock(side_effect=[0, Limits.MOVES.burst / 1000]))
    guest = await site.guest()
    game = await guest.deal("EXPERT")
    await guest.game(game, "ahead")
    assert code(await guest.move("flag", game, 0, 0)) == "RATE_LIMITED"
