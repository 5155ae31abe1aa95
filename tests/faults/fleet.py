"""Real server processes on one database, and the ways to hurt PostgreSQL."""

import asyncio
import re
import signal
import tempfile
from collections.abc import AsyncGenerator, Generator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress

import aiohttp
import psutil

from surefoot.server.postgres import Cluster
from tests.support import janitor
from tests.support.database import postmaster_of
from tests.support.process import PATIENCE_SECONDS, SUREFOOT, Server, environment, eventually


class Fleet:
    """It signals only the processes that it started, and keeps the logs of them all."""

    def __init__(self, command: Sequence[str], settings: dict[str, object]) -> None:
        self.servers: dict[int, Server] = {}
        self.started: list[Server] = []
        self._command = command
        self._settings = settings

    @property
    def urls(self) -> list[str]:
        """Paused servers are among them, as they would be behind a load balancer."""
        return [server.url for server in self.servers.values()]

    async def start(self, slot: int) -> Server:
        """Tries again, as a service manager does: a server does not start without its database."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (server := await self._launch()).url:
                assert "database" in server.log, server.log
        self.servers[slot] = server
        return server

    async def stop(self, slot: int, how: signal.Signals) -> int:
        """The exit status."""
        return await self.servers.pop(slot).stop(how)

    @contextmanager
    def paused(self, slot: int) -> Generator[None]:
        with _suspended([self.servers[slot].running()]):
            yield

    def complaints(self) -> list[str]:
        lines = [line for server in self.started for line in server.log.splitlines()]
        return [line for line in lines if re.search(r'Traceback|"level": "(error|critical)"', line)]

    async def _launch(self) -> Server:
        """It has no address if it gave up."""
        log_file = tempfile.NamedTemporaryFile()  # noqa: SIM115 - `running_fleet` closes it
        process = await asyncio.create_subprocess_exec(
            *self._command,
            "serve",
            env=environment(port=0, **self._settings),
            stdout=asyncio.subprocess.PIPE,
            stderr=log_file,
            start_new_session=True,
        )
        janitor.mind_process(process.pid)
        self.started.append(Server(process, "", log_file))
        address = re.search(r"http://\S+", (await process.stdout.readline()).decode())
        return Server(process, address[0] if address else "", log_file)


@asynccontextmanager
async def running_fleet(
    size: int, database_url: str, command: Sequence[str] = SUREFOOT, **settings: object
) -> AsyncGenerator[Fleet]:
    fleet = Fleet(command, {"database_url": database_url, "log_format": "json", **settings})
    try:
        async with asyncio.TaskGroup() as starting:
            for slot in range(size):
                starting.create_task(fleet.start(slot))
        yield fleet
    finally:
        for server in fleet.started:
            await server.stop(signal.SIGKILL)
            server.log_file.close()


async def status_of(http: aiohttp.ClientSession, url: str) -> int:
    async with http.get(url) as response:
        return response.status


async def until_ready(http: aiohttp.ClientSession, *urls: str) -> None:
    async def all_are_ready() -> bool:
        return all([await status_of(http, f"{url}/readyz") == 200 for url in urls])

    await eventually(all_are_ready)


def crash(cluster: Cluster) -> None:
    """kill -9 of every PostgreSQL process. `cluster.start` then recovers from the log."""
    for process in _processes(cluster):
        with suppress(psutil.NoSuchProcess):
            process.kill()
    cluster.stop(abruptly=True)


@contextmanager
def crashed(cluster: Cluster) -> Generator[None]:
    crash(cluster)
    try:
        yield
    finally:
        cluster.start()


@contextmanager
def frozen(cluster: Cluster) -> Generator[None]:
    """To a server this is a network that swallows everything."""
    with _suspended(_processes(cluster)):
        yield


def _processes(cluster: Cluster) -> list[psutil.Process]:
    postmaster = postmaster_of(cluster)
    return [postmaster, *postmaster.children()]


@contextmanager
def _suspended(processes: list[psutil.Process]) -> Generator[None]:
    def send(number: signal.Signals) -> None:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)

    send(signal.SIGSTOP)
    try:
        yield
    finally:
        send(signal.SIGCONT)
