"""Finishing a dropped game as practice, and retrying a retry."""

from datetime import timedelta

import pytest

from tests.support.client import cells, code
from tests.support.clock import MONDAY_NOON

LAST_MINUTE = MONDAY_NOON + timedelta(hours=11, minutes=59)
STANDING = "record { played solved } dailyRun { current } records { mode solved }"


async def try_retry(player, game, point, **arguments):
    return await player.try_deal("retry", game=game["id"], **{"from": point}, **arguments)


async def retry(player, game, point, **arguments):
    result = await try_retry(player, game, point, **arguments)
    assert result["refusal"] is None
    return result["game"]


async def under_way(site, player, game):
    """After one more open, and a flag on a safe cell."""
    game = await player.open(game, *(await site.hidden_safe(game))[0])
    return await player.flag(game, *(await site.hidden_safe(game))[-1])


@pytest.mark.parametrize("ending", ["GAVE_UP", "IDLE", "ABSENT"])
async def test_a_dropped_game_goes_on_from_where_it_stood(start_site, ending):
    site = await start_site(idle_seconds=30 if ending == "IDLE" else 900)
    guest = await site.guest()
    stood = await under_way(site, guest, await guest.deal("EXPERT"))
    await (guest.give_up(stood) if ending == "GAVE_UP" else site.advance(60))
    assert (await guest.game(stood))["status"] == ending

    game = await retry(guest, stood, "END")

    assert (game["rows"], game["status"], game["moves"]) == (stood["rows"], "PLAYING", 0)
    assert (game["mode"], game["size"], game["noGuess"]) == ("PRACTICE", "EXPERT", True)
    assert await site.mines(game) == await site.mines(stood)


async def test_no_other_game_can_be_finished(site):
    guest = await site.guest()
    games = {
        "Only a game that was given up": await site.lose(guest, await guest.deal()),
        "given up or timed out": await guest.win(await guest.deal()),
        "no board": await guest.give_up(await guest.deal(mode="CLASSIC")),
        "never shown": await guest.deal(),
    }
    await site.jump_to(MONDAY_NOON + timedelta(hours=1))
    assert (await guest.game(games["never shown"]))["status"] == "CUT_SHORT"
    games["not ended"] = await guest.deal()

    for words, game in games.items():
        refused = await try_retry(guest, game, "END")
        assert code(refused) == "NOT_ALLOWED"
        assert words in refused["refusal"]["message"]


async def test_finishing_ones_daily_earns_no_rank_run_or_attempt(site):
    ada = await site.member("Ada")
    daily = await ada.give_up(await ada.deal(mode="DAILY"))
    before = await ada.me(STANDING)

    won = await ada.win(await retry(ada, daily, "END"))

    assert await ada.game(won, "day bestTime { rank }") == {"day": None, "bestTime": None}
    assert await ada.me(STANDING) == before
    assert await ada.query("bestTimes", "total", size="BEGINNER") == {"total": 0}
    assert code(await ada.try_deal(size="BEGINNER", mode="DAILY")) == "ALREADY_PLAYED"


async def test_practice_on_a_daily_is_as_private_as_it_and_keeps_nothing_sealed(start_site):
    site = await start_site(absence_seconds=600)
    ada, bo, guest = await site.member("Ada"), await site.member("Bo"), await site.guest()
    await site.jump_to(LAST_MINUTE)
    daily = await ada.give_up(await ada.deal(mode="DAILY"))
    first = await ada.give_up(await retry(ada, daily, "END"))
    second = await site.lose(ada, await retry(ada, first, "END"))

    async def assert_private():
        for game in (daily, first, second):
            assert await bo.game(game) is await site.stranger().game(game) is None
            assert await ada.game(game, "isPublic layout") == {"isPublic": False, "layout": None}
            assert code(await try_retry(guest, game, "END")) == "NOT_FOUND"
            for point in ("START", "BEFORE_FATAL_MOVE"):
                assert code(await try_retry(ada, game, point)) == "NOT_ALLOWED"
        exported = (await ada.export())["games"]
        assert {(each["layout"], each["opening"]) for each in exported} == {(None, None)}
        assert [each["sealedDay"] for each in exported[-3:]] == [daily["day"]] * 2 + [None]

    await assert_private()
    straggler = await bo.deal(mode="DAILY")
    await site.advance(120)
    await retry(ada, first, "END")
    await assert_private()

    await bo.give_up(straggler)
    for game in (daily, first, second):
        assert (await guest.game(game, "layout"))["layout"].count("*") == 10
    assert (await retry(guest, second, "START"))["rows"] == straggler["rows"]


@pytest.mark.parametrize("mode", ["FREE", "FIRST_DIG"])
async def test_the_start_of_any_chain_of_retries_is_the_boards_opening(site, mode):
    guest = await site.guest()
    game = await guest.deal("EXPERT", mode)
    opening = game if mode == "FREE" else await guest.open(game, 15, 8)
    game = opening

    for point in ("BEFORE_FATAL_MOVE", "END", "BEFORE_FATAL_MOVE"):
        game = await under_way(site, guest, game)
        await (guest.give_up(game) if point == "END" else site.lose(guest, game))
        assert (await retry(guest, game, "START"))["rows"] == opening["rows"]
        game = await retry(guest, game, point)

    await guest.give_up(game)
    assert (await guest.export())["games"][0]["opening"] == opening["rows"]


async def test_the_start_of_a_retried_pasted_board_has_nothing_open(site):
    guest = await site.guest()
    game = await guest.open(await guest.deal_layout("..*..*"), 0, 0)
    for _ in range(2):
        game = await retry(guest, await site.lose(guest, game), "BEFORE_FATAL_MOVE")
    start = await retry(guest, await guest.give_up(game), "START")
    assert (start["status"], cells(start, "01")) == ("READY", [])


async def test_a_key_tells_the_points_apart_and_keeps_its_stored_wording(site):
    guest = await site.guest()
    dropped = await guest.give_up(await guest.deal())
    finishing = await retry(guest, dropped, "END", key="a")
    assert await retry(guest, dropped, "END", key="a") == finishing
    assert code(await try_retry(guest, dropped, "START", key="a")) == "INVALID_INPUT"

    await retry(guest, dropped, "START", key="b")
    [(request,)] = await site.sql("SELECT request FROM deal_keys WHERE key = 'b'")
    assert request == f"retry {dropped['id']} False"
