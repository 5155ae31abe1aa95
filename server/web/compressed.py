"""What happens to the rest of a compressed body, once its request has been answered."""

import asyncio
from contextlib import suppress

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

# Closing with bytes unread resets the connection, which could overtake the answer.
SECONDS_TO_READ_THE_ANSWER = 1


@web.middleware
async def drop_the_unread(request: web.Request, handler: Handler) -> web.StreamResponse:
    """aiohttp would read it to its end, and a small body can unpack to gigabytes on the loop."""
    if hdrs.CONTENT_ENCODING not in request.headers:
        return await handler(request)
    try:
        response = await handler(request)
    except web.HTTPException as raised:
        response = web.Response(status=raised.status, text=raised.text, headers=raised.headers)
    if not request.content.is_eof():
        response.force_close()
        with suppress(ConnectionError):
            await response.prepare(request)
            await response.write_eof()
            await asyncio.sleep(SECONDS_TO_READ_THE_ANSWER)
        request.protocol.force_close()
    return response
