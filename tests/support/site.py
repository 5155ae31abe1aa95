"""The real application, run inside the test's process on a database of its own."""

import asyncio
import os
from contextlib import AsyncExitStack, suppress
from uuid import UUID

import aiohttp
import pytest

from surefoot.play.coaching import assessor
from surefoot.server.app import create_app, stop_app
from surefoot.server.settings import Settings
from surefoot.server.web.compressed import SECONDS_TO_READ_THE_ANSWER
from surefoot.server.web.keys import SERVICES
from surefoot.server.web.socket.registry import OPEN_SOCKETS
from surefoot.store import clicks, game_rows
from surefoot.store.clock import DAY
from surefoot.store.errors import DatabaseUnavailable

from .client import PASSWORD, Client, cells
from .clock import ManualClock, to_ms
from .process import eventually

_PONG_SECONDS = 5
_PERIODIC_CHORES = {"heartbeat", "presence", "sweeping", "packing", "assessing", "pruning"}
_NEVER = 100_000 * DAY


class Site:
    """One server process. All the sites of a test share its database and its clock."""

    def __init__(self, runner, http, peers):
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        self.http = http
        self.services = runner.app[SERVICES]
        self.clock = self.services.clock
        self._runner = runner
        self._peers = peers
        self._silent = set()

    async def stop(self):
        """As on SIGTERM."""
        if self in self._peers:
            self._peers.remove(self)
            await stop_app(self._runner)

    def stranger(self, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        return Client(self.http, self.url, headers=headers)

    async def guest(self):
        client = self.stranger()
        assert (await client.enter("enterAsGuest"))["refusal"] is None
        return client

    async def member(self, name, password=PASSWORD):
        client = self.stranger()
        assert (await client.enter("signUp", name=name, password=password))["refusal"] is None
        return client

    async def stored(self, game):
        """Takes a game or its id. Looking is no contact, and ends no overdue game."""
        game_id = UUID(game if isinstance(game, str) else game["id"])
        async with self.services.database.connection() as connection:
            return await game_rows.find(connection, game_id)

    async def stored_clicks(self, game_id):
        """The kind, x and y of each, whether or not they have been packed."""
        async with self.services.database.connection() as connection:
            log = await clicks.of_game(connection, UUID(game_id))
        return [(click.kind.lower(), click.x, click.y) for click in log]

    async def mines(self, game):
        board = (await self.stored(game)).game.board
        return set(board.grid.points(board.mines))

    async def hidden_safe(self, game):
        return sorted(set(cells(game, ".")) - await self.mines(game))

    async def lose(self, client, game):
        return await client.open(game, *min(await self.mines(game) & set(cells(game, "."))))

    async def sql(self, query, *arguments):
        async with self.services.database.connection() as connection:
            return await connection.fetch(query, *arguments)

    async def advance(self, seconds):
        """Lets time pass as it does for healthy servers: in steps, with their upkeep done."""
        end = self.clock.now() + round(seconds * 1000)
        period = min(site.services.timeouts.presence_period for site in self._peers)
        while self.clock.now() < end:
            for site in self._peers:
                await site._keep_up()
            self.clock.set(min(end, self.clock.now() + period))
        for site in self._peers:
            await site._keep_up()

    async def linger(self, seconds):
        """As `advance`, for players who stay. A page's subscription may still be on its way."""
        live = {row["id"] for row in await self.sql("SELECT id FROM games WHERE ended_at IS NULL")}
        await eventually(lambda: live <= self.services.presence._watchers.by_game.keys())
        await self.advance(seconds)

    async def jump_to(self, moment):
        """To the servers this is a long pause, which cuts any live game short."""
        self.clock.set(to_ms(moment))
        await self.advance(0)

    async def sockets_become(self, count):
        """Waits until the server has seen sockets open or close."""
        async with asyncio.timeout(30):
            while len(self._runner.app[OPEN_SOCKETS].open) != count:  # noqa: ASYNC110
                await asyncio.sleep(0.002)

    async def _keep_up(self):
        with suppress(DatabaseUnavailable):
            await self.services.heartbeat.beat()
            await self._await_pongs()
            await self.services.presence.store_partings()
            await self.services.presence.store_held()

    async def _await_pongs(self):
        """Gives each socket real time to answer its ping, unless it is known not to."""
        overdue = self.clock.now() - self.services.timeouts.presence_period

        def awaited():
            sockets = self._runner.app[OPEN_SOCKETS].open
            return {s for s in sockets if s.wire.line.heard_at <= overdue} - self._silent

        with suppress(TimeoutError):
            async with asyncio.timeout(_PONG_SECONDS):
                while awaited():  # noqa: ASYNC110
                    await asyncio.sleep(0.001)
        self._silent |= awaited()

    def expect_no_pongs(self):
        """Spares `advance` its wait for the sockets that are open now."""
        self._silent |= set(self._runner.app[OPEN_SOCKETS].open)


async def _await_first_chores(clock, tasks):
    """They begin as the site starts, and would race with what a test does to the database."""
    chores = {task for task in tasks if task.get_name() in _PERIODIC_CHORES}
    assert len(chores) == len(_PERIODIC_CHORES)
    await eventually(lambda: chores <= clock.sleepers)


@pytest.fixture(autouse=True)
def idle_assessor(monkeypatch):
    """Its chore would work behind the back of each test that moves a clock. Reads still assess."""
    monkeypatch.setattr(assessor, "PERIOD", _NEVER)


@pytest.fixture
def serve_app(aiohttp_server):
    """`aiohttp_server`, except that a handler outlives its client, as it does in production."""

    async def serve_app(app, port=0):
        # aiohttp logs an error if a handler ends just as this runs out.
        grace = SECONDS_TO_READ_THE_ANSWER + 1
        server = await aiohttp_server(app, port=port, access_log=None, shutdown_timeout=grace)
        server.handler.handler_cancellation = False
        return server

    return serve_app


@pytest.fixture
async def start_site(database_url, serve_app, aiohttp_client, monkeypatch):
    """Takes settings, and `clock=None` for real time. Call it again for a second process."""
    for name in list(os.environ):
        if name.startswith("SUREFOOT_") and name != "SUREFOOT_STATIC_DIR":
            monkeypatch.delenv(name)
    shared_clock, peers = ManualClock(), []
    async with AsyncExitStack() as stack:

        async def start_site(clock=shared_clock, port=0, database_url=database_url, **settings):
            earlier_tasks = asyncio.all_tasks()
            server = await serve_app(create_app(Settings(**settings), database_url, clock), port)
            client = await aiohttp_client(
                server, cookie_jar=aiohttp.DummyCookieJar(), connector=aiohttp.TCPConnector(limit=0)
            )
            site = Site(server.runner, client.session, peers)
            peers.append(site)
            stack.push_async_callback(site.stop)
            if clock is not None:
                await _await_first_chores(clock, asyncio.all_tasks() - earlier_tasks)
            return site

        yield start_site


@pytest.fixture
async def site(start_site):
    return await start_site()
