"""The faults: a seeded plan of them, and what each one does."""

import asyncio
import signal
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from itertools import cycle, islice
from random import Random

from surefoot.server.postgres import Cluster
from tests.support.database import connected

from .fleet import Fleet, crash, frozen
from .ledger import Blow, now
from .link import World

_LONGEST_AIM_SECONDS = 2


class Kind(StrEnum):
    KILL = "kill -9 of a server"
    PAUSE = "pause of a server"
    STOP = "SIGTERM of a server"
    CRASH = "kill -9 of PostgreSQL"
    FREEZE = "pause of PostgreSQL"
    CUT = "cut database connections"
    DROP = "dropped sockets"


@dataclass(frozen=True)
class Fault:
    kind: Kind
    calm_before: float
    # How long a pause or an outage lasts. One in five outlasts the absence limit.
    seconds: float
    # Picks the server, the connections or the sockets.
    seed: int


def plan(seed: int, count: int, kinds: Sequence[Kind], absence_seconds: float) -> list[Fault]:
    rng = Random(seed)
    order = list(islice(cycle(kinds), count))
    rng.shuffle(order)
    return [
        Fault(
            kind,
            calm_before=rng.uniform(0, absence_seconds * 0.7),
            seconds=absence_seconds * (1.3 if rng.random() < 0.2 else rng.uniform(0, 0.4)),
            seed=rng.getrandbits(32),
        )
        for kind in order
    ]


class Striker:
    """Faults overlap, except that each waits for its own target to be back."""

    def __init__(self, fleet: Fleet, cluster: Cluster, world: World) -> None:
        self._fleet, self._cluster, self._world = fleet, cluster, world
        self._slots = len(fleet.servers)
        self._turns = defaultdict(asyncio.Lock)

    async def strike_all(self, faults: list[Fault]) -> None:
        """Returns when everything is running again."""
        async with asyncio.TaskGroup() as strikes:
            for fault in faults:
                turn = self._turns[self._target(fault)]
                await turn.acquire()
                await asyncio.sleep(fault.calm_before)
                strike = strikes.create_task(self._strike(fault))
                strike.add_done_callback(lambda _, turn=turn: turn.release())

    def _target(self, fault: Fault) -> int | str:
        if fault.kind in (Kind.KILL, Kind.PAUSE, Kind.STOP):
            return fault.seed % self._slots
        return "sockets" if fault.kind is Kind.DROP else "database"

    async def _strike(self, fault: Fault) -> None:
        fleet, ledger, rng = self._fleet, self._world.ledger, Random(fault.seed)
        slot = self._target(fault)
        url = fleet.servers[slot].url if isinstance(slot, int) else None
        with suppress(TimeoutError):
            await asyncio.wait_for(self._world.traffic.next_burst(url), _LONGEST_AIM_SECONDS)
        began = now()
        match fault.kind:
            case Kind.KILL:
                await fleet.stop(slot, signal.SIGKILL)
                ledger.blows.append(Blow(began, now(), url))
                await fleet.start(slot)
            case Kind.STOP:
                if status := await fleet.stop(slot, signal.SIGTERM):
                    ledger.surprises.append(f"SIGTERM made a server exit with status {status}")
                await fleet.start(slot)
            case Kind.PAUSE:
                with fleet.paused(slot):
                    await asyncio.sleep(fault.seconds)
            case Kind.CRASH:
                crash(self._cluster)
                ledger.blows.append(Blow(began, now(), None))
                await asyncio.sleep(fault.seconds)
                await asyncio.to_thread(self._cluster.start)
            case Kind.FREEZE:
                with frozen(self._cluster):
                    await asyncio.sleep(fault.seconds)
            case Kind.CUT:
                await self._cut_connections(rng)
            case Kind.DROP:
                for link in _half_or_more(self._world.links, rng):
                    link.cut()

    async def _cut_connections(self, rng: Random) -> None:
        async with connected(self._cluster.url()) as admin:
            rows = await admin.fetch(
                "SELECT pid FROM pg_stat_activity WHERE application_name = 'surefoot' ORDER BY pid"
            )
            doomed = [row["pid"] for row in _half_or_more(rows, rng)]
            await admin.execute("SELECT pg_terminate_backend(unnest($1::integer[]))", doomed)


def _half_or_more(items: list, rng: Random) -> list:
    return rng.sample(items, rng.randint((len(items) + 1) // 2, len(items)))
