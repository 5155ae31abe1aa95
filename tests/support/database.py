"""Real PostgreSQL for the tests: one cluster for each test process, one database for each test."""

import tempfile
from collections.abc import AsyncGenerator, AsyncIterator, Generator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from uuid import uuid4

import asyncpg
import pytest

from surefoot.server.postgres import Cluster
from surefoot.store.migrate import migrate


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


@pytest.fixture(scope="session")
def cluster() -> Iterator[Cluster]:
    """Shared by every test of this process: one that stops it must start it again."""
    with reachable_directory() as data_dir, Cluster.run(data_dir) as running:
        yield running


@pytest.fixture(scope="session")
async def migrated_template(cluster: Cluster) -> AsyncIterator[str]:
    async with new_database(cluster) as name:
        async with connected(cluster.url(name)) as connection:
            await migrate(connection)
        yield name


@pytest.fixture
async def database_url(cluster: Cluster, migrated_template: str) -> AsyncIterator[str]:
    """A database with every table, and no data."""
    async with new_database(cluster, migrated_template) as name:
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
