"""Real PostgreSQL for the tests: clusters for each test process, a database for each test."""

import tempfile
from collections.abc import AsyncGenerator, AsyncIterator, Generator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from uuid import uuid4

import asyncpg
import pytest

from surefoot.server.postgres import Cluster
from surefoot.store.migrate import migrate

_MIGRATED = "migrated"


@contextmanager
def reachable_directory() -> Generator[Path]:
    """A temporary directory. Under root, pytest's own are closed to PostgreSQL's user."""
    with tempfile.TemporaryDirectory(prefix="surefoot-test-", dir="/tmp") as name:
        directory = Path(name).resolve()
        directory.chmod(0o755)
        yield directory


@asynccontextmanager
async def connected(url: str) -> AsyncGenerator[asyncpg.Connection]:
    connection = await asyncpg.connect(url)
    try:
        yield connection
    finally:
        await connection.close()


@asynccontextmanager
async def new_database(cluster: Cluster, template: str = "template0") -> AsyncGenerator[str]:
    """The name of a copy of `template`, which is dropped afterwards."""
    name = f"test_{uuid4().hex}"
    async with connected(cluster.url()) as admin:
        await admin.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield name
    finally:
        async with connected(cluster.url()) as admin:
            await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@asynccontextmanager
async def _cluster_with_template(**options: bool) -> AsyncGenerator[Cluster]:
    with reachable_directory() as data_dir, Cluster.run(data_dir, **options) as cluster:
        async with connected(cluster.url()) as admin:
            await admin.execute(f"CREATE DATABASE {_MIGRATED} TEMPLATE template0")
        async with connected(cluster.url(_MIGRATED)) as connection:
            await migrate(connection)
        yield cluster


@pytest.fixture(scope="session")
async def quick_cluster() -> AsyncIterator[Cluster]:
    async with _cluster_with_template(durable=False) as cluster:
        yield cluster


@pytest.fixture(scope="session")
async def durable_cluster() -> AsyncIterator[Cluster]:
    """As a host runs it. It is shared, so a test that stops it must start it again."""
    async with _cluster_with_template() as cluster:
        yield cluster


@pytest.fixture
def cluster(request: pytest.FixtureRequest) -> Cluster:
    """Where the test's databases are. It has no fsync, unless the test is marked `durable`."""
    durable = request.node.get_closest_marker("durable")
    return request.getfixturevalue("durable_cluster" if durable else "quick_cluster")


@pytest.fixture
async def database_url(cluster: Cluster) -> AsyncIterator[str]:
    """A database with every table, and no data."""
    async with new_database(cluster, _MIGRATED) as name:
        yield cluster.url(name)


@pytest.fixture
async def empty_database_url(cluster: Cluster) -> AsyncIterator[str]:
    """A database that no migration has touched."""
    async with new_database(cluster) as name:
        yield cluster.url(name)


@pytest.fixture
def scratch_dir() -> Iterator[Path]:
    """Like `tmp_path`, but a data directory can go inside it."""
    with reachable_directory() as directory:
        yield directory
