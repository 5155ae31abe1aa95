"""The matches table. A match's board is read only to be dealt."""

from uuid import UUID

from ..engine.board import Board
from ..engine.kinds import Grade, Size
from .database import Connection
from .events import Topic, nudge
from .match_entries import NUDGE
from .stored_game import pack, unpack
from .stored_match import SELECT, StoredMatch, Terms

_PRUNED_AT_ONCE = 100


async def announce(connection: Connection, match_id: UUID) -> None:
    """Sent with the commit that changes the match, or who is in it."""
    await nudge(connection, Topic.MATCHES, match_id.hex)


async def insert(
    connection: Connection,
    match_id: UUID,
    maker_id: UUID,
    terms: Terms,
    board: Board,
    now: int,
    closes_at: int,
) -> None:
    await connection.execute(
        """
        INSERT INTO matches (
            id, maker_id, size, grade, admits, group_id, is_race, mines, opened, created_at,
            closes_at
        ) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
        """,
        match_id,
        maker_id,
        terms.size,
        terms.grade,
        terms.admits,
        terms.group_id,
        terms.is_race,
        pack(board.mines),
        pack(board.opened),
        now,
        closes_at,
    )


async def keep_key(connection: Connection, match_id: UUID, key: bytes, request: str) -> None:
    query = "UPDATE matches SET key = $2, request = $3 WHERE id = $1"
    await connection.execute(query, match_id, key, request)


async def find_key(connection: Connection, maker_id: UUID, key: bytes) -> tuple[str, UUID] | None:
    """What was asked for, and the match."""
    query = "SELECT request, id FROM matches WHERE maker_id = $1 AND key = $2"
    row = await connection.fetchrow(query, maker_id, key)
    return None if row is None else (row["request"], row["id"])


async def find(connection: Connection, match_id: UUID) -> StoredMatch | None:
    row = await connection.fetchrow(f"{SELECT} AND matches.id = $1", match_id)
    return None if row is None else StoredMatch.from_row(row)


async def lock(connection: Connection, match_id: UUID, shared: bool = False) -> StoredMatch | None:
    """Makes changes to the match, and to who is in it, take turns. A shared lock holds them off."""
    strength = "SHARE" if shared else "NO KEY UPDATE"
    # Apart from the read, which then sees all that the last holder of the lock has written.
    await connection.execute(f"SELECT FROM matches WHERE id = $1 FOR {strength}", match_id)
    return await find(connection, match_id)


async def board_of(connection: Connection, match_id: UUID) -> tuple[Board, Size, Grade] | None:
    query = "SELECT size, grade, mines, opened FROM matches WHERE id = $1 AND NOT removed"
    row = await connection.fetchrow(query, match_id)
    if row is None:
        return None
    size = Size(row["size"])
    board = Board(size.grid, size.mines, unpack(row["mines"]), unpack(row["opened"]))
    return board, size, Grade(row["grade"])


async def of_player(
    connection: Connection, player_id: UUID, now: int, limit: int | None
) -> list[StoredMatch]:
    """The last that they made or entered: open ones first, and each part newest first."""
    query = f"""
        {SELECT} AND matches.id = ANY(ARRAY(
            (SELECT id FROM matches WHERE maker_id = $1 ORDER BY closes_at DESC LIMIT $3) UNION
            (SELECT match_id FROM match_entries WHERE player_id = $1
             ORDER BY entered_at DESC LIMIT $3)
        ))
        ORDER BY closes_at > $2 DESC, matches.created_at DESC, matches.id LIMIT $3
    """
    rows = await connection.fetch(query, player_id, now, limit)
    return [StoredMatch.from_row(row) for row in rows]


async def open_in_group(
    connection: Connection, group_id: UUID, now: int, limit: int
) -> list[StoredMatch]:
    query = f"""
        {SELECT} AND group_id = $1 AND closes_at > $2 AND NOT cut_off
        ORDER BY closes_at DESC, matches.id LIMIT $3
    """
    rows = await connection.fetch(query, group_id, now, limit)
    return [StoredMatch.from_row(row) for row in rows]


async def count_open(connection: Connection, maker_id: UUID, now: int) -> int:
    query = "SELECT count(*) FROM matches WHERE maker_id = $1 AND closes_at > $2 AND NOT cut_off"
    return await connection.fetchval(query, maker_id, now)


async def start(connection: Connection, match_id: UUID, at: int) -> None:
    await connection.execute("UPDATE matches SET starts_at = $2 WHERE id = $1", match_id, at)


async def close(connection: Connection, match_id: UUID, now: int) -> None:
    query = "UPDATE matches SET closes_at = least(closes_at, $2), cut_off = true WHERE id = $1"
    await connection.execute(query, match_id, now)


async def set_rematch(connection: Connection, match_id: UUID, rematch_id: UUID) -> None:
    query = "UPDATE matches SET rematch_id = $2 WHERE id = $1"
    await connection.execute(query, match_id, rematch_id)


async def remove(connection: Connection, match_id: UUID, now: int) -> bool:
    """False if there is no such match. The match before it can have another rematch."""
    query = "UPDATE matches SET rematch_id = NULL WHERE rematch_id = $1 RETURNING id"
    if before := await connection.fetchval(query, match_id):
        await announce(connection, before)
    query = "UPDATE matches SET removed = true WHERE id = $1 AND NOT removed RETURNING true"
    if not await connection.fetchval(query, match_id):
        return False
    await close(connection, match_id, now)
    await announce(connection, match_id)
    return True


async def hand_over(connection: Connection, from_player: UUID, to_player: UUID | None) -> None:
    """A key that both have used keeps the meaning that it has for `to_player`."""
    query = f"""
        WITH changed AS (
            UPDATE matches SET maker_id = $2, key = CASE WHEN NOT EXISTS (
                SELECT FROM matches AS theirs WHERE maker_id = $2 AND key = matches.key
            ) AND $2 IS NOT NULL THEN key END
            WHERE id = ANY(ARRAY(
                -- A match is locked before its rematch.
                SELECT id FROM matches WHERE maker_id = $1 ORDER BY created_at FOR NO KEY UPDATE
            ))
            RETURNING id AS match_id
        )
        SELECT {NUDGE} FROM changed
    """
    await connection.execute(query, from_player, to_player)


async def prune(connection: Connection, closed_before: int) -> None:
    """Their entries go too. The games stay, with nothing left to seal them."""
    query = """
        DELETE FROM matches
        WHERE id = ANY(ARRAY(SELECT id FROM matches WHERE closes_at < $1 LIMIT $2))
    """
    while await connection.execute(query, closed_before, _PRUNED_AT_ONCE) != "DELETE 0":
        pass
