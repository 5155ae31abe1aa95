"""What a load balancer or a monitor asks."""

import hmac

from aiohttp import hdrs, web
from prometheus_client import CONTENT_TYPE_LATEST

from ...play.services import Services
from ...store.errors import DatabaseUnavailable
from ..metrics import exposition
from .keys import SERVICES, SETTINGS, caller_of
from .socket.registry import OPEN_SOCKETS


async def healthz(_: web.Request) -> web.Response:
    return web.Response(text="running\n")


async def readyz(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    if request.app[OPEN_SOCKETS].is_stopping:
        return web.Response(status=503, text="stopping\n")
    try:
        await services.database.ping()
    except DatabaseUnavailable:
        return web.Response(status=503, text="the database cannot be reached\n")
    if not await _can_store_moves(services):
        return web.Response(status=503, text="the database cannot store moves\n")
    if not services.events.connected.is_set():
        return web.Response(status=503, text="reconnecting to the database\n")
    return web.Response(text="ready\n")


async def _can_store_moves(services: Services) -> bool:
    try:
        await services.heartbeat.span(services.clock.now())
    except DatabaseUnavailable:
        return False
    return not services.storage.is_failing


async def metrics(request: web.Request) -> web.Response:
    secret = request.app[SETTINGS].metrics_token
    if secret is None:
        raise web.HTTPNotFound
    offered = (caller_of(request).bearer or "").encode("utf-8", "replace")
    if not hmac.compare_digest(offered, secret.get_secret_value().encode()):
        raise web.HTTPUnauthorized(headers={hdrs.WWW_AUTHENTICATE: "Bearer"})
    return web.Response(body=exposition(), headers={hdrs.CONTENT_TYPE: CONTENT_TYPE_LATEST})
