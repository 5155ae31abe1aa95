"""Starts the services, owns their background tasks, and stops them."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import structlog

from ..auth.sign_up_rules import OPEN_TO_ALL, SignUpRules
from ..store.clock import HOUR, SECOND, Clock, DatabaseClock
from ..store.database import TIMEOUT_SECONDS, Database, reporting_outages
from ..store.errors import DatabaseUnavailable
from ..store.secrets import find_or_store
from .live.storage import Storage
from .playing.ahead import AheadFor
from .pruning import prune
from .services import Services
from .timeouts import Timeouts

_RETRY_SECONDS = 0.25
_CLOCK_CHECK_PERIOD = 10 * SECOND

log = structlog.get_logger()


@asynccontextmanager
async def running_services(
    database: Database,
    timeouts: Timeouts,
    clock: Clock | None,
    signing_key: bytes | None,
    rate_limits: bool,
    ahead: AheadFor = "unranked",
    sign_up: SignUpRules = OPEN_TO_ALL,
) -> AsyncGenerator[Services]:
    if clock is None:
        clock = DatabaseClock(database)
        await clock.synchronise()
    if signing_key is None:
        async with database.connection() as connection:
            signing_key = await find_or_store(connection, "signing key", secrets.token_bytes(32))
    services = Services(database, clock, timeouts, signing_key, rate_limits, ahead, sign_up)
    await services.heartbeat.beat()
    tasks = [
        asyncio.create_task(_for_ever(name, chore, services.storage), name=name)
        for name, chore in _chores(services).items()
    ]
    try:
        with reporting_outages():
            await asyncio.wait_for(services.events.connected.wait(), TIMEOUT_SECONDS)
        yield services
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        with suppress(DatabaseUnavailable):
            await services.presence.store_partings()
            await services.relay.send()
        await services.heartbeat.stop()
        services.solvers.close()
        services.passwords.close()


def _chores(services: Services) -> dict[str, Callable[[], Awaitable[None]]]:
    clock, timeouts = services.clock, services.timeouts

    def every(period: int, work: Callable[[], Awaitable[None]]) -> Callable[[], Awaitable[None]]:
        async def chore() -> None:
            await work()
            await clock.sleep(period)

        return chore

    async def forget() -> None:
        services.moves.forget_overdue(clock.now())

    chores = {
        "listening": services.events.listen,
        "heartbeat": every(timeouts.heartbeat_period, services.heartbeat.beat),
        "checking storage": services.storage.check_when_in_doubt,
        "presence": every(timeouts.presence_period, services.presence.store_held),
        "partings": services.presence.store_partings_soon,
        "sending changes": services.relay.send_soon,
        "receiving changes": services.relay.receive,
        "telling of activity": services.activity.catch_up,
        "checking sessions": services.session_watch.catch_up,
        "sweeping": every(timeouts.sweep_period, services.games.sweep),
        "forgetting": every(timeouts.presence_period, forget),
        "packing": services.packer.pack_soon,
        "assessing": services.assessor.assess_soon,
        "stocking boards": services.deals.stock.refill_soon,
        "pruning": every(HOUR, lambda: prune(services.database, clock.now())),
    }
    if isinstance(clock, DatabaseClock):
        chores["setting the clock"] = every(_CLOCK_CHECK_PERIOD, clock.synchronise)
    return chores


async def _for_ever(name: str, chore: Callable[[], Awaitable[None]], storage: Storage) -> None:
    """Repeats a chore whatever happens. An outage is logged once, and not at every retry."""
    in_outage = False
    while True:
        try:
            await chore()
        except DatabaseUnavailable as error:
            if not in_outage:
                log.warning("database unavailable", chore=name, reason=repr(error.__cause__))
            in_outage = True
            await asyncio.sleep(_RETRY_SECONDS)
        except Exception:
            log.exception("chore failed", chore=name)
            storage.doubt()
            await asyncio.sleep(10 * _RETRY_SECONDS)
        else:
            if in_outage:
                log.info("database available again", chore=name)
            in_outage = False
