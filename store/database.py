"""Connections to PostgreSQL. On them, a timestamp is an integer: milliseconds since 1970."""

import asyncio
from collections.abc import AsyncGenerator, Generator
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from functools import partial
from typing import Any, Self, TypeAlias

import asyncpg

from .connecting import MALFORMED, connect, explain
from .connection_limits import leaves_room
from .errors import DatabaseUnavailable, hide_values, is_outage
from .loans import borrowing_under, current_cap
from .migrate import migrate
from .pool import Connection as Connection
from .pool import Pool
from .poolers import require_own_session
from .url import DatabaseUrl

# One that was not lent by the pool.
OwnConnection: TypeAlias = Connection

TIMEOUT_SECONDS = 4
_PATIENCE_SECONDS = 120
_NOTHING = nullcontext()
_POSTGRES_EPOCH_MS = 946_684_800_000
_CONNECTING: dict[str, Any] = {
    "command_timeout": TIMEOUT_SECONDS,
    "server_settings": {"application_name": "surefoot"},
}
_FAILURES_TO_CONNECT = (
    OSError,
    ValueError,
    OverflowError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.TargetServerAttributeNotMatched,
)
# Set after connecting, since a pooler refuses settings that it does not know. A process that has
# given up on a statement, or is paused inside a transaction, must not keep its locks from others.
_SETTINGS = f"""
    SET jit = off;
    SET statement_timeout = '{TIMEOUT_SECONDS}s';
    SET idle_in_transaction_session_timeout = '{TIMEOUT_SECONDS}s';
"""


@contextmanager
def reporting_outages(happened: asyncio.Event | None = None) -> Generator[None]:
    try:
        yield
    except Exception as error:
        if is_outage(error):
            if happened:
                happened.set()
            raise DatabaseUnavailable from error
        hide_values(error)
        raise


class Database:
    def __init__(self, url: str, pool: Pool) -> None:
        self._url = url
        self._pool = pool
        # Set by each outage that a borrower meets. Whoever looks into it clears it.
        self.had_outage = asyncio.Event()

    @classmethod
    @asynccontextmanager
    async def connect(cls, url: str, pool_size: int = 2) -> AsyncGenerator[Self]:
        """Opens the database, and brings its format up to date."""
        async with first_contact(url) as connection:
            await migrate(connection)
        pool = Pool(partial(_open, DatabaseUrl.parse(url)), pool_size, leaves_room=leaves_room)
        try:
            yield cls(url, pool)
        finally:
            pool.terminate()

    @asynccontextmanager
    async def connection(self) -> AsyncGenerator[Connection]:
        """Each statement on it commits by itself."""
        cap = current_cap()
        # Inside a loan the cap is lifted, or a second loan could wait for ever on this one.
        lifted = _NOTHING if cap is None else borrowing_under(None)
        async with cap or _NOTHING:
            with reporting_outages(self.had_outage), lifted:
                connection = await self._pool.acquire(timeout=TIMEOUT_SECONDS)
                try:
                    yield connection
                except BaseException as error:
                    # Its statement may still be under way, and would hold up the next borrower.
                    if is_outage(error) or isinstance(error, asyncio.CancelledError):
                        connection.terminate()
                    raise
                finally:
                    await self._pool.release(connection)

    @asynccontextmanager
    async def transaction(self) -> AsyncGenerator[Connection]:
        async with self.connection() as connection, connection.transaction():
            with _dropped_if_silent(connection):
                yield connection

    async def ping(self) -> None:
        async with self.connection() as connection:
            await connection.execute("SELECT 1")

    async def own_connection(self) -> OwnConnection:
        """One outside the pool, for LISTEN and session locks. The caller closes it."""
        with reporting_outages():
            return await self._pool.open_outside(timeout=TIMEOUT_SECONDS)


async def run_patiently(
    connection: Connection, query: str, *arguments: object
) -> list[asyncpg.Record]:
    """For a statement whose work grows with the data. Both ends would otherwise give up on it."""
    async with connection.transaction():
        with _dropped_if_silent(connection):
            await connection.execute(f"SET LOCAL statement_timeout = '{_PATIENCE_SECONDS}s'")
            return await connection.fetch(query, *arguments, timeout=_PATIENCE_SECONDS)


@contextmanager
def _dropped_if_silent(connection: Connection) -> Generator[None]:
    """Cancelling the statement, or rolling back, would each wait as long again."""
    try:
        yield
    except TimeoutError:
        connection.terminate()
        raise


@asynccontextmanager
async def first_contact(url: str) -> AsyncGenerator[OwnConnection]:
    """A connection with no time limits. Its failures are worded for whoever gave the URL."""
    try:
        parsed = DatabaseUrl.parse(url)
    except ValueError as error:
        raise DatabaseUnavailable(MALFORMED) from error
    open_one = partial(connect, parsed, TIMEOUT_SECONDS, statement_cache_size=0)
    try:
        connection = await open_one()
        try:
            encoding = connection.get_settings().server_encoding
            if encoding != "UTF8":
                raise DatabaseUnavailable(f"The database's encoding is {encoding}. Use UTF8.")
            await require_own_session(connection, open_one)
            yield connection
            with suppress(OSError):  # so that its place is free before the next one is opened
                await connection.close(timeout=TIMEOUT_SECONDS)
        finally:
            connection.terminate()
    except _FAILURES_TO_CONNECT as error:
        raise DatabaseUnavailable(explain(error, parsed)) from error


async def _open(url: DatabaseUrl) -> Connection:
    connection = await connect(url, TIMEOUT_SECONDS, **_CONNECTING)
    try:
        await _set_up(connection)
    except BaseException:
        connection.terminate()
        raise
    return connection


async def _set_up(connection: OwnConnection) -> None:
    def encode(ms: int) -> tuple[int]:
        return ((ms - _POSTGRES_EPOCH_MS) * 1000,)

    def decode(value: Any) -> int:
        return value[0] // 1000 + _POSTGRES_EPOCH_MS

    await connection.execute(_SETTINGS)
    await connection.set_type_codec(
        "timestamptz", schema="pg_catalog", format="tuple", encoder=encode, decoder=decode
    )
