"""The listening socket. Workers share one, so a port in use is always noticed."""

import errno
import ipaddress
import socket

from ..failure import CommandFailed

BACKLOG = 4096


def bind(host: str, port: int) -> socket.socket:
    """Take the port, but do not listen yet: a proxy is better refused than kept waiting."""
    try:
        choices = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise CommandFailed(f"Cannot listen on {host}: no such address. Check --host.") from None
    family, *_, address = min(choices, key=lambda choice: choice[0] != socket.AF_INET)
    try:
        listener = socket.socket(family)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except OSError as error:
        raise _cannot_listen(host, port, error) from None
    return listener


def listen(listener: socket.socket) -> None:
    """This can still fail: two servers that start together may both have bound the port."""
    try:
        listener.listen(BACKLOG)
    except OSError as error:
        host, port = listener.getsockname()[:2]
        raise _cannot_listen(host, port, error) from None


def address_of(listener: socket.socket) -> str:
    """An address that a browser on this machine can open."""
    host, port = listener.getsockname()[:2]
    everywhere = ipaddress.ip_address(host).is_unspecified
    if listener.family == socket.AF_INET6:
        return f"http://[{'::1' if everywhere else host}]:{port}"
    return f"http://{'127.0.0.1' if everywhere else host}:{port}"


def _cannot_listen(host: str, port: int, error: OSError) -> CommandFailed:
    if error.errno == errno.EADDRINUSE:
        return CommandFailed(
            f"Port {port} on {host} is already in use. Choose another with --port or SUREFOOT_PORT."
        )
    return CommandFailed(f"Cannot listen on {host} port {port}: {error.strerror}.")
