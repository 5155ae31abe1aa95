"""Who sees whose game on a daily board, through the ranking and by its id."""

from datetime import UTC, datetime

import pytest

from surefoot.auth.moderation import Moderation
from surefoot.engine.kinds import Size
from surefoot.play.results.rankings import Rankings
from surefoot.play.together.profiles import Profiles
from tests.support.client import code

from .test_rankings import win_daily

WINNERS = "canWatch entries { name game { id } member { name dailyRun { current } } }"
BEFORE_MIDNIGHT = datetime(2026, 3, 2, 23, 59, 50, tzinfo=UTC)


async def watched(client, **arguments):
    """The ids of the winners' games that the ranking gives this reader."""
    ranking = await client.query("bestTimes", WINNERS, size="BEGINNER", **arguments)
    games = [each["game"]["id"] for each in ranking["entries"] if each["game"]]
    assert ranking["canWatch"] == bool(games)
    return games


async def finisher(site, name, size="BEGINNER"):
    member = await site.member(name)
    return member, await member.give_up(await member.deal(size, "DAILY"))


async def test_only_those_who_have_finished_that_board_watch_its_winners(site):
    ada, won = await win_daily(site, "Ada", 5)
    cut_short = await site.member("Cut short")
    spoilt = await cut_short.deal(mode="DAILY")
    await site.jump_to(datetime(2026, 3, 2, 13, tzinfo=UTC))
    assert (await cut_short.game(spoilt))["status"] == "CUT_SHORT"
    quitter, _ = await finisher(site, "Quitter")
    other_size, _ = await finisher(site, "Other size", "EXPERT")
    loser, playing = await site.member("Loser"), await site.member("Playing")
    await site.lose(loser, await loser.deal(mode="DAILY"))
    await playing.deal(mode="DAILY")

    for reader in (ada, quitter, loser):
        assert await watched(reader) == [won["id"]]
        assert (await reader.game(won, "replay { __typename }"))["replay"]
    waiting = await site.member("Waiting")
    for reader in (site.stranger(), await site.guest(), waiting, playing, other_size, cut_short):
        assert await watched(reader) == []
        assert await reader.game(won) is None
        profile = await reader.query("member", "wins { entries { game { id } } }", name="Ada")
        assert profile["wins"]["entries"] == [{"game": None}]


async def test_a_finisher_sees_ended_games_and_can_copy_none(site):
    ada, gave_up = await finisher(site, "Ada")
    bo, cy = await site.member("Bo"), await site.member("Cy")
    lost = await site.lose(bo, await bo.deal(mode="DAILY"))
    live = await cy.deal(mode="DAILY")
    practice = (await ada.try_deal("retry", game=gave_up["id"], **{"from": "END"}))["game"]

    assert await bo.game(live) is await bo.game(practice) is None
    await ada.win(practice)
    assert await cy.game(practice) is None
    for reader, game in [(ada, lost), (bo, gave_up), (bo, practice)]:
        assert await reader.game(game, "layout isPublic") == {"layout": None, "isPublic": False}
        for point in ("START", "BEFORE_FATAL_MOVE", "END"):
            retried = await reader.try_deal("retry", game=game["id"], **{"from": point})
            assert code(retried) == "NOT_ALLOWED"
        played_on = await reader.try_deal("playOn", game=game["id"], afterClicks=0)
        assert code(played_on) == "NOT_ALLOWED"
    assert (await ada.query("bestTimes", "board { layout }", size="BEGINNER"))["board"] is None


async def test_everyone_watches_once_the_last_attempt_of_a_past_day_has_ended(site):
    _, won = await win_daily(site, "Ada", 5)
    await site.jump_to(BEFORE_MIDNIGHT)
    late, stranger = await site.member("Late"), site.stranger()
    live = await late.deal(mode="DAILY")
    await site.advance(20)
    todays_finisher, _ = await finisher(site, "Early")

    for reader in (stranger, late, todays_finisher):
        assert await watched(reader, day="2026-03-02") == []
    await late.give_up(live)

    assert await watched(stranger, day="2026-03-02") == [won["id"]]
    ranking = await stranger.query(
        "bestTimes",
        "board { layout opening } entries { game { layout } }",
        size="BEGINNER",
        day="2026-03-02",
    )
    assert ranking["board"] == ranking["entries"][0]["game"] | {"opening": live["rows"]}


async def test_a_second_deal_links_to_the_game_that_won(site):
    ada = await site.member("Ada")
    await ada.deal(mode="DAILY")
    await site.jump_to(datetime(2026, 3, 2, 13, tzinfo=UTC))
    won = await ada.win(await ada.deal(mode="DAILY"))

    assert won["dealtAgain"]
    assert await watched(ada) == [won["id"]]


async def test_a_live_ranking_gives_no_reader_the_games_of_another(site):
    loser, _ = await finisher(site, "Loser")
    selection = "entries { game { id } }"
    readers = [loser, site.stranger(), await site.guest(), loser]
    feeds = [
        await (await each.socket()).subscribe("bestTimes", selection, size="BEGINNER")
        for each in readers
    ]
    for feed in feeds:
        await feed.next()

    _, won = await win_daily(site, "Ada", 0)

    games = [(await feed.next())["entries"][0]["game"] for feed in feeds]
    assert games == [{"id": won["id"]}, None, None, {"id": won["id"]}]


@pytest.fixture
def calls(monkeypatch):
    """The name of each read of games or runs."""
    made = []

    def count(owner, name):
        read = getattr(owner, name)

        async def counted(self, subject):
            made.append(name)
            return await read(self, subject)

        monkeypatch.setattr(owner, name, counted)

    count(Rankings, "games_of")
    count(Profiles, "runs_of")
    return made


async def test_a_full_page_reads_its_games_and_its_runs_once(site, calls):
    winners = [await win_daily(site, name, 2) for name in ("Ada", "Bo", "Cy")]

    page = await winners[0][0].query("bestTimes", WINNERS, size="BEGINNER", first=100)

    assert {each["game"]["id"] for each in page["entries"]} == {won["id"] for _, won in winners}
    assert [each["member"] for each in page["entries"]] == [
        {"name": each["name"], "dailyRun": {"current": 1}} for each in page["entries"]
    ]
    assert sorted(calls) == ["games_of", "runs_of"]


async def test_the_spread_counts_each_band_and_those_who_were_slower(site):
    selection = "spread { fromMs toMs wins } slowerThanMine"
    empty = await site.stranger().query("bestTimes", selection, size="BEGINNER")
    times = {"Ada": 5, "Bo": 6.999, "Cy": 10, "Di": 10, "Ed": 14, "Struck": 3}
    members = [(await win_daily(site, name, seconds))[0] for name, seconds in times.items()]
    day = BEFORE_MIDNIGHT.date()
    await Moderation(site.services.database).strike("Struck", Size.BEGINNER, day)

    read = [await each.query("bestTimes", selection, size="BEGINNER") for each in members]

    assert empty == {"spread": [], "slowerThanMine": None}
    assert [each["slowerThanMine"] for each in read] == [4, 3, 1, 1, 0, None]
    assert read[0]["spread"] == [
        {"fromMs": 5000, "toMs": 7000, "wins": 2},
        {"fromMs": 7000, "toMs": 10_000, "wins": 0},
        {"fromMs": 10_000, "toMs": 15_000, "wins": 3},
    ]
    await site.sql("UPDATE best_times SET elapsed_ms = 86400000 WHERE elapsed_ms = 14000")
    *_, last = (await members[0].query("bestTimes", selection, size="BEGINNER"))["spread"]
    assert last == {"fromMs": 3_600_000, "toMs": None, "wins": 1}
