"""PostgreSQL goes away under running servers, and comes back."""

import asyncio

import pytest

from surefoot.store.database import TIMEOUT_SECONDS
from tests.support.client import SocketClosed, cells, code

from .fleet import crashed, frozen, status_of, until_ready
from .stage import send_flags

pytestmark = pytest.mark.durable

# So long that no periodic check can stand in for the recovery that is being tested.
LONG_ABSENCE_SECONDS = 3600


async def assert_only_the_first_is_answered(socket, feeds):
    assert code(await feeds[0].next()) == "UNAVAILABLE"
    assert (await socket.closed())[0] == 1013
    for feed in feeds[1:]:
        with pytest.raises(SocketClosed):
            await feed.next()


@pytest.mark.parametrize(
    ("outage", "patience"),
    [(crashed, TIMEOUT_SECONDS), (frozen, 2 * TIMEOUT_SECONDS)],
    ids=["crashed", "frozen"],
)
async def test_without_the_database_play_is_refused_and_then_goes_on(
    start_stage, cluster, outage, patience
):
    stage = await start_stage(1)
    player = await stage.guest(0)
    dealing, moving = await player.socket(), await player.socket()
    game = await player.deal()

    with outage(cluster):
        async with asyncio.timeout(patience):
            *results, _, ready, healthy = await asyncio.gather(
                player.try_deal(size="EXPERT"),
                player.move("flag", game, *cells(game, ".")[-1]),
                dealing.try_deal(size="EXPERT"),
                assert_only_the_first_is_answered(moving, await send_flags(moving, game, 3)),
                status_of(stage.http, f"{player.url}/readyz"),
                status_of(stage.http, f"{player.url}/healthz"),
            )
        assert list(map(code, results)) == ["UNAVAILABLE"] * 3
        assert (ready, healthy) == (503, 200)

    await until_ready(stage.http, *stage.fleet.urls)
    feeds = await send_flags(await player.socket(), game, 3)
    assert [(await feed.next())["game"]["moves"] for feed in feeds] == [1, 2, 3]


async def test_no_move_overtakes_one_whose_connection_was_cut(start_stage):
    stage = await start_stage(1)
    player = await stage.guest(0)
    game, socket = await player.deal(), await player.socket()

    async with stage.holding_up_moves():
        feeds = await send_flags(socket, game, 3)
        await stage.moves_are_held_up(1)
        await stage.cut_held_up_connections()
        assert code(await feeds[0].next()) == "UNAVAILABLE"

    assert (await socket.closed())[0] == 1013
    assert (await player.game(game))["moves"] == 0


async def test_subscriptions_and_sign_outs_cross_servers_after_a_crash(start_stage, cluster):
    stage = await start_stage(2, absence_seconds=LONG_ABSENCE_SECONDS)
    member, guest = await stage.member(0, "Watched"), await stage.guest(0)
    game = await member.deal("BEGINNER", "DAILY")
    watching, leaving = await stage.at(1, member).socket(), await stage.at(1, guest).socket()
    moves = await watching.subscribe("game", "moves", id=game["id"])
    ranking = await watching.subscribe("bestTimes", "total", size="BEGINNER")
    assert (await moves.next(), await ranking.next()) == ({"moves": 0}, {"total": 0})

    # What happens before server 1 is listening again must be caught up with.
    with stage.fleet.paused(1):
        with crashed(cluster):
            pass
        await until_ready(stage.http, member.url)
        game = await member.flag(game, *cells(game, ".")[0])
        assert code(await guest.mutate("signOut")) is None
    assert await moves.next() == {"moves": 1}
    assert (await leaving.closed())[0] == 4403

    await until_ready(stage.http, *stage.fleet.urls)
    await member.win(game)
    assert await ranking.next() == {"total": 1}
    assert code(await member.mutate("signOut")) is None
    assert (await watching.closed())[0] == 4403
