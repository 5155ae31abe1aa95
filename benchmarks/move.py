"""What a committed Expert move costs against a mutation that does nothing, and what a game adds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import psutil
import uvloop

from surefoot.engine.kinds import ClickKind
from surefoot.server.postgres import Cluster

from .bare_server import NO_OP, bare_server
from .client import Socket
from .figure import Figure
from .player import AHEAD_MOVES, ROWS_MOVES, WEB_APP_MOVES, Player
from .schedule import Job, on_schedule
from .servers import Site, cpu_ms_of, cpu_ms_of_cluster, http_client, postgres, surefoot

PLAYERS = 8
MOVES_A_SECOND = 500
# The servers take turns, so that both meet the same conditions.
TURNS = 3
NO_OPS_A_TURN = 2000
DEALS = 600
DEALS_A_SECOND = 100
LIMIT = 3


@dataclass(slots=True)
class _Meter:
    """Adds up the CPU that some kind of job takes, in a server and in PostgreSQL."""

    server: psutil.Process
    cluster: Cluster
    jobs: int = 0
    server_ms: float = 0
    postgres_ms: float = 0

    async def run(self, jobs: Sequence[Job], a_second: int) -> None:
        server, cluster = cpu_ms_of(self.server), cpu_ms_of_cluster(self.cluster)
        timings = await on_schedule(jobs, a_second)
        self.server_ms += cpu_ms_of(self.server) - server
        self.postgres_ms += cpu_ms_of_cluster(self.cluster) - cluster
        self.jobs += len(jobs)
        if timings.errors:
            raise timings.errors[0]


def measure() -> list[Figure]:
    with postgres() as cluster, bare_server() as (bare_url, bare_process):
        return uvloop.run(_measure(cluster, bare_url, bare_process))


async def _measure(cluster: Cluster, bare_url: str, bare_process: psutil.Process) -> list[Figure]:
    async with surefoot(cluster) as site, http_client(bare_url) as bare_http:
        players = [await Player.join(site) for _ in range(PLAYERS)]
        sockets = [await Socket.connect(bare_http) for _ in range(PLAYERS)]
        no_ops = [partial(each.ask, NO_OP) for each in sockets] * (NO_OPS_A_TURN // PLAYERS)
        await on_schedule(no_ops[:200], MOVES_A_SECOND)
        await on_schedule(await _whole_games(players[:1], ROWS_MOVES), MOVES_A_SECOND)

        bare = _Meter(bare_process, cluster)
        rows, ahead, web_app, deals = (_Meter(site.process, cluster) for _ in range(4))
        for _ in range(TURNS):
            await rows.run(await _whole_games(players, ROWS_MOVES), MOVES_A_SECOND)
            await bare.run(no_ops, MOVES_A_SECOND)
            await ahead.run(await _whole_games(players, AHEAD_MOVES), MOVES_A_SECOND)
            await web_app.run(await _whole_games(players, WEB_APP_MOVES), MOVES_A_SECOND)
        await deals.run([each.deal for each in players] * (DEALS // PLAYERS), DEALS_A_SECOND)
        stored = await _bytes_a_game(site)

    name, baseline = "Server CPU for an Expert move", ("a no-op", bare.server_ms / bare.jobs)
    return [
        Figure.ratio(f"{name}, with `rows`", rows.server_ms / rows.jobs, *baseline, LIMIT),
        Figure.ratio(
            f"{name}, with `rows` and `ahead`", ahead.server_ms / ahead.jobs, *baseline, LIMIT
        ),
        Figure.ratio(
            f"{name}, with all that the web app selects",
            web_app.server_ms / web_app.jobs,
            *baseline,
            limit=None,
        ),
        Figure.ratio(
            "Server CPU to deal, subscribe to and end an Expert game",
            deals.server_ms / deals.jobs,
            *baseline,
            limit=None,
        ),
        Figure("PostgreSQL's CPU for a move", f"{rows.postgres_ms / rows.jobs:.2f} ms"),
        Figure(
            "PostgreSQL's CPU to deal and end a game", f"{deals.postgres_ms / deals.jobs:.2f} ms"
        ),
        Figure("Stored for a game, apart from its clicks", f"{stored:,} bytes"),
    ]


async def _whole_games(players: list[Player], mutations: Mapping[ClickKind, str]) -> list[Job]:
    """Deals each player a game, and returns the moves that win them all, turn and turn about."""
    lengths: dict[Player, int] = {}
    for player in players:
        await player.deal()
        lengths[player] = await player.peek()
    return [
        partial(player.move, mutations)
        for number in range(max(lengths.values()))
        for player, length in lengths.items()
        if number < length
    ]


async def _bytes_a_game(site: Site) -> int:
    """Its clicks are left to the storage benchmark, since packing shrinks them meanwhile."""
    query = """
        SELECT sum(pg_total_relation_size(name))::bigint / (SELECT count(*) FROM games)
        FROM unnest('{games, deal_keys, summaries}'::regclass[]) AS name
    """
    [[size]] = await site.database.fetch(query)
    return size
