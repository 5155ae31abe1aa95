"""Requests that carry no GraphQL operation take their turns by address."""

from aiohttp import web
from aiohttp.typedefs import Handler

from ...auth.pace import Lanes, Meter
from .keys import PACE, caller_of

# About what it takes to send a file, or to open and close a socket.
_SECONDS_A_VISIT = 0.001


async def take_turn(request: web.Request) -> None:
    meter = Meter(request.app[PACE], None, caller_of(request).address)
    await meter.turn(Lanes.VISITS, _SECONDS_A_VISIT)


def in_turn(handler: Handler) -> Handler:
    async def handle(request: web.Request) -> web.StreamResponse:
        await take_turn(request)
        return await handler(request)

    return handle
