"""The idle and absence deadlines, and whose fault it is when one passes."""

import pytest

from tests.support.client import cells, code
from tests.support.database import connected
from tests.support.process import eventually

DAY = 24 * 60 * 60
ENDING = "status elapsedMs"


async def status_seen_by_nobody(site, game):
    await site.services.games.sweep()
    return (await site.stored(game)).game.status


async def test_absence_ends_a_game_at_its_exact_deadline(site):
    guest = await site.guest()
    game = await guest.deal()
    await site.advance(59.999)
    assert await status_seen_by_nobody(site, game) == "PLAYING"
    await site.advance(0.001)

    late = await guest.move("flag", game, *cells(game, ".")[0])

    assert code(late) == "GAME_OVER"
    ended = late["game"]
    assert (ended["status"], ended["elapsedMs"], ended["moves"]) == ("ABSENT", 60_000, 0)
    assert ended["endedAt"] == "2026-03-02T12:01:00+00:00"
    assert set(cells(ended, "*")) == await site.mines(game)


async def test_a_game_that_nobody_asks_about_is_swept(site):
    guest = await site.guest()
    game = await guest.deal()
    await site.advance(75)

    async def is_swept():
        await site.advance(10)
        return not (await site.stored(game)).game.is_live

    await eventually(is_swept)
    assert await guest.game(game, ENDING) == {"status": "ABSENT", "elapsedMs": 60_000}


CONTACTS = {
    "game": lambda player, game: player.game(game),
    "currentGame": lambda player, game: player.query("currentGame", "id"),
    "a wasted click": lambda player, game: player.move("chord", game, *cells(game, "0")[0]),
    "a refused click": lambda player, game: player.move("open", game, 99, 99),
    "a refused hint": lambda player, game: player.mutate("hint", game=game["id"]),
    "the same daily": lambda player, game: player.deal(mode="DAILY"),
    "a refused deal": lambda player, game: player.try_deal(size="EXPERT"),
}


@pytest.mark.parametrize("contact", CONTACTS)
async def test_any_request_about_the_game_puts_absence_off(site, contact):
    member = await site.member("Ada")
    game = await member.deal(mode="DAILY")
    await site.advance(50)
    await CONTACTS[contact](member, game)
    await site.advance(100)
    assert await member.game(game, ENDING) == {"status": "ABSENT", "elapsedMs": 110_000}


async def test_other_requests_and_other_people_do_not(site):
    member, other = await site.member("Ada"), await site.guest()
    game = await member.deal(mode="DAILY")
    await site.advance(50)
    await member.query("today", "deals { game { status } }")
    await member.me("record { played } dailyRun { current }")
    await other.game(game)
    await other.move("open", game, 0, 0)
    await site.advance(10)
    assert await member.query("currentGame", "id") is None
    assert await member.game(game, ENDING) == {"status": "ABSENT", "elapsedMs": 60_000}


@pytest.mark.parametrize("leave", ["close", "unsubscribe"])
async def test_absence_counts_from_the_end_of_a_subscription(site, leave):
    guest = await site.guest()
    game, socket = await guest.deal(), await guest.socket()
    feed = await socket.subscribe("game", "status", id=game["id"])
    await feed.next()
    await site.advance(203)
    await (socket.close() if leave == "close" else feed.stop())

    async def parting_is_stored():
        return (await site.stored(game)).absent_at == site.clock.now() + 60_000

    await eventually(parting_is_stored)
    await site.advance(100)
    assert await guest.game(game, ENDING) == {"status": "ABSENT", "elapsedMs": 263_000}


async def test_a_socket_that_stops_answering_pings_is_no_presence(site):
    guest = await site.guest()
    game = await guest.deal()
    connection = await site.http.ws_connect(
        f"{site.url}/graphql", protocols=["graphql-transport-ws"], autoping=False
    )
    query = f'subscription {{ game(id: "{game["id"]}") {{ status }} }}'
    await connection.send_json({"type": "connection_init", "payload": {"token": guest.token}})
    await connection.send_json({"type": "subscribe", "id": "1", "payload": {"query": query}})
    assert [(await connection.receive_json())["type"] for _ in "12"] == ["connection_ack", "next"]
    site.expect_no_pongs()
    await site.advance(90)
    assert await guest.game(game, ENDING) == {"status": "ABSENT", "elapsedMs": 60_000}


async def test_only_a_move_puts_idleness_off(start_site):
    site = await start_site(absence_seconds=DAY)
    guest = await site.guest()
    game = await guest.deal()
    await site.advance(600)
    await guest.flag(game, *cells(game, ".")[0])
    await site.advance(899.999)
    assert (await guest.chord(game, *cells(game, "0")[0]))["status"] == "PLAYING"
    await site.advance(0.001)
    assert await guest.game(game, ENDING) == {"status": "IDLE", "elapsedMs": 1_500_000}


async def test_no_game_outlasts_a_day(start_site):
    site = await start_site(absence_seconds=DAY, idle_seconds=DAY)
    guest = await site.guest()
    game = await guest.deal()
    await site.advance(DAY - 1)
    await guest.flag(game, *cells(game, ".")[0])
    await site.advance(5)
    assert await guest.game(game, ENDING) == {"status": "IDLE", "elapsedMs": DAY * 1000}


async def test_a_stopped_server_cuts_the_game_short(site, start_site):
    guest = await site.guest()
    game = await guest.deal()
    game = await guest.flag(game, *cells(game, ".")[0])
    other = await start_site()
    await site.advance(59)
    await site.stop()
    await other.advance(1)

    guest = guest.at(other)
    assert await guest.game(
        game, "status rows solution layout review { bbbv } replay { clickCount }"
    ) == {
        "status": "CUT_SHORT",
        "rows": game["rows"],
        "solution": None,
        "layout": None,
        "review": None,
        "replay": None,
    }
    assert code(await guest.try_deal("retry", game=game["id"])) == "NOT_ALLOWED"
    assert await guest.me("record { played }") == {"record": {"played": 0}}


async def test_a_player_who_gets_back_in_time_plays_on(site, start_site):
    guest = await site.guest()
    game, other = await guest.deal(), await start_site()
    await site.stop()
    await other.advance(59)
    guest = guest.at(other)
    assert (await guest.game(game))["status"] == "PLAYING"
    await other.advance(60)
    assert (await guest.game(game))["status"] == "ABSENT"


async def test_walking_away_is_absence_whichever_other_server_stops(site, start_site):
    guest = await site.guest()
    bystander, survivor = await start_site(), await start_site()
    game = await guest.deal()
    await bystander.stop()
    await site.advance(60)
    await site.stop()
    await survivor.advance(600)
    assert (await guest.at(survivor).game(game))["status"] == "ABSENT"


async def test_a_long_pause_cuts_the_game_short(site):
    guest = await site.guest()
    game = await guest.deal()
    site.clock.set(site.clock.now() + 30_000)
    await site.advance(30)
    assert (await guest.game(game))["status"] == "CUT_SHORT"


async def test_losing_the_database_cuts_the_game_short(site, database_url):
    guest = await site.guest()
    game = await guest.deal()
    async with connected(database_url) as admin:
        await admin.execute(
            """
            SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
            WHERE datname = current_database() AND pid <> pg_backend_pid()
            """
        )
    await site.advance(60)
    assert (await guest.game(game))["status"] == "CUT_SHORT"
