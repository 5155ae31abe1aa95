"""The dailies that were dealt under a name which its member has since left."""

import hashlib
from datetime import date

from ..engine.kinds import Size
from .database import Connection


async def add(connection: Connection, folded_name: str, day: date, size: Size, spent: bool) -> None:
    await connection.execute(
        """
        INSERT INTO name_attempts (name_hash, size, day, spent) VALUES ($1, $2, $3, $4)
        ON CONFLICT (name_hash, size) DO UPDATE SET spent = name_attempts.spent OR $4
        """,
        _hash(folded_name, day),
        size,
        day,
        spent,
    )


async def of_name(connection: Connection, folded_name: str, day: date) -> dict[Size, bool]:
    """For each size that was dealt, whether that spent the attempt."""
    query = "SELECT size, spent FROM name_attempts WHERE name_hash = $1"
    rows = await connection.fetch(query, _hash(folded_name, day))
    return {Size(row["size"]): row["spent"] for row in rows}


async def prune(connection: Connection, today: date) -> None:
    await connection.execute("DELETE FROM name_attempts WHERE day < $1", today)


def _hash(folded_name: str, day: date) -> bytes:
    return hashlib.sha256(f"{day} {folded_name}".encode()).digest()
