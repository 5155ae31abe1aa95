"""POST /replays: a replay file, or a game that was played offline, comes in."""

import asyncio
import sys
from collections import Counter
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from uuid import UUID

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError

from ...auth.pace import Lanes, Meter
from ...auth.turns import Turns
from ...engine.refusal import RefusalCode, Refused, accepted
from ...play.files.reader import MOST_FILE_BYTES
from ...store.clock import SECOND
from ...store.sessions import Session
from . import limits
from .callers import session_named
from .keys import PACE, SERVICES, caller_of
from .refusals import refuse


class _BadBody(Refused):
    def __init__(
        self, status: int, message: str, code: RefusalCode = RefusalCode.INVALID_INPUT
    ) -> None:
        super().__init__(code, message)
        self.status = status


class Uploads:
    """A body is read only once it has a place, so that slow or many uploads hold little memory."""

    def __init__(self) -> None:
        # A player waits behind their own first, so that they leave places to their neighbours.
        self._of_players = Turns(sys.maxsize, each=1)
        self._places = Turns(limits.UPLOADS, each=limits.UPLOADS_AN_ADDRESS)
        self._waiting = Counter[str]()
        self._under_way = set[asyncio.Timeout]()
        self._is_stopping = False

    async def receive(self, request: web.Request) -> web.Response:
        services, caller = request.app[SERVICES], caller_of(request)
        try:
            session_id = accepted(session_named(services, caller.token))
            meter = Meter(request.app[PACE], session_id, caller.address)
            with meter.borrowing():
                session = await services.sessions.find(session_id)
                services.imports.admit(session, caller.address)
                _check_size(request.content_length or 0)
                async with self._until_stopped(), self._place(session, caller.address):
                    game_id = await meter.timed(_import(request, session, meter))
        except _BadBody as bad:
            return refuse(bad.refusal, bad.status)
        except Refused as refused:
            return refuse(refused.refusal)
        return web.json_response({"id": str(game_id)}, headers={hdrs.CACHE_CONTROL: "no-store"})

    async def stop(self, _: web.Application) -> None:
        """An upload is safe to send again, so none holds up a restart."""
        self._is_stopping = True
        while self._under_way:
            self._under_way.pop().reschedule(0)

    @asynccontextmanager
    async def _until_stopped(self) -> AsyncGenerator[None]:
        deadline = asyncio.timeout(0 if self._is_stopping else None)
        try:
            async with deadline:
                self._under_way.add(deadline)
                yield
        except TimeoutError:
            if not deadline.expired():
                raise
            message = "The server is restarting. Send the file again."
            raise Refused(RefusalCode.UNAVAILABLE, message, 2 * SECOND) from None
        finally:
            self._under_way.discard(deadline)

    @asynccontextmanager
    async def _place(self, session: Session, address: str) -> AsyncGenerator[None]:
        if self._waiting[address] >= limits.WAITING_UPLOADS_AN_ADDRESS:
            message = "Too many uploads from your address are waiting. Try again in 5 s."
            raise Refused(RefusalCode.RATE_LIMITED, message, 5 * SECOND)
        self._waiting[address] += 1
        try:
            async with self._of_players.turn(session.player_id), self._places.turn(address):
                yield
        finally:
            self._waiting[address] -= 1
            if not self._waiting[address]:
                del self._waiting[address]


async def _import(request: web.Request, session: Session, meter: Meter) -> UUID:
    await meter.turn(Lanes.HEAVY)
    return await request.app[SERVICES].imports.take(session.player_id, await _read_body(request))


async def _read_body(request: web.Request) -> bytes:
    """Its size is counted as it arrives, and after any Content-Encoding is undone."""
    body = bytearray()
    try:
        async with asyncio.timeout(limits.UPLOAD_SECONDS):
            async for chunk in request.content.iter_any():
                _check_size(len(body) + len(chunk))
                body += chunk
    except TimeoutError:
        message = f"The file did not arrive within {limits.UPLOAD_SECONDS} s."
        # Not INVALID_INPUT, on which a client gives the file up.
        raise _BadBody(408, message, RefusalCode.UNAVAILABLE) from None
    except (OSError, HttpProcessingError, web.RequestPayloadError):
        raise _BadBody(400, "The file did not arrive whole, or its encoding is broken.") from None
    if not body:
        raise _BadBody(400, "The file is empty. Send its bytes as the request's body.")
    if request.content_type == "multipart/form-data" and body.startswith(b"--"):
        message = "This is a form. Send the file alone as the body, as curl's --data-binary does."
        raise _BadBody(400, message)
    return bytes(body)


def _check_size(size: int) -> None:
    if size > MOST_FILE_BYTES:
        most = MOST_FILE_BYTES // limits.KIB**2
        raise _BadBody(413, f"The file is too large: its size is past the limit of {most} MiB.")
