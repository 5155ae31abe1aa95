"""One WebSocket, below GraphQL: JSON messages, signs of life, and closing."""

import asyncio
import sys
from collections.abc import AsyncGenerator
from contextlib import suppress
from enum import IntEnum
from operator import length_hint
from typing import Self

from aiohttp import WSCloseCode, WSMsgType, web

from ....auth.pace import Lanes, Meter
from ....play.visit import Line
from ....store.clock import Clock
from ...metrics import SOCKETS_CLOSED
from .. import limits
from ..graphql.errors import Json
from .frames import frame, text_frame

PROTOCOL = "graphql-transport-ws"
_CLOSING_SECONDS = 2
_DRAINING_SECONDS = 0.1
_LONGEST_REASON = 120
# About the most that it takes to receive and decode a frame.
_SECONDS_A_FRAME = 30e-6
_SECONDS_A_CHARACTER = 30e-9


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
        self.meter: Meter | None = None
        self._transport = transport
        self._clock = clock
        # The latest time since which messages have gone both ways.
        self._conversed_at = self.line.heard_at

    @classmethod
    async def accept(cls, request: web.Request, clock: Clock) -> Self:
        socket = _Socket(
            protocols=[PROTOCOL],
            max_msg_size=limits.MESSAGE_BYTES + 1,
            # Compression costs 100 KiB a socket.
            compress=False,
            # Pongs must reach `texts`: they are how a subscribed player is heard from.
            autoping=False,
            # Closing must not wait for a slow reader, just as sending does not.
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
                if self.meter:
                    seconds = _SECONDS_A_FRAME + _SECONDS_A_CHARACTER * length_hint(message.data)
                    await self.meter.turn(Lanes.MESSAGES, seconds)
            if message.type is WSMsgType.TEXT:
                yield message.data
            elif message.type is WSMsgType.PING:
                self._write(frame(WSMsgType.PONG, message.data))
            elif message.type is WSMsgType.BINARY:
                raise Closing(Close.BAD_MESSAGE, "Send messages as text frames.")

    async def send(self, message: Json, *more: Json) -> None:
        self._write(b"".join(map(text_frame, (message, *more))))
        self._conversed_at = self.line.heard_at

    async def until_drained(self) -> None:
        """Waits while the other end has left so much unread that the system takes no more."""
        while self._is_open() and self._transport.get_write_buffer_size():  # noqa: ASYNC110
            await asyncio.sleep(_DRAINING_SECONDS)

    async def keep_pinging(self, period: int, patience: int) -> None:
        """Leaves neither end silent for longer than the period. A busy socket needs no ping."""
        pause = period
        while True:
            await self._clock.sleep(pause)
            now = self._clock.now()
            if now - self.line.heard_at >= patience:
                raise Closing(Close.SILENT, "The socket has stopped answering pings.")
            pause = self._conversed_at + period - now
            if pause <= period // 2:
                self._write(frame(WSMsgType.PING, b""))
                pause = period

    async def close(self, why: Closing) -> None:
        SOCKETS_CLOSED.labels(int(why.code)).inc()
        reason = str(why).encode("ascii", "replace")[:_LONGEST_REASON]
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                await self.socket.close(code=why.code, message=reason)
        if self._transport.get_write_buffer_size():
            self._transport.abort()

    def _is_open(self) -> bool:
        return not (self.socket.closed or self._transport.is_closing())

    def _write(self, frames: bytes) -> None:
        if not self._is_open():
            return
        if self._transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            megabytes = limits.UNREAD_BYTES // limits.KIB**2
            raise Closing(
                Close.PAST_LIMIT, f"Unread answers are past the limit of {megabytes} MiB."
            )
        self._transport.write(frames)
