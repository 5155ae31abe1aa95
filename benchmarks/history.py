"""Fills a database with members, games, groups and a day's wins, far faster than by playing."""

from datetime import date

from .servers import Site

GROUP_SIZE = 20

# What a copy of a game keeps.
_COPIED = """
    size, width, height, mine_count, no_guess, dealt_again, laid_at_deal, dealt_opened,
    dealt_flagged, dealt_at, revision, version, status, hinted, mines, opened, flagged, exploded,
    moves, clicks, started_at, clicked_at, ended_at, idle_at, absent_at, heard_by
"""

# Players are numbered from 1. The first is the one who has signed up, and the others copy them.
_PLAYERS = """
    CREATE TEMPORARY TABLE numbered ON COMMIT DROP AS
    SELECT number, CASE number WHEN 1 THEN player_id ELSE gen_random_uuid() END AS id
    FROM members, generate_series(1, {members}) AS number;
    ANALYZE numbered;

    INSERT INTO players SELECT id, now() FROM numbered WHERE number > 1;
    INSERT INTO members
    SELECT id, 'Player ' || number, 'player ' || number, password_hash, recovery_hash, joined_at
    FROM numbered, members WHERE number > 1;
"""

# The first player has a hundredth of the games, so that their own record grows with the rest.
_GAMES = """
    INSERT INTO games (id, player_id, dealt_mode, {copied})
    SELECT lpad(to_hex(copy), 32, '0')::uuid, numbered.id, dealt_mode, {copied}
    FROM (SELECT * FROM games LIMIT 1) AS game, generate_series(2, {games}) AS copy, numbered
    WHERE number = CASE WHEN copy % 100 = 0 THEN 1 ELSE 1 + copy % {members} END;

    TRUNCATE records;
    INSERT INTO records
    SELECT player_id, size, dealt_mode, count(*), 0 FROM games GROUP BY 1, 2, 3;
"""

# Times crowd round a few minutes, as real ones do. The first player's is among the worst.
_WINS = """
    SELECT setseed(0);
    INSERT INTO best_times (player_id, day, size, elapsed_ms, moves, dealt_again, too_fast)
    SELECT id, '{day}', 'EXPERT',
           40000 * exp(CASE number WHEN 1 THEN 2.4 ELSE random() + random() + random() END),
           150 + number % 200, number % 50 = 0, false
    FROM numbered;
    INSERT INTO daily_runs SELECT id, '{day}', ARRAY['EXPERT'], 1, 1 FROM numbered;
"""

# A third also win at Beginner, so that the week's table is more than the day's ranking. Everyone
# has an attempt at the day's Expert board, and is in a group.
_TOGETHER = """
    INSERT INTO best_times (player_id, day, size, elapsed_ms, moves, dealt_again, too_fast)
    SELECT id, '{day}', 'BEGINNER', 3000 * exp(random() + random() + random()), 20, false, false
    FROM numbered WHERE number % 3 = 0;

    SET LOCAL session_replication_role = replica;
    INSERT INTO games (id, player_id, dealt_mode, day, {copied})
    SELECT gen_random_uuid(), numbered.id, 'DAILY', '{day}', {copied}
    FROM (SELECT * FROM games LIMIT 1) AS game, numbered;

    INSERT INTO groups (id, name, invite, created_at)
    SELECT id, 'Group ' || number, number, now() FROM numbered WHERE number <= {groups};
    INSERT INTO group_members (group_id, player_id, joined_at, is_owner)
    SELECT owners.id, numbered.id, now(), owners.id = numbered.id
    FROM numbered JOIN numbered AS owners ON owners.number = 1 + (numbered.number - 1) % {groups};
"""


async def fill(site: Site, day: date, wins: int, games: int) -> None:
    """The database must hold just one member, with one ended game, which serve as patterns."""
    async with site.database.acquire() as connection:
        async with connection.transaction():
            # Checking a million foreign keys would take longer than all the rest.
            await connection.execute("SET LOCAL session_replication_role = replica")
            await connection.execute(
                (_PLAYERS + _GAMES).format(members=wins, games=games, copied=_COPIED)
            )
            await connection.execute("SET LOCAL session_replication_role = origin")
            await connection.execute(_WINS.format(day=day))
            together = _TOGETHER.format(day=day, groups=wins // GROUP_SIZE, copied=_COPIED)
            await connection.execute(together)
        # What autovacuum would have done along the way, and would otherwise do while we measure.
        await connection.execute("VACUUM ANALYZE")
