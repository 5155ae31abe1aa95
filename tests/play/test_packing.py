"""An ended game's clicks are packed, and nobody can tell."""

import asyncio
from hashlib import sha256
from uuid import UUID

import pytest

from surefoot.auth.sessions import SESSION_LIFE
from surefoot.engine.clicks import Action, Move
from surefoot.engine.dealing import MAX_HEIGHT, MAX_WIDTH
from surefoot.engine.kinds import ClickKind
from surefoot.play.playing.moves import MOST_CLICKS
from surefoot.play.pruning import prune
from surefoot.store import clicks, packing, spans
from tests.support.client import PASSWORD, cells, code
from tests.support.database import connected
from tests.support.process import eventually

DAY = 24 * 60 * 60
STUDY = """
    review { bbbv clicks { total chords } }
    replay { clickCount clicks { entries { kind x y atMs counted } } }
"""


async def count(site, table):
    [[rows]] = await site.sql(f"SELECT count(*) FROM {table}")
    return rows


async def ended_game(player, flags=1):
    game = await player.deal()
    for x, y in cells(game, ".")[:flags]:
        await player.flag(game, x, y)
    return await player.give_up(game)


async def ended_by_an_older_release(site, games):
    player = await site.guest()
    for _ in range(games):
        await ended_game(player, flags=2)
    await site.sql("DELETE FROM games_to_pack")
    async with site.services.database.connection() as connection:
        await packing.begin_walk(connection)
    return player


async def pass_time(site, seconds):
    """A second at a time, with the chores done that fall due in each."""
    chores = {task for task in asyncio.all_tasks() if task.get_name() in ("sweeping", "packing")}
    for _ in range(seconds):
        await site.advance(1)
        await eventually(lambda: chores <= site.clock.sleepers)


ENDINGS = {
    "won": lambda site, player, game: player.win(game),
    "lost": lambda site, player, game: site.lose(player, game),
    "given up": lambda site, player, game: player.give_up(game),
    "replaced": lambda site, player, game: player.deal(),
    "idle": lambda site, player, game: pass_time(site, 5),
}


@pytest.mark.parametrize("ending", ENDINGS)
async def test_it_is_packed_within_ten_seconds_whatever_the_timeouts(start_site, ending):
    site = await start_site(absence_seconds=DAY, idle_seconds=5)
    player = await site.guest()
    game = await player.deal()
    game = await player.flag(game, *(await site.hidden_safe(game))[0])

    await ENDINGS[ending](site, player, game)
    await pass_time(site, 9)

    assert (await count(site, "clicks"), await count(site, "packed_clicks")) == (0, 1)


async def test_another_process_packs_what_a_stopped_one_ended_or_left(site, start_site):
    player = await site.guest()
    await ended_game(player)
    left = await player.deal()
    await player.flag(left, *cells(left, ".")[0])
    await site.stop()
    other = await start_site()

    await other.advance(60)
    await pass_time(other, 9)

    assert (await other.stored(left)).game.status == "CUT_SHORT"
    assert (await count(other, "clicks"), await count(other, "packed_clicks")) == (0, 2)


async def test_studies_retries_exports_and_keys_get_the_same_answers(site):
    player = await site.guest()
    game = await player.deal_layout("*.*.", "....", "....", "...*")
    moves = [
        ("flag", 0, 0, {"key": ""}),
        ("flag", 0, 0, {"key": "\0", "on": True}),
        ("flag", 0, 0, {"key": "\ud800", "on": False}),
        ("open", 1, 1, {"key": "💣" * 64}),
        ("open", 1, 0, {}),
        ("open", 1, 1, {"key": "an open that is a chord"}),
        ("chord", 1, 1, {"key": "a chord"}),
        ("open", 2, 0, {"key": "the last"}),
    ]
    for field, x, y, arguments in moves:
        site.clock.set(site.clock.now() + 101)
        await player.move(field, game, x, y, **arguments)

    async def answers():
        retried = await player.try_deal("retry", game=game["id"], **{"from": "BEFORE_FATAL_MOVE"})
        return {
            "study": await player.game(game, STUDY),
            "retry": retried["game"]["rows"],
            "export": (await player.export())["games"][-1],
            "again": [await player.move(f, game, x, y, **more) for f, x, y, more in moves],
            "another cell": code(await player.move("chord", game, 1, 0, key="a chord")),
            "another action": code(await player.move("open", game, 1, 1, key="a chord")),
            "a new key": code(await player.move("open", game, 1, 1, key="new")),
        }

    before = await answers()
    assert await count(site, "clicks") == len(moves)
    await site.services.packer.catch_up()
    assert await count(site, "clicks") == 0

    assert await answers() == before
    counted = [code(each) or each["counted"] for each in before["again"]]
    assert counted == [True, False, True, True, "GAME_OVER", False, False, True]
    assert before["another cell"] == before["another action"] == "INVALID_INPUT"
    assert before["a new key"] == "GAME_OVER"


