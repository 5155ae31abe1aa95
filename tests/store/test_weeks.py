"""The totals that triggers keep for each week, held against a plain recount."""

import asyncio
from collections import defaultdict
from datetime import date, timedelta
from random import Random
from uuid import uuid4

from surefoot.auth.moderation import Moderation
from surefoot.engine.kinds import Size
from surefoot.server.commands.backup import back_up, restore
from surefoot.store import best_times, game_rows, group_members, groups, members, players, weeks
from surefoot.store.best_times import Win
from surefoot.store.database import Database
from surefoot.store.members import Member
from surefoot.store.migrate import migrations
from surefoot.store.weeks import WeekPlace
from tests.support.database import connected
from tests.support.process import eventually

MONDAY = date(2026, 3, 2)
MONDAYS = [MONDAY + timedelta(weeks=each) for each in (-1, 0, 1)]
# From the Sunday before to the Monday after.
BOARDS = [(MONDAY + timedelta(days=day), size) for day in range(-1, 8) for size in Size]
# The edges of buckets at every scale, and the longest game there can be.
TIMES = [edge + off for edge in (1, 128, 4096, 1 << 17, 1 << 22, 86_399_998) for off in (-1, 0, 1)]
WIN = Win(4096, 9, dealt_again=False, too_fast=False)


async def add_member(connection, name):
    player = await players.create(connection, 1)
    await members.put(connection, Member(player, name, name, "", b"", 0))
    return player


async def add_winners(connection, rng, count):
    """By name. Many tie."""
    winners = {f"no. {n}": await add_member(connection, f"no. {n}") for n in range(count)}
    for player in winners.values():
        for day, size in rng.sample(BOARDS, rng.choice([1, 1, 1, 2, 3, len(BOARDS)])):
            win = Win(rng.choice([rng.choice(TIMES), rng.randrange(300_000)]), 9, False, False)
            await best_times.add(connection, player, day, size, win)
    return winners


async def recount(connection, monday):
    """Each member's rank, boards and time."""
    times = defaultdict(list)
    for win in await connection.fetch("SELECT * FROM best_times WHERE withheld IS NULL"):
        if 0 <= (win["day"] - monday).days < 7:
            times[win["player_id"]].append(win["elapsed_ms"])
    order = sorted((-len(each), sum(each)) for each in times.values())
    return {
        player: (order.index((-len(each), sum(each))) + 1, len(each), sum(each))
        for player, each in times.items()
    }


async def check_against_recount(database):
    rng = Random(0)
    async with database.connection() as connection:
        everyone = [row["id"] for row in await connection.fetch("SELECT id FROM players")]
        for monday in MONDAYS:
            expected, lines, after = await recount(connection, monday), [], None
            while page := await weeks.page(connection, monday, rng.randint(1, 6), after):
                lines += page
                after = WeekPlace(page[-1].score, page[-1].player_id)
            assert [each.rank for each in lines] == sorted(r for r, _, _ in expected.values())
            for found in (lines, await weeks.of_players(connection, monday, everyone)):
                assert {e.player_id: (e.rank, e.solved, e.total_ms) for e in found} == expected
            assert await weeks.total(connection, monday) == len(expected) > 0


async def change_some(database, winners):
    moderation, names = Moderation(database), list(winners)
    struck, banned, deleted, pardoned = (names[start::8] for start in range(4))
    for name in struck:
        async with database.connection() as connection:
            query = "SELECT size, day FROM best_times WHERE player_id = $1 LIMIT 1"
            size, day = await connection.fetchrow(query, winners[name])
        for _ in range(2):
            await moderation.strike(name, Size(size), day)
    for name in struck + banned + pardoned:
        await moderation.ban(name)
    for name in struck + pardoned + pardoned:
        await moderation.unban(name)
    async with database.connection() as connection:
        for name in deleted + banned[:1]:
            await members.delete(connection, winners[name])


async def test_totals_follow_wins_strikes_bans_and_deletions(database_url):
    async with Database.connect(database_url) as database:
        async with database.transaction() as connection:
            winners = await add_winners(connection, Random(1), 100)
        await check_against_recount(database)
        await change_some(database, winners)
        await check_against_recount(database)

        async with database.connection() as connection:
            await connection.execute("DELETE FROM players")
            left = "SELECT FROM week_totals UNION ALL SELECT FROM week_counts WHERE members <> 0"
            assert await connection.fetch(left) == []


