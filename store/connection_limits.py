"""How many connections PostgreSQL would let this user open."""

from .pool import Connection

# One listens for events, one keeps the heartbeat, and one is the least that a pool can work with.
FEWEST_FOR_A_SERVER = 3

# The places that are reserved for administrators are left to them, even by a superuser.
_FREE = """
    SELECT least(
        current_setting('max_connections')::int
            - current_setting('superuser_reserved_connections')::int
            - coalesce(current_setting('reserved_connections', true)::int, 0)
            - count(*),
        (SELECT nullif(datconnlimit, -1) FROM pg_database WHERE datname = current_database())
            - count(*) FILTER (WHERE datname = current_database()),
        (SELECT nullif(rolconnlimit, -1) FROM pg_roles WHERE rolname = session_user)
            - count(*) FILTER (WHERE usename = session_user)
    )
    FROM pg_stat_activity WHERE datname IS NOT NULL AND usename IS NOT NULL
"""
_ALLOWED = """
    SELECT CASE WHEN rolsuper THEN current_setting('max_connections')::int ELSE least(
        current_setting('max_connections')::int
            - current_setting('superuser_reserved_connections')::int,
        nullif(datconnlimit, -1),
        nullif(rolconnlimit, -1)
    ) END
    FROM pg_roles, pg_database WHERE rolname = session_user AND datname = current_database()
"""


async def allowed_connections(connection: Connection) -> int:
    """The most that this user could have, if nobody else had any."""
    return await connection.fetchval(_ALLOWED)


async def free_connections(connection: Connection) -> int:
    return max(0, await connection.fetchval(_FREE))


async def leaves_room(connection: Connection) -> bool:
    """Whether, with this one open, another server could still start, or a backup be made."""
    return await free_connections(connection) >= FEWEST_FOR_A_SERVER
