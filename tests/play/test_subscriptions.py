"""What the subscriptions to a game send, and when."""

import pytest

from tests.support.client import cells, error_code

NOTICE = "remainingMs warning status"


async def test_the_clock_ticks_at_each_interval_and_at_the_ending(site):
    guest = await site.guest()
    game, socket = await guest.deal(), await guest.socket()
    clock = await socket.subscribe("clock", "elapsedMs status", game=game["id"], everySeconds=5)
    assert await clock.next() == {"elapsedMs": 0, "status": "PLAYING"}
    await guest.flag(game, *cells(game, ".")[0])
    for expected in (5000, 10_000):
        await site.advance(5)
        assert await clock.next() == {"elapsedMs": expected, "status": "PLAYING"}
    await site.advance(1.5)
    await guest.give_up(game)
    assert await clock.next() == {"elapsedMs": 11_500, "status": "GAVE_UP"}
    assert await clock.completes()


async def test_game_sends_each_change_from_any_device_and_process(site, start_site):
    guest = await site.guest()
    far = guest.at(await start_site())
    game, socket = await guest.deal(), await guest.socket()
    feed = await socket.subscribe("game", "moves status", id=game["id"])
    assert await feed.next() == {"moves": 0, "status": "PLAYING"}
    for moves, device in enumerate([socket, guest, far], start=1):
        await device.chord(game, *cells(game, "0")[0])
        await device.flag(game, *cells(game, ".")[0])
        assert await feed.next() == {"moves": moves, "status": "PLAYING"}
    await far.deal()
    assert await feed.next() == {"moves": 3, "status": "GAVE_UP"}
    assert await feed.completes()


async def test_game_elsewhere_leaves_out_the_sockets_own_moves(site):
    guest = await site.guest()
    game, socket = await guest.deal(), await guest.socket()
    feed = await socket.subscribe("gameElsewhere", "moves status", id=game["id"])
    await feed.next()
    await site.advance(1)
    for device in (socket, socket, guest):
        await device.flag(game, *cells(game, ".")[0])
    await socket.give_up(game)
    assert [await feed.next(), await feed.next()] == [
        {"moves": 3, "status": "PLAYING"},
        {"moves": 3, "status": "GAVE_UP"},
    ]


async def test_a_change_whose_nudge_was_lost_still_arrives(site):
    guest = await site.guest()
    game, socket = await guest.deal(), await guest.socket()
    feed = await socket.subscribe("game", "moves", id=game["id"])
    await feed.next()
    await site.sql("UPDATE games SET moves = 7, version = version + 1")
    await site.advance(10)
    assert await feed.next() == {"moves": 7}


@pytest.mark.parametrize(("idle", "warning"), [(900, 60), (120, 30), (2, 0.5)])
async def test_the_idle_warning_starts_is_lifted_and_runs_out(start_site, idle, warning):
    site = await start_site(idle_seconds=idle, absence_seconds=600)
    guest = await site.guest()
    game, socket = await guest.deal(), await guest.socket()
    feed = await socket.subscribe("idleTimeout", NOTICE, game=game["id"])
    calm = {"remainingMs": idle * 1000, "warning": False, "status": "PLAYING"}
    warned = {"remainingMs": warning * 1000, "warning": True, "status": "PLAYING"}
    assert await feed.next() == calm

    await site.advance(1)
    await guest.flag(game, *cells(game, ".")[0])
    await site.advance(idle - warning)
    assert await feed.next() == warned
    await guest.flag(game, *cells(game, ".")[0])
    assert await feed.next() == calm
    await site.advance(idle - warning)
    assert await feed.next() == warned
    await site.advance(warning)
    assert await feed.next() == {"remainingMs": 0, "warning": False, "status": "IDLE"}
    assert await feed.completes()


@pytest.mark.parametrize(
    ("field", "argument"), [("game", "id"), ("clock", "game"), ("idleTimeout", "game")]
)
async def test_only_the_player_can_subscribe(site, field, argument):
    guest = await site.guest()
    game = await guest.deal()
    for caller, game_id, expected in [
        (site.stranger(), game["id"], "UNAUTHENTICATED"),
        (await site.guest(), game["id"], "NOT_FOUND"),
        (guest, "nonsense", "NOT_FOUND"),
    ]:
        feed = await (await caller.socket()).subscribe(field, "status", **{argument: game_id})
        assert error_code(await feed.answer()) == expected

    await guest.give_up(game)
    feed = await (await guest.socket()).subscribe(field, "status", **{argument: game["id"]})
    assert await feed.next() == {"status": "GAVE_UP"}
    assert await feed.completes()


@pytest.mark.parametrize("seconds", [0, 31, -1])
async def test_the_clocks_interval_is_bounded(site, seconds):
    guest = await site.guest()
    game, socket = await guest.deal(), await guest.socket()
    feed = await socket.subscribe("clock", "status", game=game["id"], everySeconds=seconds)
    assert error_code(await feed.answer()) == "INVALID_INPUT"