async def test_the_migration_counts_earlier_wins_and_a_backup_keeps_them_in_step(
    empty_database_url, tmp_path
):
    async with connected(empty_database_url) as connection:
        await connection.execute(migrations()[1])
        await connection.execute(
            """
            CREATE TABLE migrations AS SELECT 1 AS number;
            INSERT INTO players SELECT gen_random_uuid(), now() FROM generate_series(1, 40);
            INSERT INTO members SELECT id, id, id, '', '', now() FROM players;
            INSERT INTO best_times (
                player_id, day, size, elapsed_ms, moves, dealt_again, too_fast, withheld
            )
            SELECT id, date '2026-03-01' + n, 'EXPERT', 9000 * get_byte(uuid_send(id), n), 9,
                   false, false, CASE n WHEN 3 THEN 'STRUCK' END
            FROM players, generate_series(0, 8) AS n
            """
        )
        winners = dict(await connection.fetch("SELECT name, player_id FROM members"))
    async with Database.connect(empty_database_url) as database:
        await check_against_recount(database)
        async with database.transaction() as connection:
            group = await add_group(connection, list(winners.values())[1:5])

    file, flags = tmp_path / "backup", {"database_url": empty_database_url}
    await asyncio.to_thread(back_up, file, flags)
    await asyncio.to_thread(restore, file, flags, replace=True)

    async with Database.connect(empty_database_url) as database:
        await change_some(database, winners)
        await check_against_recount(database)
        async with database.connection() as connection:
            # Its first two members have been deleted.
            assert (await groups.find(connection, group)).owner_id == list(winners.values())[3]


async def add_group(connection, player_ids):
    group = uuid4()
    await groups.insert(connection, group, "Moles", group.hex, 0)
    for player in player_ids:
        await group_members.add(connection, group, player, 0)
    return group


async def test_wins_bans_and_deletions_side_by_side_neither_deadlock_nor_miscount(database_url):
    rng = Random(2)
    async with Database.connect(database_url, pool_size=8) as database:
        async with database.transaction() as connection:
            winners = await add_winners(connection, rng, 24)
            names, ids = list(winners), list(winners.values())
            shared = [await add_group(connection, rng.sample(ids, len(ids))) for _ in range(5)]
            latecomers = [await add_member(connection, f"late {n}") for n in range(8)]

        async def win(player, board):
            async with database.transaction() as connection:
                await best_times.add(connection, player, *board, WIN)

        async def delete(player):
            async with database.transaction() as connection:
                await players.lock(connection, player)
                await members.delete(connection, player)

        moderation = Moderation(database)
        work = [
            *(win(player, board) for player in latecomers for board in rng.sample(BOARDS, 4)),
            *map(delete, ids[:12]),
            *map(moderation.ban, names[12:23]),
        ]
        await asyncio.gather(*rng.sample(work, len(work)))

        await check_against_recount(database)
        async with database.connection() as connection:
            for group in shared:
                assert (await groups.find(connection, group)).owner_id == ids[23]


async def test_a_win_that_comes_in_the_middle_of_a_ban_is_hidden(site):
    ann, database = await site.member("Ann"), site.services.database
    game = await site.stored(await ann.deal(mode="DAILY"))

    async def win():
        async with database.transaction() as connection:
            await game_rows.lock(connection, game.id)
            await best_times.add(connection, game.player_id, MONDAY, Size.BEGINNER, WIN)

    async def are_waiting(count):
        return len(await site.sql("SELECT FROM pg_locks WHERE NOT granted")) >= count

    async with database.transaction() as connection:
        await connection.execute("SELECT FROM sessions FOR UPDATE")  # a ban ends these last
        ban = asyncio.create_task(Moderation(database).ban("Ann"))
        await eventually(lambda: are_waiting(1))
        winning = asyncio.create_task(win())
        await eventually(lambda: are_waiting(2))
    await asyncio.gather(ban, winning)
    assert (await site.stranger().query("week", "total"))["total"] == 0
