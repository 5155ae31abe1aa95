"""GraphQL over HTTP."""

import asyncio
import json
from contextlib import suppress
from uuid import UUID

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError
from graphql import OperationType

from ....auth.pace import Lanes, Meter
from ....auth.patience import given_up_when
from ....engine.refusal import Refusal
from ....schema.context import Context, Cookie
from ....store.clock import SECOND
from ....store.errors import DatabaseUnavailable
from ....store.sessions import Session
from .. import limits
from ..callers import Caller, session_for, session_named
from ..keys import PACE, SERVICES, caller_of
from .errors import BadRequest, Json, malformed
from .execution import run
from .operations import Operation, read_in_turn, read_object

_JSON = "application/json"
_GRAPHQL_JSON = "application/graphql-response+json"
_BODY_SECONDS = 30
# About what aiohttp spends on a request, before it comes here and afterwards.
_UNTIMED_SECONDS = 0.0002


class _Rejected(BadRequest):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(code, message, malformed=True)
        self.status = status


async def serve_http(request: web.Request) -> web.Response:
    services, caller = request.app[SERVICES], caller_of(request)
    named = session_named(services, caller.token)
    meter = Meter(request.app[PACE], named if isinstance(named, UUID) else None, caller.address)
    with meter.borrowing():
        return await meter.timed(_serve(request, caller, named, meter))


async def _serve(
    request: web.Request, caller: Caller, named: UUID | Refusal, meter: Meter
) -> web.Response:
    services = request.app[SERVICES]
    media_type = _GRAPHQL_JSON if _GRAPHQL_JSON in request.headers.get(hdrs.ACCEPT, "") else _JSON
    # Under the older media type, a well-formed request gets 200 even if it could not be run.
    not_run = 400 if media_type == _GRAPHQL_JSON else 200
    try:
        body = await _read_body(request) if request.method == hdrs.METH_POST else None
        arrived_at = services.clock.now()
        await meter.turn(Lanes.LIGHT, _UNTIMED_SECONDS)
        operation = await _read(request, body, meter)
    except _Rejected as rejected:
        response = _respond({"errors": rejected.errors}, rejected.status, media_type)
        if rejected.status == web.HTTPMethodNotAllowed.status_code:
            response.headers[hdrs.ALLOW] = hdrs.METH_POST
        return response
    except BadRequest as bad:
        return _respond({"errors": bad.errors}, 400 if bad.malformed else not_run, media_type)

    identity = await session_for(services, named)
    context = Context(services, identity, caller.address, arrived_at, meter=meter)

    def has_given_up() -> bool:
        """One who hangs up at once may only want no answer."""
        return request.transport is None and services.clock.now() > arrived_at + SECOND

    with given_up_when(has_given_up):
        answer = await run(operation, context)
    response = _respond(answer, 200 if "data" in answer else not_run, media_type)
    await _update_cookie(response, caller, context)
    return response


async def _update_cookie(response: web.StreamResponse, caller: Caller, context: Context) -> None:
    if context.cookie is Cookie.CLEAR:
        caller.set_cookie(response, None)
    elif isinstance(context.identity, Session) and (
        context.cookie is Cookie.SET or caller.relies_on_cookie
    ):
        with suppress(DatabaseUnavailable):
            grant = await context.services.sessions.renew(context.identity)
            caller.set_cookie(response, grant.token)


async def _read(request: web.Request, body: bytes | None, meter: Meter) -> Operation:
    if body is not None:
        operation = await read_in_turn(read_object(body, "The body"), meter)
    else:
        if "query" not in request.query and "extensions" not in request.query:
            raise malformed("POST an operation here as JSON, or open /graphiql to explore.")
        fields: Json = dict(request.query)
        for part in {"variables", "extensions"} & fields.keys():
            fields[part] = read_object(fields[part], f"`{part}`")
        operation = await read_in_turn(fields, meter)
        if operation.kind is OperationType.MUTATION:
            raise _Rejected(405, "BAD_REQUEST", "Send a mutation with POST.")
    if operation.kind is OperationType.SUBSCRIPTION:
        message = "A subscription needs a graphql-transport-ws socket, on this same path."
        raise BadRequest("BAD_REQUEST", message)
    return operation


async def _read_body(request: web.Request) -> bytes:
    # A form on another site can send the other types without the browser asking us first.
    if request.content_type != _JSON:
        raise _Rejected(415, "BAD_REQUEST", f"Send the body as {_JSON}.")
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            return await request.read()
    except web.HTTPRequestEntityTooLarge:
        message = f"The body's size is past the limit of {limits.MESSAGE_BYTES // limits.KIB} KiB."
        raise _Rejected(413, "LIMIT_EXCEEDED", message) from None
    except (OSError, HttpProcessingError, web.RequestPayloadError):
        raise malformed("The body did not arrive whole, or its encoding is broken.") from None


def _respond(answer: Json, status: int, media_type: str) -> web.Response:
    return web.Response(
        text=json.dumps(answer, separators=(",", ":")),
        status=status,
        content_type=media_type,
        headers={hdrs.CACHE_CONTROL: "no-store"},
    )
