"""Who has a place in a match, and which game is their attempt."""

from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from .database import Connection
from .events import Topic
from .stored_game import COLUMNS, StoredGame

# The entries that others see. One with no name is what is left of a deleted account.
SHOWN = """
    SELECT entries.id AS entry_id, entries.match_id, entries.player_id AS entrant_id, game_id,
        coalesce(members.name, guest_name) AS name, members.name IS NULL AS is_guest
    FROM match_entries AS entries LEFT JOIN members USING (player_id)
    WHERE members.banned IS NOT TRUE AND coalesce(members.name, guest_name) IS NOT NULL
"""
NUDGE = f"pg_notify('{Topic.MATCHES}', replace(match_id::text, '-', ''))"
_SELECT = "SELECT id, match_id, player_id, entered_at, guest_name, game_id FROM match_entries"


@dataclass(frozen=True, slots=True)
class Entry:
    id: UUID
    match_id: UUID
    player_id: UUID
    entered_at: int
    guest_name: str | None = None
    # The latest attempt. None before the deal.
    game_id: UUID | None = None


class Shown(NamedTuple):
    id: UUID
    player_id: UUID
    name: str
    is_guest: bool
    stored: StoredGame | None


async def shown(connection: Connection, match_id: UUID) -> list[Shown]:
    query = f"""
        SELECT entry_id, entrant_id, name, is_guest, game.*
        FROM ({SHOWN}) AS shown LEFT JOIN LATERAL (
            SELECT {COLUMNS} FROM games WHERE id = game_id LIMIT 1 -- so that it is found by its id
        ) AS game ON true
        WHERE shown.match_id = $1 ORDER BY entry_id
    """
    return [
        Shown(row[0], row[1], row[2], row[3], row["id"] and StoredGame.from_row(row))
        for row in await connection.fetch(query, match_id)
    ]


async def find(connection: Connection, match_id: UUID, player_id: UUID) -> Entry | None:
    query = f"{_SELECT} WHERE match_id = $1 AND player_id = $2"
    row = await connection.fetchrow(query, match_id, player_id)
    return None if row is None else Entry(*row)


async def of_player(connection: Connection, player_id: UUID) -> list[Entry]:
    rows = await connection.fetch(f"{_SELECT} WHERE player_id = $1 ORDER BY entered_at", player_id)
    return [Entry(*row) for row in rows]


async def in_common(connection: Connection, one: UUID, other: UUID) -> list[tuple[Entry, Entry]]:
    """Both players' entries in each match that they share, the one that was dealt earlier first."""
    query = f"""
        {_SELECT} WHERE player_id IN ($1, $2) AND match_id IN (
            SELECT match_id FROM match_entries WHERE player_id = $1 INTERSECT
            SELECT match_id FROM match_entries WHERE player_id = $2
        )
        ORDER BY match_id, (SELECT serial FROM games WHERE games.id = game_id), entered_at
    """
    entries = [Entry(*row) for row in await connection.fetch(query, one, other)]
    return list(zip(entries[::2], entries[1::2], strict=True))


async def put(connection: Connection, entry: Entry, folded_name: str | None) -> None:
    """Adds or rewrites an entry. The caller holds the locks of its player and its match."""
    await connection.execute(
        """
        INSERT INTO match_entries (
            id, match_id, player_id, entered_at, guest_name, game_id, folded_name
        ) VALUES ($1, $2, $3, $4, $5, $6, $7)
        ON CONFLICT (id) DO UPDATE SET guest_name = $5, game_id = $6, folded_name = $7
        """,
        entry.id,
        entry.match_id,
        entry.player_id,
        entry.entered_at,
        entry.guest_name,
        entry.game_id,
        folded_name,
    )


async def is_guest_name_taken(connection: Connection, match_id: UUID, folded_name: str) -> bool:
    """By a member anywhere, or by a guest in this match."""
    query = """
        SELECT EXISTS (SELECT FROM members WHERE folded_name = $2) OR EXISTS (
            SELECT FROM match_entries AS entries WHERE match_id = $1 AND folded_name = $2
               AND NOT EXISTS (SELECT FROM members WHERE player_id = entries.player_id)
        )
    """
    return await connection.fetchval(query, match_id, folded_name)


async def names_of_others(connection: Connection, match_id: UUID, player_id: UUID) -> list[str]:
    query = f"SELECT name FROM ({SHOWN}) AS shown WHERE match_id = $1 AND entrant_id <> $2"
    return [row["name"] for row in await connection.fetch(query, match_id, player_id)]


async def guest_name_in(connection: Connection, match_id: UUID, game_id: UUID) -> str | None:
    """None unless the game stands as a guest's attempt."""
    query = f"""
        SELECT name FROM ({SHOWN}) AS shown JOIN matches ON matches.id = match_id
        WHERE match_id = $1 AND game_id = $2 AND is_guest AND NOT removed
    """
    return await connection.fetchval(query, match_id, game_id)


async def name_before(connection: Connection, rematch_id: UUID, player_id: UUID) -> str | None:
    """What the guest was called in the match of which this is the rematch."""
    query = """
        SELECT guest_name FROM matches JOIN match_entries ON match_id = matches.id
        WHERE rematch_id = $1 AND player_id = $2
    """
    return await connection.fetchval(query, rematch_id, player_id)


async def delete(connection: Connection, entry_id: UUID) -> None:
    await connection.execute(_announcing("DELETE FROM match_entries WHERE id = $1"), entry_id)


async def delete_all(connection: Connection, player_id: UUID) -> None:
    query = _announcing("DELETE FROM match_entries WHERE player_id = $1")
    await connection.execute(query, player_id)


async def hand_over(connection: Connection, guest_id: UUID, member_id: UUID) -> None:
    """The two must have no match in common."""
    query = """
        UPDATE match_entries SET player_id = $2, guest_name = NULL, folded_name = NULL
        WHERE player_id = $1
    """
    await connection.execute(_announcing(query), guest_id, member_id)


def _announcing(change: str) -> str:
    return f"WITH changed AS ({change} RETURNING match_id) SELECT {NUDGE} FROM changed"
