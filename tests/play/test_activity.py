"""The subscription that follows a player from game to game."""

from unittest.mock import AsyncMock

from surefoot.store import game_rows
from surefoot.store.errors import DatabaseUnavailable
from tests.support.client import PASSWORD, cells, error_code

NO_GAME = {"liveGame": None}


async def follow(player):
    return await (await player.socket()).subscribe("activity", "liveGame")


async def follow_into_a_game(player):
    """Subscribes first: the news of an earlier deal could still be on its way."""
    feed = await follow(player)
    await feed.next()
    game = await player.deal()
    assert await feed.next() == {"liveGame": game["id"]}
    return feed, game


async def test_it_tells_of_each_deal_and_ending_in_any_process_and_of_nothing_else(
    site, start_site
):
    guest, other = await site.guest(), await site.guest()
    feed = await follow(guest)
    assert await feed.next() == NO_GAME

    for device in (guest, guest.at(await start_site())):
        for _ in range(2):
            game = await device.deal()
            assert await feed.next() == {"liveGame": game["id"]}
        game = await device.flag(game, *cells(game, ".")[-1])
        await other.deal()
        await site.lose(device, game)
        assert await feed.next() == NO_GAME


async def test_holding_it_is_not_being_present(site):
    guest = await site.guest()
    feed, game = await follow_into_a_game(guest)
    await site.advance(60)
    assert (await guest.game(game))["status"] == "ABSENT"
    assert await feed.next() == NO_GAME


async def test_it_tells_of_games_that_join_the_account(site):
    ada, guest = await site.member("Ada"), await site.guest()
    await guest.give_up(await guest.deal())
    feed = await follow(ada)
    await feed.next()
    await guest.enter("signIn", name="Ada", password=PASSWORD, bringGames=True)
    assert await feed.next() == NO_GAME


async def test_it_sends_again_when_the_listener_is_back(site):
    feed, _ = await follow_into_a_game(await site.guest())
    await site.sql("DELETE FROM games")

    await site.sql(
        """
        SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND (query LIKE 'LISTEN%' OR query = 'SELECT 1')
        """
    )

    assert await feed.next() == NO_GAME


async def test_all_tabs_share_one_read_which_is_tried_until_it_works(site, monkeypatch):
    guest = await site.guest()
    feeds = [await follow(guest) for _ in range(3)]
    for feed in feeds:
        await feed.next()
    real = game_rows.live_ids

    async def fail_once(*arguments):
        if read.call_count == 1:
            raise DatabaseUnavailable
        return await real(*arguments)

    monkeypatch.setattr(game_rows, "live_ids", read := AsyncMock(side_effect=fail_once))
    game = await guest.deal()

    assert [await feed.next() for feed in feeds] == [{"liveGame": game["id"]}] * 3
    assert read.call_count == 2


async def test_it_begins_with_the_live_game(site):
    guest = await site.guest()
    game = await guest.deal()
    assert await (await follow(guest)).next() == {"liveGame": game["id"]}


async def test_it_needs_a_token(site):
    assert error_code(await (await follow(site.stranger())).answer()) == "UNAUTHENTICATED"
