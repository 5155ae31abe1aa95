"""Opening one connection as its URL asks, and saying why that failed."""

import socket
import ssl
from contextlib import suppress
from typing import Any

import asyncpg

from .errors import remedy_for
from .pool import Connection
from .url import DatabaseUrl

MALFORMED = "The database URL is malformed, or an option after its ? is not valid."

# By their names on Linux, and then on macOS.
_TCP_OPTIONS = {
    "keepalives_idle": ("TCP_KEEPIDLE", "TCP_KEEPALIVE"),
    "keepalives_interval": ("TCP_KEEPINTVL",),
    "keepalives_count": ("TCP_KEEPCNT",),
    "tcp_user_timeout": ("TCP_USER_TIMEOUT",),
}
# asyncpg's other complaints about a URL could quote a part of the password.
_SAFE_COMPLAINTS = ("direct TLS", "No such TLS", "Unsupported TLS", "could not match", "gsslib")


async def connect(url: DatabaseUrl, seconds: float, **options: Any) -> Connection:
    """It gives up after the URL's `connect_timeout`, or else after `seconds`."""
    limit = max(0, url.numbers.get("connect_timeout", 0)) or seconds
    connection: Connection = await asyncpg.connect(url.for_asyncpg(), timeout=limit, **options)
    if url.numbers.keys() & {"keepalives", *_TCP_OPTIONS}:
        _tune(connection, url.numbers)
    return connection


def _tune(connection: Any, numbers: dict[str, int]) -> None:
    """As in libpq, an option has no effect on a system or a kind of socket that lacks it."""
    line = connection._transport.get_extra_info("socket")  # asyncpg has no public way to it
    with suppress(OSError):
        line.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, numbers.get("keepalives", 1))
    for option, names in _TCP_OPTIONS.items():
        known = [getattr(socket, name) for name in names if hasattr(socket, name)]
        if known and numbers.get(option, 0) > 0:
            with suppress(OSError):
                line.setsockopt(socket.IPPROTO_TCP, known[0], numbers[option])


def explain(error: Exception, url: DatabaseUrl) -> str:
    """The cause and the remedy, for whoever gave the URL. It holds no password."""
    reason = str(error).partition("\n")[0].rstrip(".") or "it did not answer"
    remedy = remedy_for(error)
    match error:
        case ssl.SSLCertVerificationError():
            reason = f"its certificate is not trusted ({error.verify_message.rstrip('.')})"
            remedy = "Check sslrootcert, and that the URL's host is the one in the certificate."
        case ssl.SSLError():
            reason = f"TLS could not be set up ({reason})"
            remedy = "Check the URL's sslrootcert, sslcert, sslkey, sslpassword and TLS versions."
        case FileNotFoundError() | PermissionError() | IsADirectoryError() if unread := _unread(
            url
        ):
            reason, remedy = unread, "Correct its path, or let this user read it."
        case ConnectionError() if "rejected SSL upgrade" in reason:
            reason = "it does not offer TLS, which the URL's sslmode demands"
            remedy = "Turn on ssl in PostgreSQL."
        case ValueError() if reason.startswith("root certificate file"):
            reason = "the URL's sslmode needs a root certificate, and none is given"
            remedy = (
                "Add sslrootcert=system if a public authority signed the database's certificate, "
                "or else sslrootcert=FILE."
            )
        case ValueError() if reason.startswith(_SAFE_COMPLAINTS):
            remedy = "Correct that option in --database-url."
        case ValueError() | OverflowError():
            return MALFORMED
        case asyncpg.UndefinedObjectError() if url.option("password"):
            reason = "an option in the URL is unknown"
            remedy = "Take it out, or percent-encode any & in the password."
        case _:
            pass
    return f"Cannot use the database: {reason}. {remedy}"


def _unread(url: DatabaseUrl) -> str | None:
    """OpenSSL does not say which file it could not open."""
    for option, path in url.files().items():
        try:
            path.open("rb").close()
        except OSError as error:
            return f"the {option} file {path} cannot be read ({error.strerror})"
    return None
