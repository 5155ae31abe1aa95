import asyncio
import signal

from tests.support.client import cells
from tests.support.process import eventually

from .stage import send_flags


async def test_sigterm_answers_the_moves_under_way(start_stage):
    stage = await start_stage(1)
    server = stage.fleet.servers[0]
    by_socket, by_http = await (await stage.guest(0)).socket(), await stage.guest(0)
    first, second = await by_socket.deal(), await by_http.deal()

    async with stage.holding_up_moves():
        feeds = await send_flags(by_socket, first, 5)
        posting = asyncio.create_task(by_http.flag(second, *cells(second, ".")[0]))
        await stage.moves_are_held_up(2)
        stopping = asyncio.create_task(stage.fleet.stop(0, signal.SIGTERM))
        await eventually(lambda: "Stopping" in server.log)

    assert [(await feed.next())["game"]["moves"] for feed in feeds] == [1, 2, 3, 4, 5]
    assert (await posting)["moves"] == 1
    assert (await by_socket.closed())[0] == 1012
    assert await stopping == 0
    assert await stage.sql("SELECT count(*) FROM clicks") == 6


async def test_a_rolling_restart_ends_no_game(start_stage):
    stage = await start_stage(2)
    member = await stage.member(0, "Steady")
    game = await member.deal("INTERMEDIATE", "DAILY")

    for slot in (0, 1):
        socket = await stage.at(slot, member).socket()
        feed = await socket.subscribe("game", "status moves", id=game["id"])
        assert await feed.next() == {"status": "PLAYING", "moves": slot}
        game = await socket.flag(game, *cells(game, ".")[0])
        assert await stage.fleet.stop(slot, signal.SIGTERM) == 0
        assert (await socket.closed())[0] == 1012
        await stage.fleet.start(slot)

    member = stage.at(0, member)
    await member.win(game)
    assert await member.game(game, "bestTime { rank dealtAgain }") == {
        "bestTime": {"rank": 1, "dealtAgain": False}
    }