async def test_the_stored_bytes_are_as_documented(site):
    player = await site.guest()
    game = await player.deal_layout("*.*.", "....", "....")
    await player.open(game, 1, 0)
    site.clock.set(site.clock.now() + 258)
    await player.flag(game, 3, 2, key="k")
    await player.give_up(game)
    await site.services.packer.catch_up()

    [(entries, keys)] = await site.sql("SELECT entries, keys FROM packed_clicks")

    assert entries == bytes([0, 0, 0, 0, 1, 0, 0b000_00_1, 0, 0, 1, 2, 3, 2, 0b010_10_1])
    assert keys == bytes(8) + sha256(b"k").digest()[:8]


async def test_the_longest_game_holds_every_action_kind_cell_and_time(site):
    game_id = UUID((await ended_game(await site.guest()))["id"])
    await site.sql("DELETE FROM clicks")
    await site.sql(
        f"""
        INSERT INTO clicks (game_id, number, at_ms, x, y, counted, action, kind, key)
        SELECT $1, n, n * {DAY * 1000 // MOST_CLICKS}, n % {MAX_WIDTH}, n % {MAX_HEIGHT}, n % 3 = 0,
            ($2::text[])[1 + n % cardinality($2)], ($3::text[])[1 + n % cardinality($3)],
            int4send(n)
        FROM generate_series({MOST_CLICKS}, 1, -1) AS n
        """,
        game_id,
        list(Action),
        list(ClickKind),
    )
    keys = [n.to_bytes(4) for n in (*range(21), MOST_CLICKS)]

    async def read():
        async with site.services.database.connection() as connection:
            moves = [await clicks.with_key(connection, game_id, key) for key in keys]
            return await clicks.of_game(connection, game_id), moves

    before = await read()
    await site.services.packer.catch_up()

    assert await count(site, "clicks") == 0
    assert await read() == before
    assert len(before[0]) == MOST_CLICKS


def test_a_digest_that_lies_across_two_others_is_not_a_key():
    digest = sha256(b"k").digest()[:8]
    across = bytes(4) + digest + bytes(4)
    entries = bytes(14) + bytes([0, 0, 0, 0, 5, 6, 1])
    assert packing.move_with_key(entries[:14], across, b"k") is None
    assert packing.move_with_key(entries, across + digest, b"k") == (Move(Action.OPEN, 5, 6), True)


async def test_a_read_that_packing_overtakes_still_finds_the_clicks(site, database_url):
    player = await site.guest()
    game = await player.deal()
    await player.flag(game, *cells(game, ".")[0], key="k")
    await player.give_up(game)
    game_id = UUID(game["id"])

    async def read(function, *arguments):
        async with site.services.database.connection() as connection:
            return await function(connection, game_id, *arguments)

    async def both_wait():
        return len(await site.sql("SELECT FROM pg_locks WHERE NOT granted")) == 2

    async with connected(database_url) as packer, packer.transaction():
        await packer.execute("LOCK clicks")
        reads = asyncio.gather(read(clicks.of_game), read(clicks.with_key, b"k"))
        await eventually(both_wait)
        assert await packing.pack_some(packer, 1, 1) == 1

    assert all(await reads)


async def test_processes_share_the_work_and_one_that_dies_loses_none(site, database_url):
    player = await site.guest()
    for _ in range(5):
        await ended_game(player, flags=3)

    async with connected(database_url) as dying, connected(database_url) as other:
        await dying.execute("BEGIN")
        assert await packing.pack_some(dying, most_games=2, enough_clicks=100) == 2
        assert await packing.pack_some(other, most_games=1, enough_clicks=100) == 1
        assert await packing.pack_some(other, most_games=9, enough_clicks=3) == 1
        assert await packing.pack_some(other, most_games=9, enough_clicks=100) == 1
        await dying.execute("ROLLBACK")

    assert await count(site, "clicks") == 6
    await site.services.packer.catch_up()
    assert (await count(site, "clicks"), await count(site, "packed_clicks")) == (0, 5)


