"""The ways in which the database can fail its callers."""

import asyncpg

from ..engine.refusal import RefusalCode, Refused

# With PostgreSQL down asyncpg raises OSError (which covers timeouts), not an error of its own.
_OUTAGES = (
    OSError,
    asyncpg.PostgresConnectionError,
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)


def is_outage(error: BaseException) -> bool:
    # asyncpg reports a bad query argument, which is our fault, as an InterfaceError too.
    is_ours = isinstance(error, asyncpg.InterfaceError) and isinstance(error, ValueError)
    return isinstance(error, _OUTAGES) and not is_ours


def hide_values(error: BaseException) -> None:
    """The error is bound for the log, and may quote a row or an argument: a hash, or live mines."""
    if isinstance(error, asyncpg.PostgresError):
        error.detail = None
    if isinstance(error, asyncpg.DataError):
        error.args, error.__cause__ = (str(error).partition(":")[0],), None
        error.__suppress_context__ = True


def remedy_for(error: BaseException) -> str:
    """What a host can do about a database that could not be opened."""
    match error:
        case asyncpg.InsufficientPrivilegeError():
            return "Make the user in --database-url the database's owner."
        case asyncpg.UndefinedObjectError():
            return "Take that option out of --database-url."
        case asyncpg.InvalidPasswordError():
            return "Check the user and the password in --database-url."
        case asyncpg.TooManyConnectionsError():
            return "Raise max_connections or the CONNECTION LIMIT, or close other connections."
        case asyncpg.InvalidSchemaNameError():
            return "Create a schema that is on this user's search_path."
        case asyncpg.TargetServerAttributeNotMatched() | asyncpg.ReadOnlySQLTransactionError():
            return "Point --database-url at a server that can be written to."
        case asyncpg.UndefinedColumnError() | asyncpg.DuplicateTableError():
            return "It holds another program's tables. Give Surefoot a database of its own."
        case _:
            return (
                "Check that PostgreSQL is running, and the host, port, user and name in"
                " --database-url."
            )


class DatabaseUnavailable(Refused):
    def __init__(
        self, message: str = "The server cannot reach its database. Try again in a moment."
    ) -> None:
        super().__init__(RefusalCode.UNAVAILABLE, message)


class DatabaseTooNew(Exception):
    def __init__(self, found: int, known: int) -> None:
        super().__init__(
            f"The database is in format {found}, and this Surefoot knows formats up to {known}."
            " Upgrade Surefoot."
        )
