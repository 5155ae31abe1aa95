"""Practice from any click of an ended game."""

import pytest

from tests.support.client import cells, code

LAYOUT = "*.*..", ".....", ".....", "....*"


async def try_play_on(player, game, clicks, **arguments):
    return await player.try_deal("playOn", game=game["id"], afterClicks=clicks, **arguments)


async def play_on(player, game, clicks, **arguments):
    result = await try_play_on(player, game, clicks, **arguments)
    assert result["refusal"] is None
    return result["game"]


async def test_anyone_plays_on_from_each_click_but_the_one_that_ended_the_game(site):
    ada, bo = await site.guest(), await site.guest()
    game = await ada.deal_layout(*LAYOUT)
    stood = [game, await ada.open(game, 0, 3), await ada.flag(game, 1, 0)]
    stood.append(await ada.open(game, 1, 0))  # wasted, under the flag
    assert "not ended" in (await try_play_on(ada, game, 1))["refusal"]["message"]
    assert code(await try_play_on(bo, game, 1)) == "NOT_FOUND"
    await ada.open(game, 0, 0)

    for clicks, then in enumerate(stood):
        again = await play_on(bo, game, clicks, key=f"from {clicks}")
        assert (again["rows"], again["status"]) == (then["rows"], then["status"])
        assert (again["mode"], again["moves"]) == ("PRACTICE", 0)

    assert code(await try_play_on(bo, game, 4)) == "NOT_ALLOWED"
    for clicks in -1, 5:
        refused = await try_play_on(bo, game, clicks)
        assert code(refused) == "INVALID_INPUT"
        assert "from 0 to 4" in refused["refusal"]["message"]
    assert code(await try_play_on(bo, game, 2, key="from 3")) == "INVALID_INPUT"
    repeated = await play_on(bo, game, 3, key="from 3")
    assert (repeated["id"], repeated["status"]) == (again["id"], "PLAYING")


async def test_a_cleared_board_and_a_sealed_one_are_refused(site):
    ada = await site.member("Ada")
    won = await ada.open(await ada.deal_layout("*..", "...", "..."), 2, 2)
    daily = await ada.give_up(await ada.deal(mode="DAILY"))

    for game, clicks, words in (won, 1, "ended the game"), (daily, 0, "once its day is over"):
        refused = await try_play_on(ada, game, clicks)
        assert code(refused) == "NOT_ALLOWED"
        assert words in refused["refusal"]["message"]


@pytest.mark.parametrize("mode", ["FIRST_DIG", "CLASSIC"])
async def test_before_a_first_dig_its_opening_is_cleared(site, mode):
    guest = await site.guest()
    game = await guest.deal("EXPERT", mode)
    await guest.flag(game, 5, 6)
    dug = await guest.open(game, 5, 5)
    await guest.give_up(game)

    again = await play_on(guest, game, 1)

    assert (again["status"], again["rows"][5][5]) == ("PLAYING", "0")
    assert set(cells(again, ".")) <= set(cells(dug, "."))
    assert not cells(again, "F"), "no flag is left on an open cell"
    assert (await play_on(guest, game, 2))["rows"] == dug["rows"]
