"""What stands before a hosted database: a TCP port, TLS, or a pooler. PostgreSQL is behind it."""

import asyncio
import ssl
from collections import deque
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Literal, TypeAlias
from urllib.parse import parse_qsl, urlsplit

# PgBouncer's modes. In transaction mode it lends the session that was used last, or else rotates.
# An exhausted one lets a client in, and keeps it waiting.
Pooling: TypeAlias = Literal["session", "transaction", "rotating", "exhausted"]

_ASKS_FOR_TLS = (80877103).to_bytes(4)
_ASKS_FOR_GSS = (80877104).to_bytes(4)
_KEY, _GOODBYE = b"KX"
_NO_TRANSACTION = b"Z\0\0\0\5I"
_HUNG_UP = (OSError, asyncio.IncompleteReadError)


@dataclass
class _Session:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter


class _Gateway:
    def __init__(self, socket: str, tls: ssl.SSLContext | None, pooling: Pooling | None) -> None:
        self._socket, self._tls, self._pooling = socket, tls, pooling
        self._idle = deque[_Session]()
        self._writers: list[asyncio.StreamWriter] = []
        self._tasks: list[asyncio.Task] = []

    def accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._writers.append(writer)
        self._start(self._serve(reader, writer))

    async def close(self) -> None:
        for writer in self._writers:
            if not writer.is_closing():
                writer.transport.abort()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _start(self, work) -> asyncio.Task:
        self._tasks.append(asyncio.create_task(work))
        return self._tasks[-1]

    async def _serve(self, reader: asyncio.StreamReader, client: asyncio.StreamWriter) -> None:
        with suppress(*_HUNG_UP):
            while (opening := await _message(reader, 4))[4:] in (_ASKS_FOR_TLS, _ASKS_FOR_GSS):
                if self._tls and opening[4:] == _ASKS_FOR_TLS:
                    client.write(b"S")
                    await client.start_tls(self._tls)
                else:
                    client.write(b"N")
            session = _Session(*await asyncio.open_unix_connection(self._socket))
            self._writers.append(session.writer)
            session.writer.write(opening)
            answering = self._start(self._answer(session, client))
            while (message := await _message(reader))[0] != _GOODBYE:
                if self._pooling == "exhausted":
                    continue
                if answering.done():
                    session = (
                        self._idle.popleft() if self._pooling == "rotating" else self._idle.pop()
                    )
                    answering = self._start(self._answer(session, client))
                session.writer.write(message)
            if not answering.done():
                session.writer.close()
        client.close()

    async def _answer(self, session: _Session, client: asyncio.StreamWriter) -> None:
        """Until the session goes back to the pool, if it ever does."""
        try:
            while True:
                message = await _message(session.reader)
                if self._pooling and message[0] == _KEY:
                    message = message[:5] + bytes(len(message) - 5)  # a made-up process id
                client.write(message)
                if message == _NO_TRANSACTION and self._pooling in ("transaction", "rotating"):
                    self._idle.append(session)
                    return
        except _HUNG_UP:
            client.close()


async def _message(reader: asyncio.StreamReader, head_bytes: int = 5) -> bytes:
    head = await reader.readexactly(head_bytes)
    return head + await reader.readexactly(int.from_bytes(head[-4:]) - 4)


@asynccontextmanager
async def gateway(
    url: str, *, tls: ssl.SSLContext | None = None, pooling: Pooling | None = None
) -> AsyncGenerator[str]:
    """The URL of the same database on a loopback port. Options can be added after a ?."""
    parts = urlsplit(url)
    place = dict(parse_qsl(parts.query))
    front = _Gateway(f"{place['host']}/.s.PGSQL.{place['port']}", tls, pooling)
    server = await asyncio.start_server(front.accept, "127.0.0.1", 0)
    try:
        port = server.sockets[0].getsockname()[1]
        yield f"postgresql://{parts.username}@127.0.0.1:{port}{parts.path}"
    finally:
        server.close()
        await front.close()
