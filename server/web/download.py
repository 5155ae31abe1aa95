"""GET /export.json: all of the caller's data."""

from collections.abc import AsyncIterator
from contextlib import aclosing

from aiohttp import hdrs, web

from ...auth.pace import Lanes, Meter
from ...engine.refusal import Refused, accepted
from .callers import identify
from .keys import PACE, SERVICES, caller_of
from .refusals import refuse

_HEADERS = {
    hdrs.CONTENT_TYPE: "application/json",
    hdrs.CONTENT_DISPOSITION: 'attachment; filename="surefoot.json"',
    hdrs.CACHE_CONTROL: "no-store",
}


async def download_data(request: web.Request) -> web.StreamResponse:
    services, caller = request.app[SERVICES], caller_of(request)
    response = web.StreamResponse(headers=_HEADERS)
    try:
        session = accepted(await identify(services, caller.token))
        async with aclosing(services.export.pieces(session)) as pieces:
            meter = Meter(request.app[PACE], session.id, caller.address)
            await meter.timed(_send(request, response, pieces, meter))
    except Refused as refused:
        if not response.prepared:
            return refuse(refused.refusal)
        # Breaking the connection keeps half a file from passing for a whole one.
        if request.transport:
            request.transport.abort()
    except ConnectionError:
        pass
    return response


async def _send(
    request: web.Request, response: web.StreamResponse, pieces: AsyncIterator[str], meter: Meter
) -> None:
    await meter.turn(Lanes.HEAVY)
    async for piece in pieces:
        if not response.prepared:
            await response.prepare(request)
        await response.write(piece.encode())
        # A new turn each time, so that the caller's other requests need not wait for the end.
        await meter.turn(Lanes.HEAVY)
