"""Talks to a site below the level of the test client."""

import json

import aiohttp

from surefoot.server.web.callers import COOKIE
from surefoot.server.web.socket.wire import PROTOCOL
from tests.support.client import PATIENCE_SECONDS

JSON = {"Content-Type": "application/json"}
ME = "{ me { id } }"


async def fetch(site, method, path, **options):
    """The response, with its body already read."""
    response = await site.http.request(method, site.url + path, **options)
    await response.read()
    return response


async def post(site, query, headers=None):
    return await fetch(site, "POST", "/graphql", json={"query": query}, headers=headers)


def cookie(token):
    return {"Cookie": f"{COOKIE}={token}"}


def subscribe(request_id, query, **payload):
    return {"type": "subscribe", "id": str(request_id), "payload": {"query": query, **payload}}


async def connect(site, protocols=(PROTOCOL,), **options):
    return await site.http.ws_connect(f"{site.url}/graphql", protocols=protocols, **options)


async def greeted(site, token=None, **options):
    connection = await connect(site, **options)
    await connection.send_json({"type": "connection_init", "payload": {"token": token}})
    assert await connection.receive_json(timeout=PATIENCE_SECONDS) == {"type": "connection_ack"}
    return connection


async def until_closed(connection):
    """The messages that came, then the close code and the reason."""
    messages = []
    while True:
        message = await connection.receive(PATIENCE_SECONDS)
        if message.type is aiohttp.WSMsgType.TEXT:
            messages.append(json.loads(message.data))
        elif message.type is not aiohttp.WSMsgType.PING:
            return messages, message.data, message.extra
