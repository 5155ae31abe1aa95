"""Subscription.group and .week, with the players at one process and the followers at another."""

import socket
from datetime import UTC, date, datetime

import pytest

from surefoot.auth.moderation import Moderation
from surefoot.engine.kinds import Size
from surefoot.server.web.socket.registry import OPEN_SOCKETS
from surefoot.store import group_members
from surefoot.store.errors import DatabaseUnavailable
from tests.support import matches
from tests.support.client import error_code
from tests.support.crowd import add_wins
from tests.support.following import becomes, counting, ending, follow
from tests.support.groups import changed, form_group
from tests.support.process import eventually

DAY = "day(size: BEGINNER) { name status rank }"


@pytest.fixture
async def other_site(site, start_site):
    return await start_site()


def day(*lines):
    return {"day": [dict(zip(("name", "status", "rank"), line, strict=True)) for line in lines]}


async def test_the_day_shows_a_deal_a_win_and_its_striking(site, other_site):
    ada, bob = await site.member("Ada"), await site.member("Bob")
    feed, first = await follow(ada.at(other_site), "group", DAY, await form_group(ada, bob))
    assert first == day(("Ada", None, None), ("Bob", None, None))

    await bob.give_up(await bob.deal())  # which is not a daily, and sends nothing
    game = await bob.deal(mode="DAILY")
    assert await feed.next() == day(("Bob", "PLAYING", None), ("Ada", None, None))
    await bob.win(game)
    assert await feed.next() == day(("Bob", "WON", 1), ("Ada", None, None))
    await Moderation(site.services.database).strike("Bob", Size.BEGINNER, date(2026, 3, 2))
    assert await feed.next() == day(("Bob", "WON", None), ("Ada", None, None))


async def test_the_day_shows_progress(site, other_site):
    ada = await site.member("Ada")
    game, bars = await ada.deal("EXPERT", "DAILY"), "day(size: EXPERT) { progress }"
    feed, _ = await follow(ada.at(other_site), "group", bars, await form_group(ada))

    reached = [0]
    for _ in range(2):
        game = await ada.open(game, *(await site.hidden_safe(game))[0])
        reached.append((await feed.next())["day"][0]["progress"])

    assert reached[0] < reached[1] < reached[2]


async def test_a_groups_week_and_the_sites_turn_over_at_midnight(site, other_site):
    await site.jump_to(datetime(2026, 3, 8, 23, 59, 59, tzinfo=UTC))
    ada = await site.member("Ada")
    week = "from entries { name solved }"
    group = await form_group(ada)
    ours, _ = await follow(ada.at(other_site), "group", f"week {{ {week} }}", group)
    everyones, first = await follow(other_site.stranger(), "week", week)
    assert first == {"from": "2026-03-02", "entries": []}

    await ada.win(await ada.deal(mode="DAILY"))
    won = {"from": "2026-03-02", "entries": [{"name": "Ada", "solved": 1}]}
    assert (await ours.next(), await everyones.next()) == ({"week": won}, won)

    await site.advance(1)
    unsolved = [{"name": "Ada", "solved": 0}]
    assert await ours.next() == {"week": {"from": "2026-03-09", "entries": unsolved}}
    assert await everyones.next() == {"from": "2026-03-09", "entries": []}


async def test_each_follower_of_the_week_has_their_own_entry(site):
    ada = await site.member("Ada")
    await ada.win(await ada.deal(mode="DAILY"))
    await site.sql("UPDATE best_times SET elapsed_ms = 500000")
    seen = "total myEntry { rank }"
    feeds = [(await follow(each, "week", seen))[0] for each in (ada, site.stranger())]

    await add_wins(site.sql, "2026-03-02", "BEGINNER", 25)

    await becomes(feeds[0], {"total": 26, "myEntry": {"rank": 26}})
    assert await feeds[1].next() == {"total": 26, "myEntry": None}


