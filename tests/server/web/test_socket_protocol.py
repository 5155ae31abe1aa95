import json

from prometheus_client import REGISTRY

from tests.support.client import error_code

from .raw import ME, connect, greeted, subscribe, until_closed

INIT = {"type": "connection_init"}
RANKING = "subscription { bestTimes(size: EXPERT) { total } }"
FLAG = "mutation ($game: ID!, $x: Int!) { flag(game: $game, x: $x, y: 0) { counted } }"


async def test_each_breach_of_the_protocol_has_its_close_code(site):
    for expected, *messages in [
        (4400, []),
        (4400, 5),
        (4400, None),
        (4400, {"type": ["ping"]}),
        (4400, {"type": "start"}),
        (4400, INIT | {"payload": "token"}),
        (4400, INIT | {"payload": {"token": 5}}),
        (4400, INIT, {"type": "subscribe", "id": "1"}),
        (4400, INIT, {"type": "subscribe", "id": "1", "payload": []}),
        (4400, INIT, subscribe("", ME)),
        (4400, INIT, subscribe("1" * 201, ME)),
        (4400, INIT, subscribe(1, ME) | {"id": 1}),
        (4401, subscribe(1, ME)),
        (4409, INIT, subscribe("\ud800é" * 99, RANKING), subscribe("\ud800é" * 99, ME)),
        (4429, INIT, INIT),
    ]:
        connection = await connect(site)
        for message in messages:
            await connection.send_json(message)
        _, code, reason = await until_closed(connection)
        assert (code, bool(reason)) == (expected, True), messages


async def test_a_binary_frame_is_refused(site):
    connection = await connect(site)
    await connection.send_bytes(json.dumps(INIT).encode())
    assert await until_closed(connection) == ([], 4400, "Send messages as text frames.")


async def test_the_legacy_protocol_and_compression_are_off(site):
    for protocols in ["graphql-ws"], []:
        _, code, reason = await until_closed(await connect(site, protocols))
        assert (code, reason) == (4406, "Ask for the subprotocol graphql-transport-ws.")
    assert (await greeted(site, compress=15)).compress == 0


async def test_a_wrong_operation_gets_an_error_every_time_and_the_socket_goes_on(site):
    socket = await site.stranger().socket()
    for query, expected in 2 * [
        ("{ me {", "GRAPHQL_PARSE_FAILED"),
        ("{ nothing }", "GRAPHQL_VALIDATION_FAILED"),
        ("query a { __typename } query b { __typename }", "GRAPHQL_VALIDATION_FAILED"),
        ("query ($id: ID!) { game(id: $id) { id } }", "INVALID_INPUT"),
        ("subscription ($id: ID!) { game(id: $id) { id } }", "INVALID_INPUT"),
        ('subscription { game(id: "1") { id } }', "UNAUTHENTICATED"),
        (5, "BAD_REQUEST"),
    ]:
        assert error_code(await socket.answer(query)) == expected


async def test_a_slow_operation_is_not_overtaken_by_quick_ones(site):
    connection = await greeted(site, (await site.guest()).token)
    slow = "mutation { deal(size: EXPERT) { __typename } }"

    for number, query in enumerate([slow, "{ __typename }", "{ nothing }", ME]):
        await connection.send_json(subscribe(number, query))

    received = [await connection.receive_json() for _ in range(7)]
    assert "".join(message["id"] for message in received) == "0011233"


async def test_moves_that_were_sent_are_made_though_they_are_withdrawn_and_the_socket_closes(site):
    player = await site.guest()
    game, socket = await player.deal("EXPERT", "CLASSIC"), await player.socket()
    watcher = await (await player.socket()).subscribe("game", "moves", id=game["id"])
    await watcher.next()

    for x in range(5):
        await (await socket.send(FLAG, game=game["id"], x=x)).stop()
    await socket.close()

    assert [(await watcher.next())["moves"] for _ in range(5)] == [1, 2, 3, 4, 5]
    assert (await player.game(game))["rows"][0].startswith("FFFFF.")


async def test_nothing_is_left_of_a_closed_socket(site):
    player = await site.guest()
    game, socket = await player.deal(), await player.socket()
    clock = await socket.subscribe("clock", "status", game=game["id"])
    await clock.next()
    assert subscriptions() == 1

    await socket.close()

    await site.sockets_become(0)
    assert subscriptions() == 0


def subscriptions():
    return REGISTRY.get_sample_value("surefoot_subscriptions")
