"""Subscription.match, with the players at one process and the followers at another."""

from datetime import timedelta
from uuid import UUID

import pytest

from surefoot.auth.moderation import Moderation
from surefoot.play.together.matches import remove_match
from surefoot.schema.matches import Match
from surefoot.store import match_entries
from tests.support import matches
from tests.support.client import PASSWORD, cells, error_code
from tests.support.clock import MONDAY_NOON
from tests.support.following import becomes, counting, ending, follow

BARS = "standings { name status progress }"


@pytest.fixture
async def other_site(site, start_site):
    return await start_site()


def names(*names):
    return {"standings": [{"name": name} for name in names]}


async def test_a_stranger_sees_each_move_and_the_ending_with_no_time_passing(site, other_site):
    ada = await site.guest()
    match = await matches.create(ada, size="EXPERT")
    feed, first = await follow(other_site.stranger(), "match", BARS, match)
    assert first == {"standings": []}

    game = await matches.deal(ada, match, name="Ada")
    assert await feed.next() == {"standings": [{"name": "Ada", "status": "PLAYING", "progress": 0}]}

    to_open = len(await site.hidden_safe(game))
    for _ in range(2):
        # A flag shows in no bar, so it sends nothing.
        game = await ada.flag(game, *max(await site.mines(game) & set(cells(game, "."))))
        game = await ada.open(game, *(await site.hidden_safe(game))[0])
        [bar] = (await feed.next())["standings"]
        assert bar["progress"] == pytest.approx(1 - len(await site.hidden_safe(game)) / to_open)

    await site.lose(ada, game)
    assert await feed.next() == {"standings": [bar | {"status": "LOST"}]}


async def test_a_race_starts_and_closes_by_the_clock_alone(site, other_site):
    ada = await site.member("Ada")
    match = await matches.create(ada, lobby=True)
    feed, first = await follow(other_site.stranger(), "match", "state isSealed", match)
    assert first == {"state": "LOBBY", "isSealed": True}

    await matches.change(ada, "startMatch", match)
    assert await feed.next() == {"state": "COUNTDOWN", "isSealed": True}
    await site.advance(5)
    assert await feed.next() == {"state": "OPEN", "isSealed": True}

    await site.jump_to(MONDAY_NOON + timedelta(days=7, seconds=-1))
    feed, first = await follow(other_site.stranger(), "match", "state isSealed", match)
    assert first == {"state": "OPEN", "isSealed": True}
    await site.advance(1)
    assert await feed.next() == {"state": "CLOSED", "isSealed": False}


async def test_following_is_no_presence(site):
    ada = await site.member("Ada")
    match = await matches.create(ada)
    await matches.deal(ada, match)
    feed, _ = await follow(ada, "match", "standings { status }", match)

    await site.advance(60)

    assert await feed.next() == {"standings": [{"status": "ABSENT"}]}


async def test_a_sign_up_a_rename_a_ban_and_a_deletion_show(site, other_site):
    ada, host = await site.guest(), Moderation(site.services.database)
    match = await matches.create(await site.guest())
    await matches.change(ada, "joinMatch", match, name="Passer-by")
    feed, first = await follow(other_site.stranger(), "match", "standings { name }", match)
    assert first == names("Passer-by")

    await ada.enter("signUp", name="Ada", password=PASSWORD)
    assert await feed.next() == names("Ada")
    await host.rename("Ada", "Grace")
    assert await feed.next() == names("Grace")
    await host.ban("Grace")
    assert await feed.next() == names()
    await host.unban("Grace")
    assert await feed.next() == names("Grace")
    grace = site.stranger()
    await grace.enter("signIn", name="Grace", password=PASSWORD)
    await grace.mutate("deleteAccount", password=PASSWORD)
    assert await feed.next() == names()


async def test_it_ends_when_the_host_removes_the_match(site):
    match = await matches.create(await site.guest())
    feed, _ = await follow(site.stranger(), "match", "state", match)

    await remove_match(site.services.database, UUID(match["id"]), site.clock.now())

    assert await ending(feed) == "NOT_FOUND"
    socket = await site.stranger().socket()
    for unknown in (match["id"], "no id\0"):
        refused = await socket.subscribe("match", "state", id=unknown)
        assert error_code(await refused.answer()) == "NOT_FOUND"


async def test_followers_share_one_read_and_one_answer_unless_they_ask_about_themselves(
    site, monkeypatch
):
    ada, bob = await site.member("Ada"), await site.member("Bob")
    match = await matches.create(ada)
    await matches.change(ada, "joinMatch", match)
    # So many fields that the one who works the answer out pauses on the way.
    wide = " ".join(
        f"s{n}: standings {{ id name isGuest status rank progress }}" for n in range(50)
    )
    alike = [(await follow(site.stranger(), "match", wide, match))[0] for _ in range(4)]
    own = [(await follow(each, "match", "standings { isYours }", match))[0] for each in (ada, bob)]
    reads = counting(monkeypatch, match_entries, "shown")
    answers = counting(monkeypatch, Match, "of")

    await site.services.matches.join(UUID((await bob.me())["id"]), UUID(match["id"]), None)

    for feed in alike:
        assert [each["name"] for each in (await feed.next())["s49"]] == ["Ada", "Bob"]
    await becomes(own[0], {"standings": [{"isYours": True}, {"isYours": False}]})
    await becomes(own[1], {"standings": [{"isYours": False}, {"isYours": True}]})
    # The first follower's second look may still have been under way.
    assert len(reads) <= 2
    assert len([stored for stored, _ in answers if stored.player_count == 2]) <= 3 * len(reads)


async def test_a_sealed_game_goes_only_to_the_followers_who_may_see_it(site):
    ada, bob = await site.member("Ada"), await site.member("Bob")
    match = await matches.create(ada)
    seen = "standings { status game { status } }"
    viewers = ada, bob, site.stranger()
    feeds = [(await follow(each, "match", seen, match))[0] for each in viewers]

    await site.lose(ada, await matches.deal(ada, match))

    for feed, game in zip(feeds, ({"status": "LOST"}, None, None), strict=True):
        await becomes(feed, {"standings": [{"status": "LOST", "game": game}]})
