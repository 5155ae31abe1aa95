"""One WebSocket, below GraphQL: JSON messages, signs of life, and closing."""

import asyncio
import json
import sys
from collections.abc import AsyncGenerator
from contextlib import suppress
from enum import IntEnum
from typing import Self

from aiohttp import WSCloseCode, WSMsgType, web

from ....play.visit import Line
from ....store.clock import Clock
from ...metrics import SOCKETS_CLOSED
from .. import limits
from ..graphql.errors import Json

PROTOCOL = "graphql-transport-ws"
_CLOSING_SECONDS = 2
_LONGEST_REASON = 120

_encode = json.JSONEncoder(separators=(",", ":")).encode


class Close(IntEnum):
    SILENT = 1001
    PAST_LIMIT = 1008
    INTERNAL = 1011
    RESTARTING = 1012
    TRY_AGAIN = 1013
    BAD_MESSAGE = 4400
    NOT_INITIALISED = 4401
    SESSION_ENDED = 4403
    WRONG_PROTOCOL = 4406
    INIT_TIMEOUT = 4408
    DUPLICATE_ID = 4409
    SECOND_INIT = 4429


class Closing(Exception):
    def __init__(self, code: Close, reason: str) -> None:
        super().__init__(reason)
        self.code = code


class _Socket(web.WebSocketResponse):
    async def close(
        self, *, code: int = WSCloseCode.OK, message: bytes = b"", drain: bool = True
    ) -> bool:
        """aiohttp enforces the size limit by itself, and would give no reason."""
        if code == WSCloseCode.MESSAGE_TOO_BIG:
            most = limits.MESSAGE_BYTES // limits.KIB
            message = f"A message's size is past the limit of {most} KiB.".encode()
        return await super().close(code=code, message=message, drain=drain)


class Wire:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport, clock: Clock):
        self.socket = socket
        self.line = Line(heard_at=clock.now())
        self._transport = transport
        self._clock = clock

    @classmethod
    async def accept(cls, request: web.Request, clock: Clock) -> Self:
        socket = _Socket(
            protocols=[PROTOCOL],
            max_msg_size=limits.MESSAGE_BYTES + 1,
            # Compression costs 100 KiB a socket.
            compress=False,
            # Pongs must reach `texts`: they are how a subscribed player is heard from.
            autoping=False,
            # Sending never waits for the reader. `send` drops one that is too slow.
            writer_limit=sys.maxsize,
            timeout=_CLOSING_SECONDS,
        )
        transport = request.transport
        await socket.prepare(request)
        socket.headers.clear()  # They have been sent, and would be kept as long as the socket.
        assert transport is not None, "prepare() fails on a closed connection"
        return cls(socket, transport, clock)

    async def texts(self) -> AsyncGenerator[str]:
        """Each message, until the other end closes."""
        while not self.socket.closed:
            message = await self.socket.receive()
            if message.type not in (WSMsgType.CLOSING, WSMsgType.ERROR):
                self.line.heard_at = self._clock.now()
            if message.type is WSMsgType.TEXT:
                yield message.data
            elif message.type is WSMsgType.PING:
                await self._write(message.data, WSMsgType.PONG)
            elif message.type is WSMsgType.BINARY:
                raise Closing(Close.BAD_MESSAGE, "Send messages as text frames.")

    async def send(self, message: Json) -> None:
        await self._write(_encode(message).encode(), WSMsgType.TEXT)

    async def keep_pinging(self, period: int, patience: int) -> None:
        while True:
            await self._clock.sleep(period)
            if self._clock.now() - self.line.heard_at >= patience:
                raise Closing(Close.SILENT, "The socket has stopped answering pings.")
            await self._write(b"", WSMsgType.PING)

    async def close(self, why: Closing) -> None:
        SOCKETS_CLOSED.labels(int(why.code)).inc()
        reason = str(why).encode("ascii", "replace")[:_LONGEST_REASON]
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                await self.socket.close(code=why.code, message=reason)
        if self._transport.get_write_buffer_size():
            self._transport.abort()

    async def _write(self, data: bytes, kind: WSMsgType) -> None:
        if self.socket.closed or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            megabytes = limits.UNREAD_BYTES // limits.KIB**2
            raise Closing(
                Close.PAST_LIMIT, f"Unread answers are past the limit of {megabytes} MiB."
            )
        with suppress(ConnectionError):
            await self.socket.send_frame(data, kind)
