"""One server process with 2,000 subscribed players: the latency of their moves, and its memory."""

import asyncio
from collections.abc import Iterable
from functools import partial
from statistics import median, quantiles

import uvloop

from surefoot.server.postgres import Cluster

from .bystander import play_a_game
from .figure import Figure
from .machine import allow_open_files, stolen_seconds
from .player import Player
from .schedule import Job, Timings, elapsed_ms, on_schedule, without_collections
from .servers import Site, cpu_ms_of, cpu_ms_of_cluster, postgres, run_in, surefoot

FEW, MANY = 200, 2000
MOVES_A_SECOND = 500
# Two clock ticks for each player, and six rounds of presence.
SECONDS = 64
QUIET_SECONDS = 30
# About as often as games end at that rate of moves.
MOVES_A_DEAL = 250
IDLE_GAMES = 5
WAVES = 2
AT_ONCE = 8

LATENCY_LIMIT = 10
PAUSE_LIMIT = 100
MEMORY_LIMIT_KIB = 100
GROWTH_LIMIT = 1.02


def measure() -> list[Figure]:
    allow_open_files(2 * MANY)
    with postgres() as cluster:
        return uvloop.run(_measure(cluster))


async def _measure(cluster: Cluster) -> list[Figure]:
    # The limits would turn away so many players from one address.
    async with surefoot(cluster, rate_limits=False) as site:
        idle_ms = await idle_median_ms(site)
        empty = site.process.memory_info().rss
        players: list[Player] = []

        def kib_each() -> float:
            return (site.process.memory_info().rss - empty) / 1024 / len(players)

        async def arrive() -> None:
            players.append(player := await Player.join(site))
            await player.deal()
            await player.peek()
            await player.move()

        async def make_way() -> None:
            await players.pop(0).socket.close()
            await arrive()

        await _work_off([arrive] * FEW)
        with_few = kib_each()
        await run_in(cluster)
        pause = await _longest_pause(site, [arrive] * (MANY - FEW), idle_ms)
        holding = await _holding(site, cluster)
        latency = await _latency(site, players, idle_ms)
        with_many = kib_each()
        # An overloaded server closes sockets. Those are counted as errors above.
        players[:] = [player for player in players if player.socket.is_open]
        await _work_off([arrive] * (MANY - len(players)))

        # The first wave brings the heap to its working size.
        after_waves: list[float] = []
        for _ in range(1 + WAVES):
            await _work_off([make_way] * (MANY // 4))
            await _work_off(player.deal for player in players[: -MANY // 4])
            after_waves.append(kib_each())

    return [
        *latency,
        pause,
        *holding,
        _memory(FEW, with_few),
        _memory(MANY, with_many),
        _growth(after_waves[0], after_waves[-1]),
    ]


async def idle_median_ms(site: Site) -> float:
    """One player alone, who moves as soon as answered: the server at its quickest."""
    player = await Player.join(site)
    times: list[float] = []
    for _ in range(IDLE_GAMES):
        await player.deal()
        times += [await elapsed_ms(player.move) for _ in range(await player.peek())]
    await player.socket.close()
    return median(times)


async def _longest_pause(site: Site, arrivals: list[Job], idle_ms: float) -> Figure:
    bystander, timings = await Player.join(site), Timings()
    arriving = asyncio.create_task(_work_off(arrivals))
    while not arriving.done():
        timings += await play_a_game(bystander, lambda: not arriving.done())
    await arriving
    await bystander.socket.close()
    if timings.errors:
        raise timings.errors[0]
    name = f"The longest wait for a move while {MANY:,} players connect"
    return Figure.ratio(name, max(timings.latencies_ms), "idle median", idle_ms, PAUSE_LIMIT)


async def _holding(site: Site, cluster: Cluster) -> list[Figure]:
    server, database = cpu_ms_of(site.process), cpu_ms_of_cluster(cluster)
    await asyncio.sleep(QUIET_SECONDS)
    server, database = cpu_ms_of(site.process) - server, cpu_ms_of_cluster(cluster) - database
    name = f"CPU to hold {MANY:,} players who make no move"
    return [
        Figure(f"{whose} {name}", f"{ms / QUIET_SECONDS:.0f} ms a second")
        for whose, ms in (("Server", server), ("PostgreSQL's", database))
    ]


async def _latency(site: Site, players: list[Player], idle_ms: float) -> list[Figure]:
    async def deal_again(player: Player) -> None:
        await player.deal()
        await player.glance()  # to plan it all would hold up the moves that fall due meanwhile

    moves = [players[number % MANY].move for number in range(SECONDS * MOVES_A_SECOND)]
    # Each deal falls halfway between two of its player's moves.
    deals = [
        partial(deal_again, players[(number + MANY // 2) % MANY])
        for number in range(0, len(moves), MOVES_A_DEAL)
    ]
    stolen, cpu_ms = stolen_seconds(), cpu_ms_of(site.process)
    with without_collections():
        moved, dealt = await asyncio.gather(
            on_schedule(moves, MOVES_A_SECOND), on_schedule(deals, MOVES_A_SECOND / MOVES_A_DEAL)
        )
    stolen, cpu_ms = stolen_seconds() - stolen, cpu_ms_of(site.process) - cpu_ms
    errors = len(moved.errors + dealt.errors) + sum(len(each.socket.errors) for each in players)
    times, name = moved.latencies_ms, f"{MANY:,} players, {MOVES_A_SECOND} moves a second"
    return [
        Figure.ratio(
            f"{name}, p99 latency",
            quantiles(times, n=100)[98],
            "idle median",
            idle_ms,
            LATENCY_LIMIT,
        ),
        Figure(f"{name}, median latency", f"{median(times):.2f} ms"),
        Figure(f"{name}, worst latency", f"{max(times):.0f} ms"),
        Figure(f"{name}, errors", f"{errors:,}", "", "none", errors == 0),
        Figure(f"{name}, server CPU", f"{cpu_ms / SECONDS:.0f} ms a second"),
        Figure("CPU that the machine's host took away meanwhile (steal time)", f"{stolen:.1f} s"),
    ]


def _memory(players: int, kib: float) -> Figure:
    name, target = f"Memory a player, at {players:,}", f"at most {MEMORY_LIMIT_KIB} KiB"
    return Figure(name, f"{kib:.1f} KiB", "", target, kib <= MEMORY_LIMIT_KIB)


def _growth(before: float, after: float) -> Figure:
    return Figure(
        f"Memory a player, after {WAVES * MANY:,} more games",
        measured=f"{after:.1f} KiB",
        baseline=f"before them, {before:.1f} KiB",
        target=f"at most {GROWTH_LIMIT} times, and {MEMORY_LIMIT_KIB} KiB",
        met=after <= min(GROWTH_LIMIT * before, MEMORY_LIMIT_KIB),
        times=after / before,
    )


async def _work_off(jobs: Iterable[Job]) -> None:
    waiting = iter(jobs)

    async def work() -> None:
        for job in waiting:
            await job()

    await asyncio.gather(*(work() for _ in range(AT_ONCE)))
