"""What a change to a ranking costs the server, for each of those who follow it."""

import asyncio
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import count

import psutil
import uvloop

from surefoot.server.postgres import Cluster
from tests.support.crowd import add_wins

from .bare_server import NO_OP, bare_server
from .client import Socket, WrongAnswer, enter_as_guest
from .figure import Figure
from .machine import allow_open_files
from .schedule import on_schedule
from .servers import Site, cpu_ms_of, http_client, postgres, surefoot
from .web_app import OPERATIONS

READERS = 2000
# Each turn is some changes to the ranking, and then the no-ops.
TURNS = 3
CHANGES_A_TURN = 4
NO_OPS_A_TURN = 1500
NO_OPS_A_SECOND = 500
LIMIT = 0.3

# Each new win is faster than all before it, and so moves every rank.
_winning_times = count(90_000, -100)


def measure() -> list[Figure]:
    allow_open_files(2 * READERS)
    with postgres() as cluster, bare_server() as (bare_url, bare_process):
        return uvloop.run(_measure(cluster, bare_url, bare_process))


async def _measure(cluster: Cluster, bare_url: str, bare_process: psutil.Process) -> list[Figure]:
    # The limits would turn away so many readers from one address.
    async with surefoot(cluster, rate_limits=False) as site, http_client(bare_url) as bare_http:
        no_ops = [partial((await Socket.connect(bare_http)).ask, NO_OP)] * NO_OPS_A_TURN
        await on_schedule(no_ops[:200], NO_OPS_A_SECOND)
        await add_wins(site.database.fetch, _today(), "EXPERT", 100)
        readers = [await _reader(site) for _ in range(READERS)]

        async def compare(name: str, limit: float | None) -> Figure:
            await _change(site, readers)
            server, bare = 0.0, cpu_ms_of(bare_process)
            for _ in range(TURNS):
                before = cpu_ms_of(site.process)
                for _ in range(CHANGES_A_TURN):
                    await _change(site, readers)
                server += cpu_ms_of(site.process) - before
                await on_schedule(no_ops, NO_OPS_A_SECOND)
            a_no_op = (cpu_ms_of(bare_process) - bare) / (TURNS * NO_OPS_A_TURN)
            a_reader = server / (TURNS * CHANGES_A_TURN * READERS)
            return Figure.ratio(name, a_reader, "a no-op", a_no_op, limit)

        name = f"Server CPU for each of {READERS:,} readers of a changed ranking"
        onlookers = await compare(name, LIMIT)
        await _give_every_reader_a_win(site, readers)
        return [onlookers, await compare(f"{name}, if it moves the rank of every one", None)]


def _today() -> str:
    return str(datetime.now(UTC).date())


async def _reader(site: Site) -> Socket:
    socket = await Socket.connect(site.http, await enter_as_guest(site.http))
    await socket.ask(OPERATIONS["LiveRanking"], size="EXPERT", unmarkedOnly=False)
    return socket


async def _change(site: Site, readers: Sequence[Socket]) -> None:
    """Returns once every reader has been sent the new leader."""
    elapsed_ms = next(_winning_times)
    told = [reader.next_event() for reader in readers]
    await add_wins(site.database.fetch, _today(), "EXPERT", 1, first_ms=elapsed_ms)
    for answer in await asyncio.gather(*told):
        if answer["bestTimes"]["entries"][0]["elapsedMs"] != elapsed_ms:
            raise WrongAnswer(answer)


async def _give_every_reader_a_win(site: Site, readers: Sequence[Socket]) -> None:
    told = [reader.next_event() for reader in readers]
    await site.database.execute(
        """
        WITH joined AS (
            INSERT INTO members (
                player_id, name, folded_name, password_hash, recovery_hash, joined_at
            )
            SELECT player_id, left(id::text, 20), id::text, '', '', now() FROM sessions
            RETURNING player_id
        )
        INSERT INTO best_times (player_id, day, size, elapsed_ms, moves, dealt_again, too_fast)
        SELECT player_id, $1, 'EXPERT', 200000 + 100 * row_number() OVER (), 200, false, false
        FROM joined
        """,
        datetime.now(UTC).date(),
    )
    await asyncio.gather(*told)
