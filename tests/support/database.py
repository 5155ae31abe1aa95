"""Real PostgreSQL for the tests: clusters for each test process, a clean database for each test."""

import tempfile
from collections.abc import AsyncGenerator, AsyncIterator, Generator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

import asyncpg
import psutil
import pytest

from surefoot.server.postgres import Cluster
from surefoot.store.migrate import migrate

from . import janitor
from .spare_database import SpareDatabase

_MIGRATED = "migrated"
# Before version 15 there is no other way, and no option to name it.
_COPYING_FILES_IS_QUICKER = """
    SELECT current_setting('fsync') = 'off' AND current_setting('server_version_num')::int >= 150000
"""


@contextmanager
def reachable_directory() -> Generator[Path]:
    """A temporary directory. Under root, pytest's own are closed to PostgreSQL's user."""
    with tempfile.TemporaryDirectory(prefix="surefoot-test-", dir="/tmp") as name:
        directory = Path(name).resolve()
        directory.chmod(0o755)
        janitor.mind_directory(directory)
        yield directory


def postmaster_of(cluster: Cluster) -> psutil.Process:
    pid = cluster.pid
    assert pid is not None, "PostgreSQL has stopped."  # to psutil, None means this process
    return psutil.Process(pid)


@asynccontextmanager
async def connected(url: str) -> AsyncGenerator[asyncpg.Connection]:
    connection = await asyncpg.connect(url)
    try:
        yield connection
    finally:
        await connection.close()


@dataclass
class Databases:
    cluster: Cluster
    # A pool of one, so that it connects again after a test has crashed the cluster.
    admin: asyncpg.Pool
    copy_options: str
    spare: SpareDatabase | None = None

    @asynccontextmanager
    async def copy_of(self, template: str) -> AsyncGenerator[str]:
        """The URL of a new database, which is dropped afterwards."""
        name = await self._create(template)
        try:
            yield self.cluster.url(name)
        finally:
            await self._drop(name)

    @asynccontextmanager
    async def migrated(self) -> AsyncGenerator[str]:
        """The URL of a database that is as good as new, and is kept if it can be made so again."""
        lent, self.spare = self.spare, None
        if lent is None:
            name = await self._create(_MIGRATED)
            lent = await SpareDatabase.adopt(name, self.cluster.url(name))
        try:
            yield self.cluster.url(lent.name)
        finally:
            if await lent.make_as_new() and self.spare is None:
                self.spare = lent
            else:
                lent.abandon()
                await self._drop(lent.name)

    async def _create(self, template: str) -> str:
        name = f"test_{uuid4().hex}"
        await self.admin.execute(f"CREATE DATABASE {name} TEMPLATE {template} {self.copy_options}")
        return name

    async def _drop(self, name: str) -> None:
        await self.admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@asynccontextmanager
async def _running(**options: bool) -> AsyncGenerator[Databases]:
    with reachable_directory() as data_dir, Cluster.run(data_dir, **options) as cluster:
        async with asyncpg.create_pool(cluster.url(), min_size=1, max_size=1) as admin:
            await admin.execute(f"CREATE DATABASE {_MIGRATED} TEMPLATE template0")
            async with connected(cluster.url(_MIGRATED)) as connection:
                await migrate(connection)
            can_copy_files = await admin.fetchval(_COPYING_FILES_IS_QUICKER)
            databases = Databases(cluster, admin, "STRATEGY FILE_COPY" if can_copy_files else "")
            yield databases
            if databases.spare:
                databases.spare.abandon()


@pytest.fixture(scope="session")
async def quick_databases() -> AsyncIterator[Databases]:
    async with _running(durable=False) as databases:
        yield databases


@pytest.fixture(scope="session")
async def durable_databases() -> AsyncIterator[Databases]:
    """In a cluster with the product's own defaults."""
    async with _running() as databases:
        yield databases


@pytest.fixture
def databases(request: pytest.FixtureRequest) -> Databases:
    """They have no fsync, unless the test is marked `durable`."""
    durable = request.node.get_closest_marker("durable")
    return request.getfixturevalue("durable_databases" if durable else "quick_databases")


@pytest.fixture
def cluster(databases: Databases) -> Cluster:
    """Shared with other tests: one that stops it must start it again."""
    return databases.cluster


@pytest.fixture
async def database_url(databases: Databases) -> AsyncIterator[str]:
    """A database with every table, and no data."""
    async with databases.migrated() as url:
        yield url


@pytest.fixture
async def empty_database_url(databases: Databases) -> AsyncIterator[str]:
    """A database that no migration has touched."""
    async with databases.copy_of("template0") as url:
        yield url


@pytest.fixture
async def owner_url(databases: Databases) -> AsyncIterator[str]:
    """Of an empty database and its owner, who share a name. The owner is no superuser."""
    name = f"owner_{uuid4().hex}"
    await databases.admin.execute(f"CREATE ROLE {name} LOGIN")
    await databases.admin.execute(f"CREATE DATABASE {name} OWNER {name} TEMPLATE template0")
    yield databases.cluster.url(name).replace("surefoot@", f"{name}@")
    await databases.admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await databases.admin.execute(f"DROP ROLE {name}")


@pytest.fixture
def scratch_dir() -> Iterator[Path]:
    """Like `tmp_path`, but a data directory can go inside it."""
    with reachable_directory() as directory:
        yield directory
