"""What anyone may read of a member."""

from datetime import UTC, date, datetime

from surefoot.auth.moderation import Moderation
from surefoot.engine.kinds import Size
from tests.support.client import PASSWORD, Client, code, error_code

from .test_rankings import win_daily

WINS = """query ($first: Int!, $after: String) { member(name: "Ada") {
    wins(first: $first, after: $after) { nextCursor entries { day rank outOf game { id } } }
} }"""
BY_SIZE = "winsBySize { size count best { day elapsedMs } }"
DETAILS = "details { joinedOn records { size mode played solved bestMs } }"
RUN = "dailyRun { current longest }"


async def win_on(site, member, day, seconds):
    await site.jump_to(datetime(2026, 3, day, 13, tzinfo=UTC))
    game = await member.deal(mode="DAILY")
    await site.advance(seconds)
    return await member.win(game)


async def test_a_member_is_found_as_sign_in_finds_them_unless_banned_or_gone(site):
    ada, stranger = await site.member("Ada/ x.js"), site.stranger()
    moderation = Moderation(site.services.database)
    profile = await ada.me("id name")

    assert await stranger.query("member", "id name", name=" ADA/  X.JS ") == profile
    for name in ("Bo", "", "a\0b", "a\ud800", "a" * 5000):
        assert await stranger.query("member", "id", name=name) is None
    await moderation.rename("Ada/ x.js", "Eve")
    assert await stranger.query("member", "id", name="eve") == {"id": profile["id"]}
    await moderation.ban("Eve")
    assert await stranger.query("member", "id", name="eve") is None

    bo = await site.member("Bo")
    await bo.mutate("setProfile", showsMore=True)
    await bo.mutate("deleteAccount", password=PASSWORD)
    assert await stranger.query("member", "id", name="Bo") is None
    assert await site.sql("SELECT FROM open_profiles") == []


async def test_wins_are_listed_and_counted_but_for_those_struck(site):
    await win_daily(site, "Bo", 1)
    ada, stranger = await site.member("Ada"), site.stranger()
    won = [
        await win_on(site, ada, day, seconds) for day, seconds in [(2, 4), (3, 2), (4, 3), (5, 5)]
    ]
    await Moderation(site.services.database).strike("Ada", Size.BEGINNER, date(2026, 3, 3))

    first = (await stranger.call(WINS, first=2))["member"]["wins"]
    rest = (await stranger.call(WINS, first=2, after=first["nextCursor"]))["member"]["wins"]

    assert rest["nextCursor"] is None
    assert first["entries"] + rest["entries"] == [
        {"day": "2026-03-05", "rank": 1, "outOf": 1, "game": None},
        {"day": "2026-03-04", "rank": 1, "outOf": 1, "game": {"id": won[2]["id"]}},
        {"day": "2026-03-02", "rank": 2, "outOf": 2, "game": {"id": won[0]["id"]}},
    ]
    assert (await stranger.query("member", BY_SIZE, name="Ada"))["winsBySize"] == [
        {"size": "BEGINNER", "count": 3, "best": {"day": "2026-03-04", "elapsedMs": 3000}}
    ]
    assert error_code(await stranger.answer(WINS, first=2, after="best-1-1-1")) == "INVALID_INPUT"
    assert error_code(await stranger.answer(WINS, first=0)) == "INVALID_INPUT"
    assert (await stranger.call(WINS, first=1, after="wins-0-0"))["member"]["wins"]["entries"] == []


async def test_a_profiles_run_is_the_members_own(site):
    ada = await site.member("Ada")

    async def run():
        shown = await site.stranger().query("member", RUN, name="Ada")
        assert shown == await ada.me(RUN)
        return tuple(shown["dailyRun"].values())

    assert await run() == (0, 0)
    await win_on(site, ada, 2, 1)
    await win_on(site, ada, 3, 1)
    await site.jump_to(datetime(2026, 3, 4, 23, 59, 50, tzinfo=UTC))
    over_midnight = await ada.deal(mode="DAILY")
    await site.advance(20)
    assert await run() == (2, 2)
    await ada.give_up(over_midnight)
    assert await run() == (0, 2)


async def test_only_the_member_chooses_to_show_more(site):
    ada, _ = await win_daily(site, "Ada", 2)
    free = await ada.deal()
    await site.advance(3)
    await ada.win(free)
    await ada.deal("EXPERT")
    token = (await ada.mutate("createApiToken", "token", name="bot"))["token"]

    async def details():
        return (await site.stranger().query("member", DETAILS, name="Ada"))["details"]

    bot, guest = Client(site.http, site.url, token), await site.guest()
    assert code(await bot.mutate("setProfile", showsMore=True)) == "NOT_ALLOWED"
    assert code(await guest.mutate("setProfile", showsMore=True)) == "MEMBERS_ONLY"
    assert await details() is None

    for _ in range(2):
        assert code(await ada.mutate("setProfile", showsMore=True)) is None
    assert await ada.me("profileShowsMore") == {"profileShowsMore": True}
    assert await details() == {
        "joinedOn": "2026-03-02",
        "records": [{"size": "BEGINNER", "mode": "FREE", "played": 1, "solved": 1, "bestMs": 3000}],
    }
    assert (await ada.export())["profileShowsMore"] is True

    await ada.mutate("setProfile", showsMore=False)
    assert await details() is None
