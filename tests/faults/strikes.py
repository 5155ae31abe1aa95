"""The faults: a seeded plan of them, and what each one does."""

import asyncio
import signal
from collections import defaultdict
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from enum import StrEnum
from itertools import cycle, islice
from random import Random

from surefoot.server.postgres import Cluster
from tests.support.database import connected
from tests.support.process import eventually

from .disk import Disk, read_only, says_it_cannot_store
from .fleet import Fleet, crash, frozen
from .ledger import Blow, now
from .link import World
from .packing_trap import packing_trap

_LONGEST_AIM_SECONDS = 2
# For what the bots have to bring about: a game to pack, or a move that needs a new page.
_LONGEST_WAIT_SECONDS = 8


class Kind(StrEnum):
    KILL = "kill -9 of a server"
    PAUSE = "pause of a server"
    STOP = "SIGTERM of a server"
    CRASH = "kill -9 of PostgreSQL"
    FREEZE = "pause of PostgreSQL"
    CUT = "cut database connections"
    DROP = "dropped sockets"
    FULL = "full disk"
    READ_ONLY = "read-only database"
    KILL_PACKING = "kill -9 of a server that is packing"
    CRASH_PACKING = "kill -9 of PostgreSQL while it packs"


_AT_A_SERVER = (Kind.KILL, Kind.PAUSE, Kind.STOP, Kind.KILL_PACKING)
_MID_BATCH = "kills in the middle of a batch"
_NOTICED = {Kind.FULL: "full disks on /readyz", Kind.READ_ONLY: "read-only spells on /readyz"}
HITS = (_MID_BATCH, *_NOTICED.values())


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

    def __init__(self, fleet: Fleet, cluster: Cluster, disk: Disk, world: World) -> None:
        self._fleet, self._cluster, self._disk, self._world = fleet, cluster, disk, world
        self._slots = len(fleet.servers)
        self._turns = defaultdict(asyncio.Lock)

    async def strike_all(self, faults: list[Fault]) -> None:
        """Returns when everything is running again."""
        async with asyncio.TaskGroup() as strikes:
            for fault in faults:
                turns = AsyncExitStack()
                for target in self._targets(fault):
                    await turns.enter_async_context(self._turns[target])
                await asyncio.sleep(fault.calm_before)
                strikes.create_task(self._aim_and_strike(fault, turns))

    def _slot(self, fault: Fault) -> int | None:
        return fault.seed % self._slots if fault.kind in _AT_A_SERVER else None

    def _targets(self, fault: Fault) -> list[int | str]:
        if fault.kind is Kind.KILL_PACKING:
            return [*range(self._slots), "database"]
        if fault.kind in _AT_A_SERVER:
            return [self._slot(fault)]
        return ["sockets" if fault.kind is Kind.DROP else "database"]

    async def _aim_and_strike(self, fault: Fault, turns: AsyncExitStack) -> None:
        slot = self._slot(fault)
        url = None if slot is None else self._fleet.servers[slot].url
        async with turns, AsyncExitStack() as aim:
            if fault.kind in (Kind.KILL_PACKING, Kind.CRASH_PACKING):
                trap = await aim.enter_async_context(packing_trap(self._disk.database_url))
                # PostgreSQL cannot tell whose a connection is, so every server must be caught.
                packers = 1 if slot is None else self._slots
                with suppress(TimeoutError):
                    await asyncio.wait_for(trap.catches(packers), _LONGEST_WAIT_SECONDS)
                    self._world.ledger.hits[_MID_BATCH] += 1
            else:
                with suppress(TimeoutError):
                    burst = self._world.traffic.next_burst(url)
                    await asyncio.wait_for(burst, _LONGEST_AIM_SECONDS)
            await self._strike(fault, slot, url)

    async def _strike(self, fault: Fault, slot: int | None, url: str | None) -> None:
        fleet, ledger, rng = self._fleet, self._world.ledger, Random(fault.seed)
        began = now()
        match fault.kind:
            case Kind.KILL | Kind.KILL_PACKING:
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
            case Kind.CRASH | Kind.CRASH_PACKING:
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
            case Kind.FULL:
                async with self._disk.full():
                    await self._outlast_notice(fault, began)
            case Kind.READ_ONLY:
                async with read_only(self._cluster):
                    await self._outlast_notice(fault, began)

    async def _outlast_notice(self, fault: Fault, began: int) -> None:
        """The fault's time runs from when a server says that it cannot store moves."""
        ledger = self._world.ledger

        async def is_noticed() -> bool:
            for url in self._fleet.urls:
                if await says_it_cannot_store(self._world.http, url):
                    ledger.blows.append(Blow(began, now(), url))
                    return True
            return False

        with suppress(TimeoutError):
            await asyncio.wait_for(eventually(is_noticed), _LONGEST_WAIT_SECONDS)
            ledger.hits[_NOTICED[fault.kind]] += 1
        await asyncio.sleep(fault.seconds)

    async def _cut_connections(self, rng: Random) -> None:
        async with connected(self._cluster.url()) as admin:
            rows = await admin.fetch(
                "SELECT pid FROM pg_stat_activity WHERE application_name = 'surefoot' ORDER BY pid"
            )
            doomed = [row["pid"] for row in _half_or_more(rows, rng)]
            await admin.execute("SELECT pg_terminate_backend(unnest($1::integer[]))", doomed)


def _half_or_more(items: list, rng: Random) -> list:
    return rng.sample(items, rng.randint((len(items) + 1) // 2, len(items)))