async def test_packing_does_not_wait_for_a_deletion_and_leaves_nothing_after_one(
    site, database_url
):
    leaving = await ended_by_an_older_release(site, games=1)
    await ended_game(leaving)
    await ended_game(await site.guest())

    async with connected(database_url) as deleting:
        async with deleting.transaction():
            await deleting.execute("DELETE FROM players WHERE id = $1", (await leaving.me())["id"])
            await site.services.packer.catch_up()
            assert await count(site, "packed_clicks") == 1
        await deleting.execute("DELETE FROM players")

    assert [await count(site, t) for t in ("clicks", "packed_clicks", "games_to_pack")] == [0, 0, 0]


async def test_deleting_an_account_and_pruning_a_guest_take_their_packed_clicks(site):
    member = await site.member("Ada")
    await ended_game(member)
    await ended_game(await site.guest())
    await site.services.packer.catch_up()
    assert await count(site, "packed_clicks") == 2

    assert code(await member.mutate("deleteAccount", password=PASSWORD)) is None
    assert await count(site, "packed_clicks") == 1
    await prune(site.services.database, site.clock.now() + SESSION_LIFE + 1)
    assert await count(site, "packed_clicks") == 0


async def test_the_walk_finds_older_games_in_steps_and_then_stops(site, server_log):
    player = await ended_by_an_older_release(site, games=7)
    live = await player.deal()
    await player.flag(live, *cells(live, ".")[0])

    async with site.services.database.connection() as connection:
        assert not await packing.walk_on(connection, games=3)
    assert await count(site, "games_to_pack") in (2, 3)
    await site.services.packer.catch_up()

    assert (await count(site, "clicks"), await count(site, "packed_clicks")) == (1, 7)
    assert await count(site, "packing_walk") == 0
    assert [entry["event"] for entry in server_log].count(
        "the older release's games are packed"
    ) == 1


async def hold_an_older_span(site, connection):
    """As a process of 1.0.0 does, which then falls silent."""
    span = await spans.begin(connection, site.clock.now(), site.clock.now() + 15_000)
    await connection.execute("UPDATE spans SET format = 1 WHERE id = $1", span)


async def test_an_older_process_that_is_reconnecting_still_holds_packing_back(site):
    older = await site.services.database.own_connection()
    await hold_an_older_span(site, older)
    await ended_game(await site.guest())
    await pass_time(site, 3)

    await older.close()
    await pass_time(site, 1)
    assert await count(site, "packed_clicks") == 0
    await pass_time(site, 2)
    assert await count(site, "packed_clicks") == 1


async def test_the_lock_of_an_older_process_that_vanished_does_not_hold_it_back_for_ever(site):
    older = await site.services.database.own_connection()
    await hold_an_older_span(site, older)
    await ended_game(await site.guest())

    for minutes, packed in (10, 0), (1, 1):
        site.clock.set(site.clock.now() + minutes * 60_000)
        await site.services.packer.catch_up()
        assert await count(site, "packed_clicks") == packed
    await older.close()


async def test_finding_work_reads_nothing_of_the_games_that_are_packed(site, database_url):
    player = await ended_by_an_older_release(site, games=1)
    await site.services.packer.catch_up()
    await site.sql("CREATE TABLE copies AS SELECT * FROM games, generate_series(1, 3000) AS n")
    await site.sql("UPDATE copies SET id = gen_random_uuid()")
    await site.sql("ALTER TABLE copies DROP n")
    await site.sql("INSERT INTO games OVERRIDING SYSTEM VALUE SELECT * FROM copies")
    await site.sql("INSERT INTO packed_clicks SELECT id, entries, keys FROM copies, packed_clicks")
    await site.sql("ANALYZE")
    await ended_game(player)

    async with connected(database_url) as connection, connection.transaction():
        await packing.begin_walk(connection)
        assert await packing.walk_on(connection, games=20)
        assert await packing.pack_some(connection, 20, 2000) == 1
        rows_read = await connection.fetchval(
            "SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) FROM pg_stat_xact_user_tables"
        )

    assert rows_read < 30
