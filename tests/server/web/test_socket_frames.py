"""What the server writes to a socket, as a stock client reads it."""

import aiohttp
import pytest

from surefoot.server.web import limits
from tests.server.web.raw import greeted, subscribe
from tests.support.client import PATIENCE_SECONDS

SHORT_ANSWER = '{"id":"1","type":"next","payload":{"data":{"a":"Query","b":"Query"}}}'


async def receive(connection):
    return await connection.receive(PATIENCE_SECONDS)


# Each pair straddles a change in how a frame states its length.
@pytest.mark.parametrize("length", [125, 126, 65_535, 65_536])
async def test_an_answer_of_any_length_arrives_whole(site, monkeypatch, length):
    monkeypatch.setattr(limits, "MESSAGE_BYTES", 2 * length + 1000)
    connection = await greeted(site)
    alias = "a" * (1 + length - len(SHORT_ANSWER))

    await connection.send_json(subscribe(1, f"{{ {alias}: __typename b: __typename }}"))

    assert (await receive(connection)).data == SHORT_ANSWER.replace('"a"', f'"{alias}"')
    assert (await receive(connection)).json() == {"id": "1", "type": "complete"}


@pytest.mark.parametrize("request_id", ["é💣\u2028\0", "\ud800"])
async def test_any_text_comes_back_as_it_was_sent(site, request_id):
    connection = await greeted(site)
    await connection.send_json(subscribe(request_id, "{ __typename }"))
    assert (await receive(connection)).json()["id"] == request_id


async def test_a_ping_is_answered_with_its_data(site):
    connection = await greeted(site, autoping=False)
    await connection.ping(b"there?")
    assert (await receive(connection))[:2] == (aiohttp.WSMsgType.PONG, b"there?")


async def test_a_busy_socket_is_pinged_only_once_it_has_been_quiet_for_a_period(site):
    connection = await greeted(site, autoping=False)
    site.expect_no_pongs()
    period = site.services.timeouts.presence_period / 1000

    for _ in range(6):
        await site.advance(period * 0.4)
        await connection.send_json({"type": "ping"})
        assert (await receive(connection))[:2] == (aiohttp.WSMsgType.TEXT, '{"type":"pong"}')

    await site.advance(period)
    assert (await receive(connection)).type is aiohttp.WSMsgType.PING
