"""Making a database unable to store anything: a disk that is really full, or no writes allowed.

The disk is a tmpfs in a user namespace, which takes no privileges on Linux. It belongs to one
shell, and PostgreSQL reaches it through /proc. It hides nothing from other programs, and goes when
the shell does.
"""

import os
import subprocess
from collections.abc import AsyncGenerator, Generator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import aiohttp

from surefoot.server.postgres import Cluster
from surefoot.server.postgres.account import Account
from tests.support.database import connected

_IN_A_NAMESPACE = ("unshare", "--user", "--map-root-user", "--mount", "sh", "-c")
_MOUNT = "mount -t tmpfs -o size=128m tmpfs /tmp && mkdir /tmp/data && : > /tmp/ballast"
_ANSWER_SECONDS = 1


@dataclass(frozen=True)
class Disk:
    cluster: Cluster
    database_url: str
    # None if this machine lends no disk.
    ballast: Path | None

    @asynccontextmanager
    async def full(self) -> AsyncGenerator[None]:
        """With no disk to fill, the nearest real thing: the database turns read-only."""
        if self.ballast is None:
            async with read_only(self.cluster):
                yield
        else:
            with _filled(self.ballast):
                yield


@cache
def can_make_a_disk() -> bool:
    try:
        return Account.for_directories().run([*_IN_A_NAMESPACE, _MOUNT]).returncode == 0
    except FileNotFoundError:
        return False


@asynccontextmanager
async def small_disk(cluster: Cluster, database_url: str) -> AsyncGenerator[Disk]:
    """Moves the database there and back, cutting its connections. The write-ahead log stays put."""
    if not can_make_a_disk():
        yield Disk(cluster, database_url, None)
        return
    async with connected(database_url) as connection:
        name = await connection.fetchval("SELECT current_database()")
    with _mounted(Account.for_directories(cluster.directory)) as folder:
        await _administer(cluster, f"CREATE TABLESPACE small LOCATION '{folder / 'data'}'")
        try:
            await _move(cluster, name, "small")
            yield Disk(cluster, database_url, folder / "ballast")
        finally:
            await _move(cluster, name, "pg_default")
            # The checkpoint keeps a later recovery from looking for the disk.
            await _administer(cluster, "DROP TABLESPACE small", "CHECKPOINT")


@asynccontextmanager
async def read_only(cluster: Cluster) -> AsyncGenerator[None]:
    """As a hosted database turns when it nears its quota."""
    setting, reload = "default_transaction_read_only", "SELECT pg_reload_conf()"
    await _administer(cluster, f"ALTER SYSTEM SET {setting} = on", reload)
    try:
        yield
    finally:
        await _administer(cluster, f"ALTER SYSTEM RESET {setting}", reload)


async def says_it_cannot_store(http: aiohttp.ClientSession, url: str) -> bool:
    """A server that is paused or gone says nothing."""
    with suppress(aiohttp.ClientError, TimeoutError):
        patience = aiohttp.ClientTimeout(_ANSWER_SECONDS)
        async with http.get(f"{url}/readyz", timeout=patience) as response:
            return response.status == 503 and "cannot store moves" in await response.text()
    return False


@contextmanager
def _mounted(account: Account) -> Generator[Path]:
    command = [*_IN_A_NAMESPACE, f"{_MOUNT} && echo mounted && read until_closed"]
    with account.start(command, stdin=subprocess.PIPE, output=subprocess.PIPE) as shell:
        assert shell.stdout.readline() == "mounted\n"
        yield Path(f"/proc/{shell.pid}/root/tmp")


@contextmanager
def _filled(ballast: Path) -> Generator[None]:
    with ballast.open("r+b", buffering=0) as file:
        try:
            with suppress(OSError):
                while True:
                    file.write(bytes(1 << 20))
            assert os.statvfs(ballast).f_bavail < 16
            yield
        finally:
            file.truncate(0)


async def _move(cluster: Cluster, database: str, tablespace: str) -> None:
    await _administer(
        cluster,
        f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{database}'",
        f"ALTER DATABASE {database} SET TABLESPACE {tablespace}",
    )


async def _administer(cluster: Cluster, *statements: str) -> None:
    async with connected(cluster.url("template1")) as admin:
        for statement in statements:
            await admin.execute(statement)
