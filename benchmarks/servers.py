"""Real servers on loopback, over a PostgreSQL of their own with its durability on."""

from collections.abc import AsyncGenerator, Generator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from uuid import uuid4

import aiohttp
import asyncpg
import psutil

from surefoot.server.postgres import Cluster
from surefoot.store.database import OwnConnection
from tests.support.database import connected, postmaster_of, reachable_directory
from tests.support.process import serving

# As many as PostgreSQL keeps by default, in `min_wal_size`.
_SPARE_LOG_FILES = 5


@dataclass(frozen=True, slots=True)
class Site:
    """One `surefoot serve`, with a client for it and a look into its database."""

    url: str
    process: psutil.Process
    http: aiohttp.ClientSession
    database: "asyncpg.Pool[asyncpg.Record]"


@contextmanager
def postgres() -> Generator[Cluster]:
    with reachable_directory() as data_dir, Cluster.run(data_dir) as cluster:
        yield cluster


async def run_in(cluster: Cluster) -> None:
    """Gives a new cluster the spare log files that one in service has.

    Without them, every commit waits while PostgreSQL fills each new 16 MB file with zeros.
    """
    async with connected(cluster.url()) as admin:
        for _ in range(_SPARE_LOG_FILES):
            await admin.execute("SELECT txid_current()")  # an unwritten file is not switched
            await admin.execute("SELECT pg_switch_wal()")
        await admin.execute("CHECKPOINT")


@asynccontextmanager
async def surefoot(cluster: Cluster, rate_limits: bool = True) -> AsyncGenerator[Site]:
    name = f"bench_{uuid4().hex}"
    admin: OwnConnection = await asyncpg.connect(cluster.url())
    await admin.execute(f"CREATE DATABASE {name}")
    await admin.close()
    async with (
        serving(database_url=cluster.url(name), rate_limits=rate_limits) as server,
        http_client(server.url) as http,
        asyncpg.create_pool(cluster.url(name), min_size=1, max_size=1) as database,
    ):
        yield Site(server.url, psutil.Process(server.process.pid), http, database)


def http_client(url: str) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        url, connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
    )


def cpu_ms_of(process: psutil.Process) -> float:
    """With that of its children that have ended."""
    times = process.cpu_times()
    return 1000 * (times.user + times.system + times.children_user + times.children_system)


def cpu_ms_of_cluster(cluster: Cluster) -> float:
    postmaster = postmaster_of(cluster)
    total = cpu_ms_of(postmaster)
    for child in postmaster.children():
        with suppress(psutil.NoSuchProcess):
            total += cpu_ms_of(child)
    return total
