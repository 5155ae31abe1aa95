"""All of this process's sockets: how many there may be, and closing them at a stop."""

import asyncio
from collections import Counter
from collections.abc import Generator
from contextlib import AbstractContextManager, contextmanager
from uuid import UUID

from aiohttp import web

from ...metrics import SOCKETS
from ...settings import Settings
from .. import limits
from ..keys import PACE, SERVICES, caller_of
from .protocol import GraphQLSocket
from .subscribed import Subscribed
from .wire import Close, Closing, Wire

_RESTARTING = "The server is restarting. Connect again."


class Sockets:
    def __init__(self, settings: Settings) -> None:
        self.open: dict[GraphQLSocket, asyncio.Task[object]] = {}
        self.is_stopping = False
        self._settings = settings
        self._counts = Counter[object]()
        self._subscribed = Subscribed(limit_addresses=settings.rate_limits)

    async def serve(self, request: web.Request) -> web.StreamResponse:
        services, caller = request.app[SERVICES], caller_of(request)
        most = self._settings.max_sockets
        try:
            wire = await Wire.accept(request, services.clock)
        # aiohttp's handshake raises ValueError at a header that is not ASCII.
        except (ConnectionError, ValueError):
            raise web.HTTPBadRequest from None
        # A load test makes all of its connections from one address.
        most_here = limits.SOCKETS_AN_ADDRESS if self._settings.rate_limits else most
        pace, task = request.app[PACE], asyncio.current_task()
        socket = GraphQLSocket(wire, services, caller, self._seat, pace, self._subscribed)
        assert task is not None
        try:
            if self.is_stopping:
                raise Closing(Close.RESTARTING, _RESTARTING)
            with (
                self._counted(None, most, "This server's"),
                self._counted(caller.address, most_here, "Your address's"),
                SOCKETS.track_inprogress(),
            ):
                self.open[socket] = task
                await socket.serve()
        except Closing as closing:
            await wire.close(closing)
        finally:
            self.open.pop(socket, None)
        return wire.socket

    async def close_all(self, _: web.Application) -> None:
        self.is_stopping = True
        for socket in self.open:
            socket.hang_up(Closing(Close.RESTARTING, _RESTARTING))
        if self.open:
            await asyncio.wait(self.open.values())

    def _seat(self, player_id: UUID) -> AbstractContextManager[None]:
        return self._counted(player_id, limits.SOCKETS_A_PLAYER, "Your")

    @contextmanager
    def _counted(self, holder: object, most: int, whose: str) -> Generator[None]:
        if self._counts[holder] >= most:
            raise Closing(Close.PAST_LIMIT, f"{whose} sockets are at the limit of {most:,}.")
        self._counts[holder] += 1
        try:
            yield
        finally:
            self._counts[holder] -= 1
            if not self._counts[holder]:
                del self._counts[holder]


OPEN_SOCKETS = web.AppKey("sockets", Sockets)
