"""Whose fault it is when a move is not stored. tests/faults/ has a disk that is really full."""

import asyncio
from contextlib import asynccontextmanager, suppress

import pytest

from surefoot.auth.throttling import Limits
from surefoot.engine.refusal import Refused
from surefoot.play.playing.moves import MOST_CLICKS
from surefoot.store import rehearsal
from tests.support.client import cells, code, operation
from tests.support.database import connected
from tests.support.process import eventually

DISK_FULL, IO_ERROR, DAMAGED_DATA, QUOTA, NO_PRIVILEGE = "53100", "58030", "XX001", "XX000", "42501"


@pytest.fixture
async def site(start_site):
    return await start_site(idle_seconds=100)


@pytest.fixture
async def daily(site):
    member = await site.member("Ada")
    return member, await member.deal(mode="DAILY")


@pytest.fixture
def failing(database_url):
    """PostgreSQL raises that error for each row that is added to the table."""

    @asynccontextmanager
    async def failing(table, sqlstate, when="true"):
        async with connected(database_url) as admin:
            await admin.execute(
                f"""
                CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql
                    AS $$ BEGIN RAISE 'the cause' USING ERRCODE = '{sqlstate}'; END $$;
                CREATE TRIGGER fail BEFORE INSERT ON {table}
                    FOR EACH ROW WHEN ({when}) EXECUTE FUNCTION fail();
                """
            )
            yield
            await admin.execute("DROP FUNCTION fail CASCADE")

    return failing


async def readiness(site):
    async with site.http.get(f"{site.url}/readyz") as response:
        return response.status


async def until_readiness_is(site, status):
    async def it_is():
        return await readiness(site) == status

    await eventually(it_is)


async def try_flag(player, game):
    """The code of its refusal or its error."""
    x, y = cells(game, ".")[0]
    arguments = {"game": game["id"], "x": x, "y": y, "key": "k"}
    text = operation("mutation", "flag", "refusal { code }", arguments)
    answer = await player.answer(text, **arguments)
    if "errors" in answer:
        return answer["errors"][0]["extensions"]["code"]
    return code(answer["data"]["flag"])


async def ending_for_one_who_stays(site, player, game):
    while (status := (await player.game(game))["status"]) == "PLAYING":
        await site.advance(50)
    return status


def warnings(server_log):
    return [each["reason"] for each in server_log if each["event"] == "moves cannot be stored"]


@pytest.mark.parametrize("sqlstate", [DISK_FULL, IO_ERROR, DAMAGED_DATA, QUOTA, NO_PRIVILEGE])
async def test_a_player_who_keeps_resending_gets_the_attempt_back(
    site, daily, failing, server_log, sqlstate
):
    member, game = daily
    async with failing("clicks", sqlstate):
        for _ in range(2):
            assert await try_flag(member, game) == "UNAVAILABLE"
            assert await readiness(site) == 503
            await site.advance(50)
        assert (await member.game(game))["status"] == "CUT_SHORT"

    [reason] = warnings(server_log)
    assert "the cause" in reason
    await until_readiness_is(site, 200)
    assert (await member.deal(mode="DAILY"))["dealtAgain"]


async def test_so_does_one_who_was_heard_meanwhile_but_not_one_who_played_on(site, daily, failing):
    member, game = daily
    waiting = await site.guest()
    waited = await waiting.deal()
    async with failing("clicks", DISK_FULL):
        await try_flag(member, game)
        await waiting.game(waited)
    await until_readiness_is(site, 200)

    assert await try_flag(member, game) is None
    await site.advance(60)

    assert (await waiting.game(waited))["status"] == "CUT_SHORT"
    assert (await member.game(game))["status"] == "ABSENT"


async def test_a_fault_in_one_game_is_ours_though_the_server_is_ready_again(site, daily, failing):
    member, game = daily
    async with failing("clicks", DAMAGED_DATA, when=f"NEW.game_id = '{game['id']}'"):
        assert await try_flag(member, game) == "UNAVAILABLE"
        await until_readiness_is(site, 200)
        assert await ending_for_one_who_stays(site, member, game) == "CUT_SHORT"


async def test_a_move_that_came_too_late_excuses_nobody(site, daily, failing):
    member, game = daily
    async with failing("records", DISK_FULL):
        await site.advance(60)
        assert await try_flag(member, game) == "UNAVAILABLE"
    assert (await member.game(game))["status"] == "ABSENT"


async def test_a_deal_that_is_not_stored_is_noticed_too(site, failing, server_log):
    guest = await site.guest()
    async with failing("games", DISK_FULL):
        assert code(await guest.try_deal(size="BEGINNER")) == "UNAVAILABLE"
        await until_readiness_is(site, 503)
    await until_readiness_is(site, 200)
    assert len(warnings(server_log)) == 1


