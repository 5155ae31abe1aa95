"""The headers that go on every response."""

import re

from aiohttp import hdrs, web

from .keys import caller_of

_PLAIN_HOST = re.compile(r"[A-Za-z0-9.:-]+")
_OPEN_TO_OTHER_SITES = re.compile(r"/graphql|/export\.json|/replays(/.*)?")
_ALWAYS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    # A game's link is its only protection, so it must not travel to other sites.
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Server": "Surefoot",
}
# With a wildcard and no Allow-Credentials, a browser lets any page use a token, but no cookie.
_CORS = {
    hdrs.ACCESS_CONTROL_ALLOW_ORIGIN: "*",
    hdrs.ACCESS_CONTROL_EXPOSE_HEADERS: "Retry-After, Content-Disposition",
}
_PREFLIGHT = {
    hdrs.ACCESS_CONTROL_ALLOW_METHODS: "GET, POST",
    hdrs.ACCESS_CONTROL_ALLOW_HEADERS: "Authorization, Content-Type, *",
    hdrs.ACCESS_CONTROL_MAX_AGE: "86400",
}


async def answer_preflight(_: web.Request) -> web.Response:
    return web.Response(status=204, headers=_PREFLIGHT)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_ALWAYS)
    response.headers["Content-Security-Policy"] = _content_policy(request)
    if _OPEN_TO_OTHER_SITES.fullmatch(request.path):
        response.headers.update(_CORS)
    if caller_of(request).is_https:
        response.headers["Strict-Transport-Security"] = "max-age=31536000"


def _content_policy(request: web.Request) -> str:
    # Older Safari does not take 'self' to cover sockets.
    host = request.host
    own_sockets = f" ws://{host} wss://{host}" if _PLAIN_HOST.fullmatch(host) else ""
    directives = [
        "default-src 'self'",
        f"connect-src 'self'{own_sockets}",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
    if request.path in ("/graphiql", "/graphiql.html"):
        directives += ["style-src 'self' 'unsafe-inline'", "font-src 'self' data:"]
    return "; ".join(directives)
