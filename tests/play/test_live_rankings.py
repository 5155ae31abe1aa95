"""Many readers of one ranking: what they share, and what is each one's own."""

import pytest

from surefoot.schema.rankings import BestTimes
from surefoot.store import best_times
from tests.support.crowd import add_wins

from .test_rankings import win_daily

DAY = "2026-03-02"
SEEN = "total entries { name isYours } myEntry { rank isYours }"


async def follow(client, selection=SEEN, **arguments):
    socket = await client.socket()
    feed = await socket.subscribe("bestTimes", selection, size="BEGINNER", **arguments)
    await feed.next()
    return feed


def counting(monkeypatch, holder, name):
    calls, original = [], getattr(holder, name)

    def counted(*arguments, **named):
        calls.append(arguments)
        return original(*arguments, **named)

    monkeypatch.setattr(holder, name, counted)
    return calls


async def test_readers_share_one_answer_unless_a_win_is_theirs(site, monkeypatch):
    await add_wins(site.sql, DAY, "BEGINNER", 20, first_ms=10_000)
    high, _ = await win_daily(site, "High", 5)
    low, _ = await win_daily(site, "Low", 50)
    onlookers = [site.stranger(), await site.guest(), await site.member("Onlooker")] * 2
    winners = [await follow(high), await follow(low)]
    others = [await follow(each) for each in onlookers]
    names_only = await follow(site.stranger(), "entries { name }")
    reads = counting(monkeypatch, best_times, "page")
    answers = counting(monkeypatch, BestTimes, "_with")

    await add_wins(site.sql, DAY, "BEGINNER", 1, first_ms=1000)

    def own(ranking):
        return [win["name"] for win in ranking["entries"] if win["isYours"]], ranking["myEntry"]

    assert [own(await feed.next()) for feed in winners + others] == [
        (["High"], {"rank": 2, "isYours": True}),
        ([], {"rank": 23, "isYours": True}),
        *[([], None)] * 6,
    ]
    assert (await names_only.next())["entries"][0] == {"name": "Won in 1000"}
    assert len(answers) == 4
    # A nudge for one of the earlier wins may still have been on its way.
    assert len(reads) <= 2


async def test_an_answer_that_asked_who_is_reading_is_not_shared(site, monkeypatch):
    monkeypatch.setattr(BestTimes, "as_followed", BestTimes.of)
    await win_daily(site, "Ada", 5)
    feeds = [await follow(each) for each in (site.stranger(), await site.guest())]
    answers = counting(monkeypatch, BestTimes, "_with")

    await add_wins(site.sql, DAY, "BEGINNER", 1)

    assert [(await feed.next())["total"] for feed in feeds] == [2, 2]
    assert len(answers) == 2


@pytest.mark.parametrize("unmarked_only", [False, True])
async def test_a_rank_below_the_top_reaches_its_member_and_nobody_else(site, unmarked_only):
    await add_wins(site.sql, DAY, "BEGINNER", 20, first_ms=10_000)
    low = await site.member("Low")
    own, stranger, every_win = [
        await follow(client, unmarkedOnly=unmarked_only, **more)
        for client, more in (
            (low, {}),
            (site.stranger(), {}),
            (site.stranger(), {"everyWin": True}),
        )
    ]

    game = await low.deal(mode="DAILY")
    await site.advance(50)
    await low.win(game)
    assert (await own.next())["myEntry"]["rank"] == 21
    assert (await every_win.next())["total"] == 21

    await add_wins(site.sql, DAY, "BEGINNER", 1, first_ms=40_000)
    assert (await own.next())["myEntry"]["rank"] == 22
    await add_wins(site.sql, DAY, "BEGINNER", 1, first_ms=1000)
    assert (await stranger.next())["total"] == 23