async def test_an_unforeseen_error_that_strikes_every_move_is_ours(
    site, daily, failing, server_log
):
    member, game = daily
    async with failing("clicks", "P0001"):
        assert await try_flag(member, game) == "INTERNAL"
        await until_readiness_is(site, 503)
        assert await ending_for_one_who_stays(site, member, game) == "CUT_SHORT"
    server_log.clear()


async def test_so_is_a_pool_that_cannot_connect_while_the_heartbeat_goes_on(
    site, daily, cluster, server_log
):
    member, game = daily
    [[name]] = await site.sql("SELECT current_database()")
    async with connected(cluster.url()) as admin:
        await admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        await admin.execute(
            """
            SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
            WHERE datname = $1 AND pid NOT IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')
              AND query NOT LIKE 'LISTEN%'
            """,
            name,
        )
        site.clock.set(site.clock.now() + 5000)
        await eventually(lambda: warnings(server_log))
        await admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")

    await until_readiness_is(site, 200)
    await site.advance(60)
    assert (await member.game(game))["status"] == "CUT_SHORT"
    server_log.clear()


@pytest.mark.parametrize("table", ["clicks", "best_times"])
async def test_a_table_that_stays_locked_is_ours(site, daily, database_url, monkeypatch, table):
    member, game = daily
    monkeypatch.setattr(rehearsal, "_PATIENCE_MS", 100)
    async with connected(database_url) as admin, admin.transaction():
        await admin.execute(f"LOCK {table}")
        await site.services.storage.check()
        assert await readiness(site) == 503
        assert await ending_for_one_who_stays(site, member, game) == "CUT_SHORT"


@pytest.mark.parametrize(
    "sqlstate",
    [
        pytest.param("57014", id="a statement timeout"),
        pytest.param("55P03", id="a lock timeout"),
        pytest.param("40P01", id="a deadlock"),
        pytest.param("22003", id="a number out of range"),
        pytest.param("22021", id="a bad character"),
        pytest.param("23505", id="a duplicate"),
        pytest.param("54000", id="a value too long to index"),
    ],
)
async def test_what_a_caller_might_bring_on_their_own_move_is_not_ours(
    site, daily, failing, server_log, sqlstate
):
    member, game = daily
    async with failing("clicks", sqlstate, when=f"NEW.game_id = '{game['id']}'"):
        assert await try_flag(member, game) in ("UNAVAILABLE", "INTERNAL")
        await site.services.storage.check()

        assert (await readiness(site), warnings(server_log)) == (200, [])
        assert await ending_for_one_who_stays(site, member, game) == "IDLE"
    server_log.clear()


async def test_nor_are_moves_that_wait_for_their_own_game_on_every_connection(
    start_site, database_url, server_log
):
    site = await start_site(pool_size=2)
    member = await site.member("Ada")
    game, sockets = await member.deal(mode="DAILY"), [await member.socket() for _ in range(2)]

    async def waiting():
        return await admin.fetch("SELECT pid FROM pg_locks WHERE NOT granted")

    async def both_wait():
        return len(await waiting()) == 2

    async with connected(database_url) as admin, admin.transaction():
        await admin.execute("SELECT FROM games FOR UPDATE")
        stuck = asyncio.gather(
            try_flag(sockets[0], game), sockets[1].try_deal("giveUp", game=game["id"])
        )
        await eventually(both_wait)
        await site.services.storage.check()
        for [pid] in await waiting():
            await admin.execute("SELECT pg_cancel_backend($1)", pid)
        flagged, given_up = await stuck
        assert flagged == code(given_up) == "UNAVAILABLE"

    await site.advance(60)
    assert ((await member.game(game))["status"], warnings(server_log)) == ("ABSENT", [])


async def test_nor_is_a_limit_that_the_player_ran_into(site, daily):
    member, game = daily
    await site.sql("UPDATE games SET clicks = $1", MOST_CLICKS)
    refusals = [
        code(await member.move("open", game, 0, 0, key="k" * 65)),
        code(await member.move("open", game, 0, 0)),
    ]
    player_id = (await site.stored(game)).player_id
    with suppress(Refused):
        while True:
            site.services.moves._throttle.take(Limits.MOVES, player_id)
    refusals.append(await try_flag(member, game))

    assert refusals == ["INVALID_INPUT", "NOT_ALLOWED", "RATE_LIMITED"]
    assert await ending_for_one_who_stays(site, member, game) == "IDLE"


async def test_a_rehearsal_leaves_nothing_behind_and_needs_no_temporary_files(site, database_url):
    async with connected(database_url) as admin:
        name = await admin.fetchval("SELECT current_database()")
        await admin.execute(f"ALTER DATABASE {name} SET temp_file_limit = 0")

    await site.services.storage.check()

    assert await readiness(site) == 200
    assert await site.sql("SELECT FROM players UNION ALL SELECT FROM clicks") == []
