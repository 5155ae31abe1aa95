"""One client's connection, and what happens when its bytes are not HTTP."""

from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

_CLIENTS_FAULT = (
    HttpProcessingError,
    web.RequestPayloadError,
    ConnectionResetError,
    UnicodeEncodeError,  # aiohttp quotes an unknown Expect header, even one that is not text
)
_BAD_TARGET = b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Connection(web.RequestHandler):
    """aiohttp would log a traceback and send back the bad line, which may hold a cookie."""

    __slots__ = ()

    async def start(self) -> None:
        try:
            await super().start()
        except ValueError:
            # aiohttp fails at an absolute URL with a bad host, before there is a request to answer.
            if self.transport:
                self.transport.write(_BAD_TARGET)
            self.force_close()

    def handle_error(
        self,
        request: web.BaseRequest,
        status: int = 500,
        exc: BaseException | None = None,
        message: str | None = None,
    ) -> web.StreamResponse:
        if isinstance(exc, _CLIENTS_FAULT):
            status, message = 400, "The request is not valid HTTP, or a line of it is too long."
        return super().handle_error(request, status, exc, message)

    def log_exception(self, *args: Any, **kw: Any) -> None:
        if not isinstance(kw.get("exc_info"), _CLIENTS_FAULT):
            super().log_exception(*args, **kw)
