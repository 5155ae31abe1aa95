"""A network between the browser and the test's own site that can be slow, deaf or down."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\nContent-Length: 4\r\n\r\nDown"


class Relay:
    """A TCP relay on loopback. Use it with `async with`, and point the browser at `url`."""

    def __init__(self, site_url: str):
        self._site = urlsplit(site_url)
        self._writers: list[asyncio.StreamWriter] = []
        self._tasks: list[asyncio.Task] = []
        self._is_up = True
        self._is_bad_gateway = False
        self.delay = 0.0
        """Seconds added in each direction."""
        self.answers_flow = asyncio.Event()
        """While clear, requests reach the site and its answers are held back."""
        self.answers_flow.set()

    async def __aenter__(self) -> "Relay":
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_) -> None:
        self._server.close()
        self.cut()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def cut(self) -> None:
        """Drops every connection, with whatever it was carrying, and refuses new ones."""
        self._is_up = False
        for task in self._tasks:
            task.cancel()
        for writer in self._writers:
            writer.transport.abort()

    def mend(self) -> None:
        self._is_up = True
        self._is_bad_gateway = False
        self.answers_flow.set()

    def lose_site(self) -> None:
        """Until mended, answers as a proxy does whose server is down."""
        self.cut()
        self._is_bad_gateway = True

    def switch_to(self, site_url: str) -> None:
        """As when one server replaces another."""
        self.cut()
        self._site = urlsplit(site_url)
        self.mend()

    async def _accept(self, from_browser, to_browser) -> None:
        if self._is_bad_gateway:
            self._writers.append(to_browser)
            with suppress(ConnectionError):
                await from_browser.read(65536)
            to_browser.write(BAD_GATEWAY)
            to_browser.close()
            return
        from_site, to_site = await asyncio.open_connection(self._site.hostname, self._site.port)
        self._writers += [to_browser, to_site]
        if not self._is_up:
            self.cut()
            return
        self._carry(from_browser, to_site, gate=None)
        self._carry(from_site, to_browser, gate=self.answers_flow)

    def _carry(self, reader, writer, gate: asyncio.Event | None) -> None:
        now = asyncio.get_running_loop().time
        on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def take_in():
            with suppress(ConnectionError):
                while data := await reader.read(65536):
                    on_the_way.put_nowait((now() + self.delay, data))
            on_the_way.put_nowait((now(), b""))

        async def hand_over():
            while True:
                due, data = await on_the_way.get()
                await asyncio.sleep(due - now())
                if gate:
                    await gate.wait()
                if not data or writer.is_closing():
                    return writer.close()
                writer.write(data)

        self._tasks += [asyncio.create_task(take_in()), asyncio.create_task(hand_over())]
