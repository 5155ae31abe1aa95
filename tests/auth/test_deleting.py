"""Deleting an account: at once for its member, and in small steps for the database."""

from surefoot.auth import erasing
from surefoot.store import players
from tests.support.client import PASSWORD, code
from tests.support.database import connected
from tests.support.process import eventually

HELD_UP = "FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"


async def nobody_is_left(site):
    return not await site.sql("SELECT FROM players")


async def test_the_answer_waits_for_no_game_and_the_next_start_finishes_a_broken_deletion(
    site, start_site, database_url, monkeypatch
):
    monkeypatch.setattr(players, "_GAMES_AT_ONCE", 2)
    monkeypatch.setattr(erasing, "_PATIENCE_SECONDS", 0)
    member = await site.member("Ada")
    for _ in range(4):
        await member.give_up(await member.deal())
    last = await member.win(await member.deal(mode="DAILY"))
    await member.deal()
    async with connected(database_url) as admin, admin.transaction():
        await admin.execute("SELECT FROM games WHERE id = $1 FOR UPDATE", last["id"])

        assert code(await member.mutate("deleteAccount", password=PASSWORD)) is None

        assert await member.me() is None
        assert await site.stranger().query("bestTimes", "total", size="BEGINNER") == {"total": 0}
        await eventually(lambda: site.sql(f"SELECT {HELD_UP}"))
        await site.sql(f"SELECT pg_terminate_backend(pid, 10000) {HELD_UP}")

    assert [row[0] for row in await site.sql("SELECT id::text FROM games")] == [last["id"]]
    await start_site()
    await eventually(lambda: nobody_is_left(site))


async def test_a_long_history_is_hidden_now_and_erased_later(site, database_url, monkeypatch):
    monkeypatch.setattr(players, "_GAMES_AT_ONCE", 1)
    monkeypatch.setattr(erasing, "_PATIENCE_SECONDS", 0)
    member = await site.member("Ada")
    for _ in range(3):
        game = await member.give_up(await member.deal())
    assert await site.stranger().game(game)
    async with connected(database_url) as admin, admin.transaction():
        await admin.execute("SELECT FROM games FOR UPDATE")
        assert code(await member.mutate("deleteAccount", password=PASSWORD)) is None
        assert await site.stranger().game(game) is None

    await eventually(lambda: nobody_is_left(site))


async def test_a_step_is_bounded_by_clicks_and_keys_too(site, monkeypatch):
    monkeypatch.setattr(players, "_ROWS_AT_ONCE", 2)
    guest = await site.guest()
    for number, clicks in enumerate((1, 1, 3, 0, 0)):
        game = await guest.deal(mode="CLASSIC", key=str(number))
        for x in range(clicks):
            await guest.flag(game, x, 0)
    player_id, left = (await site.stored(game)).player_id, []

    async with site.services.database.connection() as connection:
        while await players.delete_some_history(connection, player_id):
            counts = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM deal_keys)"
            left.append(tuple(await connection.fetchrow(counts)))

    assert left == [(3, 3), (2, 1)]
    assert await site.sql("SELECT FROM games UNION ALL SELECT FROM deal_keys") == []
