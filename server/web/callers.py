"""Who a request comes from, and what it offers as proof."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from uuid import UUID

from aiohttp import hdrs, web

from ...auth.sessions import SESSION_LIFE
from ...engine.refusal import Refusal, RefusalCode, Refused, accepted
from ...play.services import Services
from ...schema.context import NO_TOKEN
from ...store.clock import SECOND
from ...store.sessions import Session

COOKIE = "surefoot_session"
_FOREIGN_COOKIE = Refusal(
    RefusalCode.UNAUTHENTICATED,
    "The cookie counts only from this site's own origin. From elsewhere, send a Bearer token.",
)


@dataclass(frozen=True, slots=True)
class Caller:
    # What rate limits go by. For IPv6 it is the /64, which one machine usually has to itself.
    address: str
    is_https: bool
    is_own_origin: bool
    bearer: str | None = field(repr=False)
    cookie: str | None = field(repr=False)
    # The site's address as this caller reached it. It is their word, so only they are told it.
    origin: str = ""

    @property
    def relies_on_cookie(self) -> bool:
        return self.bearer is None and self.cookie is not None and self.is_own_origin

    @property
    def token(self) -> str | Refusal:
        if self.bearer is not None:
            return self.bearer
        if self.cookie is None:
            return NO_TOKEN
        return self.cookie if self.is_own_origin else _FOREIGN_COOKIE

    def set_cookie(self, response: web.StreamResponse, token: str | None) -> None:
        """None clears it. A page of another origin can do neither."""
        if self.is_own_origin:
            response.set_cookie(
                COOKIE,
                token or "",
                max_age=SESSION_LIFE // SECOND if token else 0,
                httponly=True,
                samesite="Lax",
                secure=self.is_https or None,
            )


async def identify(services: Services, token: str | Refusal) -> Session | Refusal:
    """Some operations need no session, so a refusal is kept until one does."""
    return await session_for(services, session_named(services, token))


def session_named(services: Services, token: str | Refusal) -> UUID | Refusal:
    """This needs no database, so a request can wait for its caller's turn first."""
    try:
        return services.sessions.named_by(accepted(token))
    except Refused as refused:
        return refused.refusal


async def session_for(services: Services, named: UUID | Refusal) -> Session | Refusal:
    try:
        return await services.sessions.find(accepted(named))
    except Refused as refused:
        return refused.refusal


def read_caller(request: web.Request, proxies: Sequence[IPv4Network | IPv6Network]) -> Caller:
    def is_proxy(address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in proxies)

    address, host, is_https = _parse_address(request.remote), request.host, request.secure
    if is_proxy(address):
        is_https = _forwarded(request, hdrs.X_FORWARDED_PROTO)[-1:] == ["https"]
        host = (_forwarded(request, hdrs.X_FORWARDED_HOST) or [host])[-1]
        # Each proxy appends its peer. What stands before the first stranger is that one's word.
        hops = _forwarded(request, hdrs.X_FORWARDED_FOR)
        while hops and is_proxy(address):
            address = _parse_address(_without_port(hops.pop()))

    origin = request.headers.get(hdrs.ORIGIN, "").lower()
    is_https = is_https or origin == f"https://{host.lower()}"
    own_origin = f"{'https' if is_https else 'http'}://{host.lower()}"
    # A browser names the origin of every POST and socket, so a request with neither is no page's.
    fetch_site = request.headers.get("Sec-Fetch-Site", "none")
    return Caller(
        address=_rate_key(address),
        is_https=is_https,
        is_own_origin=origin in ("", own_origin) and fetch_site in ("same-origin", "none"),
        bearer=bearer_in(request.headers.get(hdrs.AUTHORIZATION, "")),
        cookie=request.cookies.get(COOKIE) or None,
        origin=own_origin,
    )


def bearer_in(authorization: str) -> str | None:
    scheme, _, credentials = authorization.partition(" ")
    return credentials.strip() if scheme.lower() == "bearer" else None


def _forwarded(request: web.Request, header: str) -> list[str]:
    values = request.headers.getall(header, ())
    return [part.strip() for value in values for part in value.split(",")]


def _without_port(hop: str) -> str:
    """Some proxies write 192.0.2.1:4711, or [2001:db8::1]:4711."""
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    return hop.partition(":")[0] if hop.count(":") == 1 else hop


def _parse_address(text: str | None) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text or "")
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address


def _rate_key(address: IPv4Address | IPv6Address | None) -> str:
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address)