async def test_a_groups_matches_come_fill_and_go(site):
    ada = await site.member("Ada")
    group = await form_group(ada)
    feed, _ = await follow(ada, "group", "matches { playerCount }", group)

    match = await matches.create(ada, group=group["id"])
    assert await feed.next() == {"matches": [{"playerCount": 0}]}
    await matches.change(ada, "joinMatch", match)
    assert await feed.next() == {"matches": [{"playerCount": 1}]}
    await matches.change(ada, "closeMatch", match)
    assert await feed.next() == {"matches": []}


async def test_it_ends_for_whoever_is_no_longer_in_the_group(site, other_site):
    ada, bob, cy = [await site.member(name) for name in ("Ada", "Bob", "Cy")]
    group = await form_group(ada, bob, cy)
    adas, bobs, cys = [
        (await follow(each.at(other_site), "group", "memberCount", group))[0]
        for each in (ada, bob, cy)
    ]

    await changed(ada, "removeFromGroup", group=group, member=(await bob.me())["id"])
    assert error_code(await bobs.answer()) == "NOT_FOUND"
    assert await cys.next() == {"memberCount": 2}
    await changed(cy, "leaveGroup", group=group)
    assert error_code(await cys.answer()) == "NOT_FOUND"
    await becomes(adas, {"memberCount": 1})

    outsiders = (bob, group["id"], "NOT_FOUND"), (ada, "no id", "NOT_FOUND")
    for client, group_id, code in (*outsiders, (site.stranger(), group["id"], "UNAUTHENTICATED")):
        refused = await (await client.socket()).subscribe("group", "name", id=group_id)
        assert error_code(await refused.answer()) == code

    await changed(ada, "deleteGroup", group=group)
    assert await ending(adas) == "NOT_FOUND"


async def test_followers_share_reads_even_if_each_has_their_own_answer(site, monkeypatch):
    ada = await site.member("Ada")
    group, seen = await form_group(ada), "name day(size: BEGINNER) { isYours }"
    feeds = [(await follow(ada, "group", seen, group))[0] for _ in range(5)]
    reads = counting(monkeypatch, group_members, "attempts")

    await changed(ada, "renameGroup", group=group, name="The Voles")

    for feed in feeds:
        assert await feed.next() == {"name": "The Voles", "day": [{"isYours": True}]}
    # The first follower's second look may still have been under way.
    assert len(reads) <= 2


async def test_an_outage_in_the_middle_of_an_answer_is_waited_out(site, monkeypatch):
    ada = await site.member("Ada")
    feed, _ = await follow(ada, "group", DAY, await form_group(ada))
    attempts, outages = group_members.attempts, []

    async def failing_once(*arguments):
        found = await attempts(*arguments)
        if found[0].latest and not outages:
            outages.append(found)
            raise DatabaseUnavailable
        return found

    monkeypatch.setattr(group_members, "attempts", failing_once)
    await ada.deal(mode="DAILY")
    await eventually(lambda: outages)
    await site.advance(1)

    assert await feed.next() == day(("Ada", "PLAYING", None))


async def test_a_follower_who_does_not_read_is_not_sent_what_has_gone_stale(site):
    ada, long_alias = await site.member("Ada"), "a" * 60_000
    group, slow = await form_group(ada), await ada.socket()
    feed = await slow.subscribe("group", f"name {long_alias}: id", id=group["id"])
    await feed.next()
    [servers_end] = [each.wire._transport for each in site._runner.app[OPEN_SOCKETS].open]
    clients_end = slow.connection._conn.transport
    # The system then holds about two answers.
    for end, buffer in ((servers_end, socket.SO_SNDBUF), (clients_end, socket.SO_RCVBUF)):
        end.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, buffer, 32_768)
    clients_end.pause_reading()
    quick, _ = await follow(ada, "group", "name", group)

    for number in range(12):
        await changed(ada, "renameGroup", group=group, name=f"Name {number}")
        assert await quick.next() == {"name": f"Name {number}"}
    clients_end.resume_reading()

    sent = []
    while "Name 11" not in sent:
        sent.append((await feed.next())["name"])
    assert len(sent) < 9
