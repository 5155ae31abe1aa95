"""One race of 100 who all follow the bars: the latency of their moves, and the lag of the bars."""

import asyncio
import json
import math
import sys
from bisect import bisect_left
from collections.abc import Iterator
from statistics import median, quantiles
from time import perf_counter

import uvloop

from surefoot.engine.kinds import Size
from surefoot.engine.matches import COUNTDOWN
from surefoot.server.postgres import Cluster

from .client import Json, Socket, WrongAnswer
from .crowd import idle_median_ms
from .figure import Figure
from .machine import stolen_seconds
from .player import Player
from .schedule import on_schedule
from .servers import Site, cpu_ms_of, postgres, run_in, surefoot
from .web_app import OPERATIONS

PLAYERS = 100
MOVES_A_SECOND_EACH = 3
SECONDS = 45
# All plan the same moves. Each first makes up to so many, or they would all flag in the same round.
HEAD_START = 25

LATENCY_LIMIT = 10
LAG_LIMIT_MS = 1000

_CREATE = "mutation { createMatch(size: EXPERT, lobby: true) { match { id } } }"
_SAFE_CELLS = Size.EXPERT.grid.everywhere.bit_count() - Size.EXPERT.mines


class Racer:
    """Keeps what it hears to be read afterwards, since reading it now would delay the moves."""

    def __init__(self, player: Player, name: str) -> None:
        self.player = player
        self.name = name
        self.events: list[tuple[float, str]] = []
        self._answers: list[tuple[float, list[str]]] = []
        self._dealt: list[str] = []

    def hear(self, payload: str) -> None:
        self.events.append((perf_counter(), sys.intern(payload)))

    async def deal(self, match_id: str) -> None:
        self._dealt = (await self.player.deal_match(match_id))["rows"]

    async def move(self) -> None:
        rows = (await self.player.move())["rows"]
        self._answers.append((perf_counter(), rows))

    def advances(self) -> Iterator[tuple[float, float]]:
        """When each move that opened a cell was answered, and the progress that it made."""
        given = before = _opened(self._dealt)
        for at, rows in self._answers:
            if (opened := _opened(rows)) > before:
                yield at, (opened - given) / (_SAFE_CELLS - given)
            before = opened


def _opened(rows: list[str]) -> int:
    return sum(map(str.isdigit, "".join(rows)))


def measure() -> list[Figure]:
    with postgres() as cluster:
        return uvloop.run(_measure(cluster))


async def _measure(cluster: Cluster) -> list[Figure]:
    # The limits would turn away so many guests from one address.
    async with surefoot(cluster, rate_limits=False) as site:
        idle_ms = await idle_median_ms(site)
        await run_in(cluster)
        racers, moves_left = await _started(site)
        # Nobody finishes.
        rounds = min(SECONDS * MOVES_A_SECOND_EACH, moves_left - 1)
        moves = [racer.move for racer in racers] * rounds
        began, stolen, cpu_ms = perf_counter(), stolen_seconds(), cpu_ms_of(site.process)
        moved = await on_schedule(moves, PLAYERS * MOVES_A_SECOND_EACH)
        seconds = perf_counter() - began
        stolen, cpu_ms = stolen_seconds() - stolen, cpu_ms_of(site.process) - cpu_ms
        await asyncio.sleep(2 * LAG_LIMIT_MS / 1000)
        errors = len(moved.errors) + sum(len(each.player.socket.errors) for each in racers)

    times, lags = moved.latencies_ms, _lags_ms(racers, since=began)
    heard = sum(len(payload) for at, payload in racers[0].events if at >= began)
    name = f"A race of {PLAYERS}, {MOVES_A_SECOND_EACH} moves a second each"
    p99, worst_lag = quantiles(times, n=100)[98], max(lags)
    return [
        Figure.ratio(f"{name}, p99 latency", p99, "idle median", idle_ms, LATENCY_LIMIT),
        Figure(f"{name}, median latency", f"{median(times):.2f} ms"),
        Figure(
            f"{name}, the longest that any bar is behind",
            measured=f"{worst_lag:.0f} ms",
            target=f"at most {LAG_LIMIT_MS:,} ms",
            met=worst_lag <= LAG_LIMIT_MS,
        ),
        Figure(f"{name}, the median that a bar is behind", f"{median(lags):.0f} ms"),
        Figure(f"{name}, errors", f"{errors:,}", "", "none", errors == 0),
        Figure(f"{name}, server CPU", f"{cpu_ms / seconds:.0f} ms a second"),
        Figure(f"{name}, bars sent to each", f"{heard / 1000 / seconds:.0f} KB a second"),
        Figure(f"{name}, steal time", f"{stolen:.1f} s"),
    ]


async def _started(site: Site) -> tuple[list[Racer], int]:
    """The racers, and how many moves the one in front has left."""
    players = [await Player.join(site) for _ in range(PLAYERS)]
    maker = players[0].socket
    match_id: str = (await maker.ask(_CREATE))["createMatch"]["match"]["id"]
    racers = [await _entered(each, match_id, f"Racer {n}") for n, each in enumerate(players)]
    await _change(maker, "StartMatch", match=match_id)
    await asyncio.sleep(COUNTDOWN / 1000 + 0.01)
    await asyncio.gather(*(racer.deal(match_id) for racer in racers))
    planned = [await each.peek() for each in players]
    for number, racer in enumerate(racers):
        for _ in range(number % HEAD_START):
            await racer.move()
    return racers, min(planned) - HEAD_START


async def _entered(player: Player, match_id: str, name: str) -> Racer:
    await _change(player.socket, "JoinMatch", match=match_id, name=name)
    racer = Racer(player, name)
    await player.socket.ask(OPERATIONS["MatchNews"], id=match_id)
    player.socket.tap(racer.hear)
    return racer


async def _change(socket: Socket, operation: str, **variables: object) -> None:
    if refusal := (await socket.ask(OPERATIONS[operation], **variables))["result"]["refusal"]:
        raise WrongAnswer(refusal)


def _lags_ms(racers: list[Racer], since: float) -> list[float]:
    """From each move's answer to the first event that shows it, for each of those who follow."""
    payloads = {payload for racer in racers for at, payload in racer.events if at >= since}
    bars = {payload: _bars_in(json.loads(payload)) for payload in payloads}
    advances = {each.name: [a for a in each.advances() if a[0] >= since] for each in racers}
    lags: list[float] = []
    for follower in racers:
        events = [(at, bars[payload]) for at, payload in follower.events if at >= since]
        # A move that is never shown is behind for ever.
        heard_at = [at for at, _ in events] + [math.inf]
        for name, made in advances.items():
            shown = [each[name] for _, each in events]
            lags += [max(0, heard_at[bisect_left(shown, to)] - at) * 1000 for at, to in made]
    return lags


def _bars_in(answer: Json) -> dict[str, float]:
    if "errors" in answer:
        raise WrongAnswer(answer)
    return {each["name"]: each["progress"] for each in answer["data"]["match"]["standings"]}
