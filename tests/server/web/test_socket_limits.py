import json

import pytest
from prometheus_client import REGISTRY

from surefoot.server.web import limits
from tests.support.client import SocketClosed, error_code

from .raw import ME, connect, greeted, subscribe, until_closed
from .test_query_limits import aliased

RANKING = "subscription { bestTimes(size: EXPERT) { total } }"


async def test_a_message_may_reach_its_limit_but_not_pass_it(site):
    connection = await greeted(site)
    ping = json.dumps({"type": "ping"}).ljust(limits.MESSAGE_BYTES)

    await connection.send_str(ping)
    assert await connection.receive_json() == {"type": "pong"}
    await connection.send_str(ping + " ")

    assert await until_closed(connection) == (
        [],
        1009,
        "A message's size is past the limit of 64 KiB.",
    )


async def test_a_player_has_so_many_sockets_and_a_closed_one_makes_room(site):
    player, other = await site.guest(), await site.guest()
    sockets = [await player.socket() for _ in range(limits.SOCKETS_A_PLAYER)]

    with pytest.raises(SocketClosed, match=r"1008.*Your sockets are at the limit of 30"):
        await player.socket()

    assert await (await other.socket()).me()
    await sockets[0].close()
    await site.sockets_become(limits.SOCKETS_A_PLAYER)
    assert await (await player.socket()).me()


async def test_an_address_has_so_many_sockets_and_so_has_the_server(start_site, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_AN_ADDRESS", 2)
    site = await start_site(max_sockets=3, trusted_proxies="127.0.0.1")
    here, there = {"X-Forwarded-For": "192.0.2.1"}, {"X-Forwarded-For": "192.0.2.2"}

    held = [await greeted(site, headers=here) for _ in range(2)]
    refused = await until_closed(await connect(site, headers=here))
    assert refused == ([], 1008, "Your address's sockets are at the limit of 2.")

    held.append(await greeted(site, headers=there))
    refused = await until_closed(await connect(site, headers=there))
    assert refused == ([], 1008, "This server's sockets are at the limit of 3.")


async def test_a_socket_full_of_subscriptions_refuses_another_but_takes_a_burst_of_moves(site):
    socket = await (await site.guest()).socket()
    game = await socket.deal("EXPERT", "CLASSIC")
    feeds = [await socket.send(RANKING) for _ in range(limits.SUBSCRIPTIONS_A_SOCKET)]
    assert [await feed.next() for feed in feeds] == [{"total": 0}] * 100

    refused = await socket.answer(RANKING)
    assert error_code(refused) == "LIMIT_EXCEEDED"
    assert "subscriptions are past the limit of 100" in refused["errors"][0]["message"]

    flag = "mutation ($game: ID!) { flag(game: $game, x: 0, y: 0) { game { moves } } }"
    moves = [await socket.send(flag, game=game["id"]) for _ in range(200)]
    assert [(await move.next())["game"]["moves"] for move in moves] == list(range(1, 201))

    await feeds[0].stop()
    assert await socket.call(RANKING) == {"bestTimes": {"total": 0}}


async def test_subscriptions_cannot_hold_large_messages_in_memory(site):
    socket = await site.stranger().socket()
    padding = "x" * (limits.SUBSCRIBED_BYTES // 2)

    assert await socket.call(RANKING, padding=padding)
    refused = await socket.answer(RANKING, padding=padding)

    assert "or 64 KiB" in refused["errors"][0]["message"]


@pytest.mark.parametrize(("count", "padding"), [(3 * limits.QUEUED_OPERATIONS, 0), (60, 60_000)])
async def test_a_socket_that_queues_too_much_is_closed(site, count, padding):
    connection = await greeted(site, (await site.guest()).token)

    for number in range(count):
        await connection.send_json(subscribe(number, ME, variables={"padding": "x" * padding}))

    messages, code, reason = await until_closed(connection)
    assert code == 1008
    assert reason.startswith("Queued operations are past the limit of 1,000 or 1,024 KiB")
    answered = [message["id"] for message in messages if message["type"] == "next"]
    assert answered == [str(number) for number in range(len(answered))]


async def test_a_reader_that_is_too_slow_is_dropped_and_holds_nobody_up(site):
    def closed_at_a_limit():
        return REGISTRY.get_sample_value("surefoot_sockets_closed_total", {"code": "1008"}) or 0

    before, slow, other = closed_at_a_limit(), await greeted(site), await site.stranger().socket()
    long_answer = "{ today { deals { " + "a" * 60_000 + ": size } } }"

    # The other socket's answers pace the sending, so that nothing queues up.
    for number in range(1000):
        if closed_at_a_limit() > before:
            break
        await slow.send_json(subscribe(number, long_answer))
        assert await other.call("{ __typename }") == {"__typename": "Query"}

    await site.sockets_become(1)
    messages, *_ = await until_closed(slow)
    assert closed_at_a_limit() == before + 1
    lost = number - sum(message["type"] == "next" for message in messages)
    assert lost >= limits.UNREAD_BYTES // 180_000


async def test_a_silent_socket_is_closed_and_one_that_answers_pings_is_kept(site):
    silent = await greeted(site, autoping=False)
    site.expect_no_pongs()
    lively = await site.stranger().socket()

    await site.advance(59)
    await site.sockets_become(2)
    await site.advance(site.services.timeouts.presence_period / 1000 + 1)

    assert await until_closed(silent) == ([], 1001, "The socket has stopped answering pings.")
    assert await lively.call("{ __typename }")


async def test_a_socket_that_never_greets_is_closed(site):
    connection = await connect(site)
    await connection.send_json({"type": "ping"})
    await connection.receive_json()
    site.expect_no_pongs()

    await site.advance(10)

    assert await until_closed(connection) == ([], 4408, "No connection_init came in time.")


def costing(cost):
    """A subscription to a ranking, whose price is about that."""
    selection = aliased(cost // 420, "myEntry { rank }")
    return f"subscription {{ bestTimes(size: EXPERT) {selection} }}"


@pytest.mark.parametrize(
    ("whose", "limit", "is_player", "sockets"),
    [
        ("this socket's", "SUBSCRIBED_COST_A_SOCKET", True, 1),
        ("your", "SUBSCRIBED_COST_A_PLAYER", True, 2),
        ("your address's", "SUBSCRIBED_COST_AN_ADDRESS", False, 2),
    ],
)
async def test_subscriptions_have_a_summed_cost(
    site, monkeypatch, whose, limit, is_player, sockets
):
    monkeypatch.setattr(limits, limit, 10_000)
    caller = await site.guest() if is_player else site.stranger()
    first, *others = [await caller.socket() for _ in range(sockets)]
    last = (first, *others)[-1]
    feeds = [await first.send(costing(4000)) for _ in range(2)]
    for feed in feeds:
        await feed.next()

    refused = await last.answer(costing(4000))

    assert error_code(refused) == "LIMIT_EXCEEDED"
    assert f"of {whose} subscriptions is past the limit of 10,000" in str(refused)
    assert await (await (await site.guest()).socket()).call(costing(4000))
    await feeds[0].stop()
    assert await first.call(costing(4000))
    await first.close()
    await site.sockets_become(sockets)
    assert await (await caller.socket()).call(costing(9000))
