"""Today's deal: one board, one attempt, and the day that it belongs to."""

import asyncio
import time
from datetime import UTC, datetime

import pytest

from tests.support.client import cells, code
from tests.support.database import connected

LAST_MINUTE = datetime(2026, 3, 2, 23, 59, tzinfo=UTC)
TODAY = "day nextDealAt deals { size canDeal game { status } }"


async def can_deal(member):
    return [deal["canDeal"] for deal in (await member.query("today", TODAY))["deals"]]


async def test_it_is_for_members(site):
    guest = await site.guest()
    game = await guest.deal()
    assert code(await guest.try_deal(size="BEGINNER", mode="DAILY")) == "MEMBERS_ONLY"
    assert (await guest.game(game))["status"] == "PLAYING"
    assert await can_deal(guest) == await can_deal(site.stranger()) == [False] * 3


async def test_simultaneous_deals_make_one_game_and_one_board(site, start_site):
    sites = [site, await start_site(), await start_site()]
    members = [await site.member(name) for name in ("Ada", "Bo")]
    games = await asyncio.gather(
        *(m.at(s).deal("EXPERT", "DAILY") for _ in range(10) for s in sites for m in members)
    )
    assert len({game["id"] for game in games}) == len(await site.sql("SELECT FROM games")) == 2
    assert len({tuple(game["rows"]) for game in games}) == 1
    assert await site.mines(games[0]) == await site.mines(games[1])


async def test_a_board_cannot_be_worked_out_from_its_date(site):
    first = await (await site.member("Ada")).deal("EXPERT", "DAILY")
    assert len(await site.sql("DELETE FROM daily_boards RETURNING day")) == 1
    second = await (await site.member("Bo")).deal("EXPERT", "DAILY")
    assert await site.mines(first) != await site.mines(second)


async def test_a_live_daily_stands_in_the_way_of_any_other_deal(site):
    member = await site.member("Ada")
    game = await member.deal(mode="DAILY")
    for result in (
        await member.try_deal(size="BEGINNER"),
        await member.try_deal(size="EXPERT", mode="DAILY"),
        await member.try_deal("dealLayout", text="*.\n.."),
    ):
        assert (code(result), result["game"]) == ("GAME_IN_PROGRESS", game)
    assert await member.deal(mode="DAILY") == game
    assert await can_deal(member) == [False] * 3


async def test_the_attempt_is_spent_by_the_deal(site):
    member = await site.member("Ada")
    await member.deal(mode="DAILY")
    await site.advance(60)
    assert await can_deal(member) == [False, True, True]
    free = await member.deal()
    refused = await member.try_deal(size="BEGINNER", mode="DAILY")
    assert (code(refused), refused["game"]["status"]) == ("ALREADY_PLAYED", "ABSENT")
    assert (await member.game(free))["status"] == "PLAYING"


async def test_a_daily_that_was_cut_short_is_dealt_again_and_marked(site, start_site):
    member = await site.member("Ada")
    first = await member.deal(mode="DAILY")
    await site.stop()
    site = await start_site()
    await site.advance(60)
    member = member.at(site)
    assert (await member.query("today", TODAY))["deals"][0] == {
        "size": "BEGINNER",
        "canDeal": True,
        "game": {"status": "CUT_SHORT"},
    }

    second = await member.deal(mode="DAILY")
    assert (second["rows"], second["dealtAgain"]) == (first["rows"], True)
    await member.win(second)

    assert await member.game(second, "bestTime { rank dealtAgain }") == {
        "bestTime": {"rank": 1, "dealtAgain": True}
    }
    assert await member.me("record { played solved }") == {"record": {"played": 1, "solved": 1}}
    assert code(await member.try_deal(size="BEGINNER", mode="DAILY")) == "ALREADY_PLAYED"


async def test_a_game_belongs_to_the_day_of_its_deal(start_site):
    site = await start_site(absence_seconds=600)
    member = await site.member("Ada")
    await site.jump_to(LAST_MINUTE)
    game = await member.deal(mode="DAILY")
    await site.advance(120)
    assert code(await member.try_deal(size="BEGINNER", mode="DAILY")) == "GAME_IN_PROGRESS"
    assert (await member.win(game))["day"] == "2026-03-02"

    yesterday = await member.query("bestTimes", "total", size="BEGINNER", day="2026-03-02")
    assert (yesterday, await member.query("bestTimes", "total", size="BEGINNER")) == (
        {"total": 1},
        {"total": 0},
    )
    next_game = await member.deal(mode="DAILY")
    assert next_game["day"] == "2026-03-03"
    assert await site.mines(next_game) != await site.mines(game)


@pytest.fixture
def local_zone(monkeypatch):
    def set_zone(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    yield set_zone
    monkeypatch.undo()
    time.tzset()


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Europe/London", "America/Adak"])
async def test_the_day_is_the_same_in_every_time_zone(
    site, start_site, database_url, local_zone, zone
):
    # Summer time starts in London at 01:00 on this day.
    await site.jump_to(datetime(2026, 3, 29, 0, 30, tzinfo=UTC))
    here = await (await site.member("Ada")).deal(mode="DAILY")
    async with connected(database_url) as admin:
        database = await admin.fetchval("SELECT current_database()")
        await admin.execute(f"ALTER DATABASE {database} SET timezone = '{zone}'")
    local_zone(zone)
    far = await start_site()
    await far.jump_to(datetime(2026, 3, 29, 23, 30, tzinfo=UTC))
    member = await far.member("Bo")

    there = await member.deal(mode="DAILY")

    assert (there["day"], there["rows"]) == ("2026-03-29", here["rows"])
    assert there["dealtAt"] == "2026-03-29T23:30:00+00:00"
    assert (await member.query("today", TODAY))["nextDealAt"] == "2026-03-30T00:00:00+00:00"


async def test_a_daily_is_public_once_its_day_is_over_and_all_have_finished(start_site):
    site = await start_site(absence_seconds=600)
    early, late, guest = await site.member("Ada"), await site.member("Bo"), await site.guest()
    await site.jump_to(LAST_MINUTE)
    game = await early.give_up(await early.deal(mode="DAILY"))
    assert cells(game, "*")

    async def assert_private():
        assert await guest.game(game) is await site.stranger().game(game) is None
        assert await early.game(game, "isPublic layout") == {"isPublic": False, "layout": None}
        assert code(await early.try_deal("retry", game=game["id"])) == "NOT_ALLOWED"
        assert code(await guest.try_deal("retry", game=game["id"])) == "NOT_FOUND"
        async with site.http.get(f"{site.url}/export.json", headers=early.authorization) as got:
            assert [each["layout"] for each in (await got.json())["games"]] == [None]

    await assert_private()
    straggler = await late.deal(mode="DAILY")
    await site.advance(120)
    await assert_private()

    await late.give_up(straggler)
    seen = await site.stranger().game(game, "playerName isYours layout")
    assert (seen["playerName"], seen["isYours"], seen["layout"].count("*")) == ("Ada", False, 10)
    retried = (await guest.try_deal("retry", game=game["id"]))["game"]
    assert (retried["mode"], retried["rows"]) == ("PRACTICE", straggler["rows"])
