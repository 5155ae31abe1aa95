"""Each ended game is assessed once, in the background or when its player looks."""

import asyncio

import pytest

from surefoot.auth.throttling import Limits
from surefoot.play.coaching import assessor
from surefoot.store import assessments, clicks
from tests.support import small_board
from tests.support.client import PASSWORD
from tests.support.process import eventually
from tests.support.small_board import play


@pytest.fixture(autouse=True)
def always_the_small_board(monkeypatch):
    small_board.deal_it_always(monkeypatch)


@pytest.fixture
def stored(monkeypatch):
    """The id of each game whose assessment was stored, in order."""
    ids, put = [], assessments.put

    async def noting(connection, game_id, *rest):
        if was_stored := await put(connection, game_id, *rest):
            ids.append(str(game_id))
        return was_stored

    monkeypatch.setattr(assessments, "put", noting)
    return ids


async def waiting(player):
    return (await player.me("gamesWaiting"))["gamesWaiting"]


async def test_the_chore_assesses_a_game_that_nobody_asks_about(start_site, monkeypatch, stored):
    monkeypatch.setattr(assessor, "PERIOD", 2000)
    site = await start_site()
    game = await play(site, await site.guest(), "known mine")
    assert stored == []

    await site.advance(2)

    await eventually(lambda: site.sql("SELECT FROM summaries WHERE assessed"))
    assert await site.stranger().game(game, "assessment { verdict }") == {
        "assessment": {"verdict": "KNOWN_MINE"}
    }


async def test_two_processes_and_a_reader_store_each_game_once(site, start_site, stored):
    other, guest = await start_site(), await site.guest()
    games = [await play(site, guest, "known mine") for _ in range(4)]

    await asyncio.gather(
        *(each.services.assessor.drain() for each in (site, other)),
        *(waiting(guest.at(each)) for each in (site, other)),
    )

    assert sorted(stored) == sorted(game["id"] for game in games)
    assert [tuple(row) for row in await site.sql("SELECT mistakes FROM training_tallies")] == [(4,)]


async def test_players_take_turns_and_each_ones_newest_game_comes_first(site, stored):
    keen, other = await site.guest(), await site.guest()
    many = [(await play(site, keen, "gave up"))["id"] for _ in range(4)]
    one = (await play(site, other, "gave up"))["id"]

    await site.services.assessor.drain()

    assert one in stored[:2]
    assert [each for each in stored if each != one] == many[::-1]


async def test_a_game_claimed_by_a_process_that_died_is_taken_up_again(site, stored):
    game = await play(site, await site.guest(), "gave up")
    async with site.services.database.connection() as connection:
        now = site.clock.now()
        assert await assessments.claim_next(connection, None, now, now + 5000)
    await site.services.assessor.drain()
    assert stored == []

    await site.advance(5)
    await site.services.assessor.drain()

    assert stored == [game["id"]]


async def test_a_game_that_always_fails_holds_up_no_other_and_is_given_up(
    site, stored, monkeypatch, server_log
):
    guest = await site.guest()
    good, bad = [await play(site, guest, "clean") for _ in range(2)]
    recording_of = clicks.recording_of

    async def broken(connection, ended):
        return None if str(ended.id) == bad["id"] else await recording_of(connection, ended)

    monkeypatch.setattr(clicks, "recording_of", broken)

    assert [await waiting(guest) for _ in range(4)] == [1] * 4
    for _ in range(3):
        site.clock.set(site.clock.now() + 60_000)
        await site.services.assessor.drain()

    failures = [entry for entry in server_log if entry["event"] == "assessing failed"]
    assert (len(failures), stored, await waiting(guest)) == (3, [good["id"]], 0)
    assert await guest.game(bad, "assessment { guesses }") == {"assessment": None}
    assert await guest.me("record { winStreak { current } cleanStreak { current } }") == {
        "record": {"winStreak": {"current": 2}, "cleanStreak": {"current": 1}}
    }
    server_log.clear()


async def test_a_read_does_only_the_latest_games_and_only_within_the_allowance(
    site, stored, monkeypatch
):
    monkeypatch.setattr(assessor, "_LATEST_GAMES", 2)
    guest = await site.guest()
    games = [await play(site, guest, "gave up") for _ in range(3)]
    player_id = (await site.stored(games[0])).player_id
    whole_allowance = Limits.SOLVING.burst * Limits.SOLVING.every_ms
    site.services.solvers._throttle.charge(Limits.SOLVING, player_id, whole_allowance)
    assert await waiting(guest) == 3

    site.clock.set(site.clock.now() + whole_allowance)

    assert [await waiting(guest), await waiting(guest)] == [1, 1]
    assert stored == [games[2]["id"], games[1]["id"]]


async def test_a_game_that_joins_an_account_while_it_is_assessed_becomes_the_members(
    site, stored, monkeypatch
):
    ada, guest = await site.member("Ada"), await site.guest()
    game = await play(site, guest, "known mine")
    run = site.services.solvers.run_in_background

    async def joining_meanwhile(*job):
        await guest.enter("signIn", name="Ada", password=PASSWORD, bringGames=True)
        return await run(*job)

    monkeypatch.setattr(site.services.solvers, "run_in_background", joining_meanwhile)
    await site.services.assessor.drain()

    assert stored == []
    assert (await waiting(ada), stored) == (0, [game["id"]])
