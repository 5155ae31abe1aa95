"""A player who leaves is ABSENT. One whom the server leaves is CUT_SHORT, and loses nothing."""

import asyncio
import signal

import pytest

from tests.support.client import code
from tests.support.process import eventually

from .fleet import crashed, until_ready

SHORT_ABSENCE_SECONDS = 4


async def daily_under_way(stage, slot, name, **socket_options):
    """A member, their game, and a socket that keeps them present."""
    member = await stage.member(slot, name)
    socket = await member.socket(**socket_options)
    game = await socket.deal("BEGINNER", "DAILY")
    await (await socket.subscribe("game", "status", id=game["id"])).next()
    return member, game, socket


async def assert_cut_short(member, game):
    ended = await member.game(game)
    assert (ended["status"], ended["rows"], ended["solution"]) == ("CUT_SHORT", game["rows"], None)
    assert await member.me("record { played }") == {"record": {"played": 0}}
    again = await member.deal("BEGINNER", "DAILY")
    assert (again["dealtAgain"], again["rows"]) == (True, game["rows"])


async def test_walking_away_is_absence_whichever_server_dies_when_it_no_longer_matters(start_stage):
    stage = await start_stage(3)
    member = await stage.member(0, "Wanderer")
    game = await member.deal("BEGINNER", "DAILY")
    await stage.at(1, member).game(game)

    await stage.fleet.stop(0, signal.SIGKILL)  # before the deadline, but 1 heard the player last
    async with stage.past_deadline(game) as deadline:
        query = "SELECT beat_at >= $1 FROM spans WHERE id = (SELECT heard_by FROM games)"
        await eventually(lambda: stage.sql(query, deadline))
        await stage.fleet.stop(1, signal.SIGKILL)

    member = stage.at(2, member)
    assert (await member.game(game))["status"] == "ABSENT"
    assert code(await member.try_deal(size="BEGINNER", mode="DAILY")) == "ALREADY_PLAYED"


async def test_another_server_cuts_short_the_games_of_one_killed_stopped_or_paused(start_stage):
    stage = await start_stage(4, absence_seconds=SHORT_ABSENCE_SECONDS)
    seats = [await daily_under_way(stage, slot, f"Player {slot}") for slot in range(3)]

    with stage.fleet.paused(2):
        await stage.fleet.stop(0, signal.SIGKILL)
        await stage.fleet.stop(1, signal.SIGTERM)
        for member, game, _ in seats:
            assert await stage.ending_of(game) == "CUT_SHORT"
            await assert_cut_short(stage.at(3, member), game)


async def test_a_server_that_wakes_from_a_pause_does_not_blame_the_player(start_stage):
    stage = await start_stage(1, absence_seconds=SHORT_ABSENCE_SECONDS)
    member, game, socket = await daily_under_way(stage, 0, "Sleeper", autoping=False)

    await socket.me()  # a sign of life, which the server will store only after its pause
    with stage.fleet.paused(0):
        await asyncio.sleep(SHORT_ABSENCE_SECONDS / 2)

    assert await stage.ending_of(game) == "CUT_SHORT"
    await assert_cut_short(member, game)


@pytest.mark.durable
async def test_losing_the_database_cuts_short_only_those_who_do_not_get_back(start_stage, cluster):
    stage = await start_stage(1)
    gone, back = await stage.member(0, "Gone"), await stage.member(0, "Back")
    left, resumed = [await member.deal("BEGINNER", "DAILY") for member in (gone, back)]

    with crashed(cluster):
        pass
    await until_ready(stage.http, *stage.fleet.urls)
    assert (await back.game(resumed))["status"] == "PLAYING"
    async with stage.past_deadline(left), stage.past_deadline(resumed):
        pass

    await eventually(lambda: stage.sql("SELECT max(beat_at) > max(absent_at) FROM spans, games"))
    await assert_cut_short(gone, left)
    assert (await back.game(resumed))["status"] == "ABSENT"
