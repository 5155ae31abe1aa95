"""A refusal as an HTTP answer, for the routes that are not GraphQL."""

import math

from aiohttp import hdrs, web

from ...engine.refusal import Refusal, RefusalCode
from ...store.clock import SECOND
from ..metrics import REFUSALS

_STATUSES = {
    RefusalCode.UNAUTHENTICATED: 401,
    RefusalCode.NOT_FOUND: 404,
    RefusalCode.INVALID_INPUT: 422,
    RefusalCode.RATE_LIMITED: 429,
    RefusalCode.UNAVAILABLE: 503,
}


def refuse(refusal: Refusal, status: int | None = None) -> web.Response:
    """Unless a status is given, it follows from the refusal's code."""
    REFUSALS.labels(refusal.code).inc()
    response = web.json_response(
        {"refusal": {"code": refusal.code, "message": refusal.message}},
        status=status or _STATUSES.get(refusal.code, 403),
        headers={hdrs.CACHE_CONTROL: "no-store"},
    )
    if refusal.retry_after_ms:
        response.headers[hdrs.RETRY_AFTER] = str(math.ceil(refusal.retry_after_ms / SECOND))
    return response
