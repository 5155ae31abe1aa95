"""Sends the app's page with a preview, and never keeps it waiting long for the database."""

import asyncio
import hashlib
from collections.abc import Coroutine

import structlog
from aiohttp import hdrs, web

from ....auth.pace import Lanes, Meter
from ....engine.refusal import Refused
from ..keys import PACE, SERVICES, caller_of
from .links import Link, Reading
from .tags import Preview, Template

PATIENCE_SECONDS = 0.3
MOST_READS, MOST_READS_OF_AN_ADDRESS = 4, 2

log = structlog.get_logger()


class Previews:
    def __init__(self, template: Template) -> None:
        self._template = template
        # Each read under way, with the address that asked for it.
        self._reads: dict[asyncio.Task[Preview | None], str] = {}

    async def serve(self, request: web.Request, link: Link, named: str) -> web.Response:
        preview = link.read and await self._read_in_time(request, link.read, named)
        page = self._template.fill(preview or link.plain, caller_of(request).origin).encode()
        etag = hashlib.sha256(page).hexdigest()[:32]
        if any(each.value == etag for each in request.if_none_match or ()):
            response = web.Response(status=304)
        else:
            response = web.Response(body=page, content_type="text/html", charset="utf-8")
        response.etag = etag
        # The page repeats the caller's word for the host, so no shared cache may keep it.
        response.headers[hdrs.CACHE_CONTROL] = "private, no-cache"
        if link.is_secret:
            response.headers["X-Robots-Tag"] = "noindex"
        return response

    async def _read_in_time(
        self, request: web.Request, read: Reading, named: str
    ) -> Preview | None:
        address = caller_of(request).address
        meter = Meter(request.app[PACE], None, address)
        await meter.turn(Lanes.VISITS)
        asking = list(self._reads.values())
        if len(asking) >= MOST_READS or asking.count(address) >= MOST_READS_OF_AN_ADDRESS:
            return None
        task = asyncio.create_task(_read(meter, read(request.app[SERVICES], named, address)))
        self._reads[task] = address
        task.add_done_callback(self._reads.pop)
        # A late read runs on. Cancelling it would cost a connection, and spare a wrong guess.
        done, _ = await asyncio.wait([task], timeout=PATIENCE_SECONDS)
        return task.result() if done else None


async def _read(meter: Meter, reading: Coroutine[object, object, Preview | None]) -> Preview | None:
    try:
        with meter.borrowing():
            return await meter.timed(reading)
    except Refused:  # an outage, or a rate limit
        return None
    except Exception:
        log.exception("a link's preview failed")
        return None
