"""Turning an ended game's rows in `clicks` into one row of `packed_clicks`, and reading that.

`entries` has 7 bytes for each click, in order: its time in ms (4 bytes, big-endian), x, y, and a
byte that is `action << 3 | kind << 1 | counted`. `keys` has 8 bytes for each: the start of its
key's SHA-256, or zeros if it had no key.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from struct import Struct
from uuid import UUID

from ..engine.clicks import Action, Click, Move
from ..engine.kinds import ClickKind
from .database import Connection

# Their places here are stored, so add only at the end.
ACTIONS = (Action.OPEN, Action.CHORD, Action.TOGGLE_FLAG, Action.FLAG, Action.UNFLAG)
KINDS = (ClickKind.OPEN, ClickKind.CHORD, ClickKind.FLAG, ClickKind.UNFLAG)

_ENTRY = Struct(">iBBB")
_DIGEST_BYTES = 8

# One statement, so that it happens whole or not at all, and no click passes through the server.
# It skips what another process is packing and what is being deleted, and so waits for no row.
_PACK = f"""
    WITH claimed AS MATERIALIZED (
        SELECT game_id, game.clicks
        FROM games_to_pack, LATERAL (
            SELECT clicks FROM games WHERE id = game_id FOR KEY SHARE SKIP LOCKED
        ) AS game
        LIMIT $1 FOR UPDATE OF games_to_pack SKIP LOCKED
    ), batch AS MATERIALIZED (
        SELECT array_agg(game_id) AS ids
        FROM (SELECT game_id, sum(clicks) OVER (ORDER BY game_id) - clicks FROM claimed)
            AS counted (game_id, clicks_before)
        WHERE clicks_before < $2
    ), dequeued AS (
        DELETE FROM games_to_pack WHERE game_id = ANY((SELECT ids FROM batch)::uuid[])
        RETURNING game_id
    ), removed AS (
        DELETE FROM clicks WHERE game_id = ANY((SELECT ids FROM batch)::uuid[])
        RETURNING game_id, number,
            int4send(at_ms) || substring(int4send(
                (x::integer << 16) | (y::integer << 8)
                | ((array_position($3::text[], action) - 1) << 3)
                | ((array_position($4::text[], kind) - 1) << 1)
                | counted::integer
            ) FROM 2) AS entry,
            coalesce(substring(sha256(key) FOR {_DIGEST_BYTES}), int8send(0)) AS digest
    ), packed AS (
        INSERT INTO packed_clicks (game_id, entries, keys)
        SELECT game_id,
            string_agg(entry, '' ORDER BY number), string_agg(digest, '' ORDER BY number)
        FROM removed GROUP BY game_id
    )
    SELECT count(*) FROM dequeued
"""
# Each step leaps from one game to the next in the index, however many clicks lie between.
_QUEUE_NEXT = """
    WITH RECURSIVE walked (game_id, step) AS (
        SELECT $1::uuid, 0
        UNION ALL
        SELECT following.game_id, step + 1 FROM walked, LATERAL (
            SELECT game_id FROM clicks WHERE game_id > walked.game_id ORDER BY game_id LIMIT 1
        ) AS following
        WHERE step < $2
    ), queued AS (
        INSERT INTO games_to_pack (game_id)
        SELECT ended.id FROM walked, LATERAL (
            SELECT id FROM games WHERE id = game_id AND ended_at IS NOT NULL
            FOR KEY SHARE SKIP LOCKED
        ) AS ended
        WHERE step > 0
        ON CONFLICT DO NOTHING
    )
    SELECT game_id FROM walked WHERE step = $2
"""


async def queue(connection: Connection, game_id: UUID) -> None:
    """Call it in the transaction that ends the game."""
    await connection.execute("INSERT INTO games_to_pack (game_id) VALUES ($1)", game_id)


async def pack_some(connection: Connection, most_games: int, enough_clicks: int) -> int:
    """Packs queued games until it reaches either limit. Returns how many."""
    return await connection.fetchval(_PACK, most_games, enough_clicks, ACTIONS, KINDS)


async def put(connection: Connection, game_id: UUID, clicks: Sequence[Click]) -> None:
    """The whole log of a game that has none yet. Its clicks have no keys."""
    if clicks:
        await connection.execute(
            "INSERT INTO packed_clicks (game_id, entries, keys) VALUES ($1, $2, $3)",
            game_id,
            b"".join(map(_entry, clicks)),
            bytes(_DIGEST_BYTES * len(clicks)),
        )


def _entry(click: Click) -> bytes:
    bits = ACTIONS.index(Action(click.kind)) << 3 | KINDS.index(click.kind) << 1 | click.counted
    return _ENTRY.pack(click.at_ms, click.x, click.y, bits)


async def begin_walk(connection: Connection) -> None:
    """Has the whole log searched for ended games that nobody queued."""
    await connection.execute(
        """
        INSERT INTO packing_walk DEFAULT VALUES
        ON CONFLICT (is_the_only_row) DO UPDATE SET after_game = excluded.after_game
        WHERE packing_walk.after_game <> excluded.after_game
        """
    )


async def is_walking(connection: Connection) -> bool:
    return await connection.fetchval("SELECT EXISTS (SELECT FROM packing_walk)")


async def walk_on(connection: Connection, games: int) -> bool:
    """Queues the ended ones among the log's next games. True if that finished the walk."""
    async with connection.transaction():
        query = "SELECT after_game FROM packing_walk FOR UPDATE SKIP LOCKED"
        if (after := await connection.fetchval(query)) is None:
            return False
        if (last := await connection.fetchval(_QUEUE_NEXT, after, games)) is None:
            await connection.execute("DELETE FROM packing_walk")
        else:
            await connection.execute("UPDATE packing_walk SET after_game = $1", last)
        return last is None


def clicks_in(entries: bytes) -> Iterator[Click]:
    for at_ms, x, y, bits in _ENTRY.iter_unpack(entries):
        yield Click(KINDS[int(bits) >> 1 & 3], x, y, at_ms, bool(bits & 1))


def move_with_key(entries: bytes, keys: bytes, key: bytes) -> tuple[Move, bool] | None:
    """The move that used this key, and whether it counted."""
    digest = sha256(key).digest()[:_DIGEST_BYTES]
    start = keys.find(digest)
    while start > 0 and start % _DIGEST_BYTES:  # it lies across two digests
        start = keys.find(digest, start + 1)
    if start < 0:
        return None
    _, x, y, bits = _ENTRY.unpack_from(entries, start // _DIGEST_BYTES * _ENTRY.size)
    return Move(ACTIONS[int(bits) >> 3], x, y), bool(bits & 1)
