"""Many members at once, by SQL, who have done just what one real member has."""

from uuid import UUID

from surefoot.store.stored_game import COLUMNS

_GAME = COLUMNS.strip().removeprefix("id, player_id,")
_CLICK = "number, at_ms, x, y, counted, action, kind"
_WIN = "day, size, elapsed_ms, moves, dealt_again, too_fast"
# The id of a double's game follows from its own and the original's.
_COPY = "md5(double::text || {})::uuid"


async def add_doubles(site, member, count, in_matches=0):
    """Each has the member's games, ranked wins and groups. The first few have their places too."""
    await site.sql(
        f"""
        WITH doubles AS MATERIALIZED (
            SELECT gen_random_uuid() AS double, serial FROM generate_series(1, $2) AS serial
        ), own AS (
            SELECT * FROM games WHERE player_id = $1
        ), new_players AS (
            INSERT INTO players (id, created_at) SELECT double, now() FROM doubles
        ), new_members AS (
            INSERT INTO members (
                player_id, name, folded_name, password_hash, recovery_hash, joined_at
            )
            SELECT double, 'Double ' || serial, 'double ' || serial, '', '', now() FROM doubles
        ), new_games AS (
            INSERT INTO games (id, player_id, {_GAME})
            SELECT {_COPY.format("id")}, double, {_GAME} FROM own, doubles
            WHERE match_id IS NULL OR doubles.serial <= $3
        ), new_clicks AS (
            INSERT INTO clicks (game_id, {_CLICK})
            SELECT {_COPY.format("id")}, {_CLICK} FROM own JOIN clicks ON game_id = id, doubles
            WHERE match_id IS NULL OR doubles.serial <= $3
        ), new_packed_clicks AS (
            INSERT INTO packed_clicks (game_id, entries, keys)
            SELECT {_COPY.format("id")}, entries, keys
            FROM own JOIN packed_clicks ON game_id = id, doubles
            WHERE match_id IS NULL OR doubles.serial <= $3
        ), new_wins AS (
            INSERT INTO best_times (player_id, {_WIN})
            SELECT double, {_WIN} FROM best_times, doubles WHERE player_id = $1
        ), new_fellows AS (
            INSERT INTO group_members (group_id, player_id, joined_at)
            SELECT group_id, double, joined_at FROM group_members, doubles WHERE player_id = $1
        )
        INSERT INTO match_entries (id, match_id, player_id, game_id, entered_at)
        SELECT gen_random_uuid(), match_id, double, {_COPY.format("game_id")}, entered_at
        FROM match_entries, doubles WHERE player_id = $1 AND serial <= $3
        """,
        UUID((await member.me())["id"]),
        count,
        in_matches,
    )
