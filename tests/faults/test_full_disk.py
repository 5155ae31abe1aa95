"""Moves that cannot be stored are our fault, and the server says so until they can be."""

import pytest

from tests.support.client import cells, code
from tests.support.process import eventually

from .disk import read_only, says_it_cannot_store, small_disk
from .fleet import status_of, until_ready


@pytest.fixture
async def disk(cluster, database_url):
    async with small_disk(cluster, database_url) as disk:
        yield disk


@pytest.mark.parametrize("outage", ["full", "read-only"])
async def test_the_attempt_is_given_back_and_the_server_recovers(disk, start_stage, outage):
    stage = await start_stage(1)
    server = stage.fleet.servers[0]
    member = await stage.member(0, "Ada")
    game = await member.deal("BEGINNER", "DAILY")
    is_really_full = outage == "full" and disk.ballast
    cause = "No space left on device" if is_really_full else "read-only transaction"

    async def a_move_is_refused():
        return code(await member.move("flag", game, *cells(game, ".")[0])) == "UNAVAILABLE"

    async with disk.full() if outage == "full" else read_only(disk.cluster):
        for _ in range(3):
            await eventually(a_move_is_refused)
            assert await says_it_cannot_store(stage.http, server.url)
        assert await status_of(stage.http, f"{server.url}/healthz") == 200
        [warning] = [line for line in server.log.splitlines() if "cannot be stored" in line]
        assert cause in warning

    await until_ready(stage.http, server.url)
    await stage.sql("UPDATE games SET idle_at = now()")
    assert await stage.ending_of(game) == "CUT_SHORT"
    again = await member.deal("BEGINNER", "DAILY")
    assert (await member.win(again))["dealtAgain"]
