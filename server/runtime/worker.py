"""Running the app in this process, until a signal or the supervisor's death."""

import asyncio
import multiprocessing
import socket
import sys
from collections.abc import Callable
from typing import Any

import structlog
import uvloop
from aiohttp import web

from ...store.errors import DatabaseTooNew, DatabaseUnavailable
from ..app import create_app, stop_app
from ..failure import CommandFailed
from ..settings import Settings
from ..web.socket.registry import OPEN_SOCKETS
from .collector import collect_garbage
from .connection import Connection
from .listener import BACKLOG, listen
from .signals import stop_signals

_GRACE_SECONDS = 10
# An idle connection is kept longer than a proxy keeps it, so the proxy is the one to close it.
_CONNECTION_OPTIONS: dict[str, Any] = {"access_log": None, "keepalive_timeout": 75}

log = structlog.stdlib.get_logger()


def run_app(
    settings: Settings, database_url: str, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    try:
        uvloop.run(_serve(create_app(settings, database_url), listener, on_ready))
    except (DatabaseUnavailable, DatabaseTooNew) as error:
        raise CommandFailed(str(error)) from None


async def _serve(
    app: web.Application, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    loop = asyncio.get_running_loop()
    # The loop would note each async generator, 3 KB for each player, to close them at its end.
    # Subscriptions close their own, and the other hook still closes any that is dropped.
    sys.set_asyncgen_hooks(firstiter=None)
    stopping = _when_told_to_stop(loop)
    runner = web.AppRunner(app, shutdown_timeout=_GRACE_SECONDS)

    def new_connection() -> Connection:
        assert runner.server is not None
        return Connection(runner.server, loop=loop, **_CONNECTION_OPTIONS)

    try:
        await runner.setup()
        listen(listener)
        server = await loop.create_server(new_connection, sock=listener, backlog=BACKLOG)
        collecting = asyncio.create_task(collect_garbage(app[OPEN_SOCKETS].open.__len__))
        on_ready()
        await stopping.wait()
        collecting.cancel()
        log.info("Stopping")
        server.close()
    finally:
        await stop_app(runner)


def _when_told_to_stop(loop: asyncio.AbstractEventLoop) -> asyncio.Event:
    stopping = asyncio.Event()
    for number in stop_signals():
        loop.add_signal_handler(number, stopping.set)
    if supervisor := multiprocessing.parent_process():
        # This pipe closes however the supervisor ends, even by kill -9.
        def on_orphaned() -> None:
            loop.remove_reader(supervisor.sentinel)
            stopping.set()

        loop.add_reader(supervisor.sentinel, on_orphaned)
    return stopping
