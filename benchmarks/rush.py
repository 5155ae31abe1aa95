"""2,000 members deal the daily at the same moment, from one address, with the rate limits on."""

import asyncio
import secrets
import time
from dataclasses import dataclass
from statistics import median, quantiles
from uuid import uuid4

import aiohttp
import uvloop

from surefoot.auth.tokens import Tokens
from surefoot.server.postgres import Cluster
from surefoot.server.web.limits import SOCKETS_AN_ADDRESS
from surefoot.store.clock import DAY, SECOND
from surefoot.store.sessions import Session, SessionKind

from .client import WrongAnswer, post
from .figure import Figure
from .machine import allow_open_files
from .player import open_tab
from .schedule import without_collections
from .servers import Site, postgres, run_in, surefoot
from .web_app import OPERATIONS

MEMBERS = 2000
ALONE = 50

CLOCK_LIMIT = 10


@dataclass(frozen=True, slots=True)
class _Deal:
    game_id: str
    waited_ms: float
    # By the machine's clock, which is the database's too.
    answered_at_ms: float


def measure() -> list[Figure]:
    allow_open_files(2 * MEMBERS)
    with postgres() as cluster:
        return uvloop.run(_measure(cluster))


async def _measure(cluster: Cluster) -> list[Figure]:
    async with surefoot(cluster) as site:
        await run_in(cluster)
        # Of another size, so that the rush has to make its own board.
        alone = [await _deal(site, token, "INTERMEDIATE") for token in await _members(site, ALONE)]
        tokens = await _members(site, MEMBERS)
        tabs = [await open_tab(site, token) for token in tokens[:SOCKETS_AN_ADDRESS]]
        # Each browser has its connection open already.
        await asyncio.gather(*(post(site.http, OPERATIONS["Me"], token) for token in tokens))
        dealt = await _rush(site, tokens)
        on_clocks = await _on_their_clocks_ms(site, dealt)
        await asyncio.gather(*(tab.close() for tab in tabs))

    name, refused = f"{MEMBERS:,} daily deals at once", MEMBERS - len(dealt)
    baseline = "one deal alone", median(each.waited_ms for each in alone)
    clock = f"{name}, on the clock when the board arrives"
    return [
        Figure(f"{name}, refused", f"{refused:,}", "", "none", refused == 0),
        Figure.ratio(f"{name}, longest wait", max(d.waited_ms for d in dealt), *baseline, None),
        Figure.ratio(f"{clock}, median", median(on_clocks), *baseline, None),
        Figure.ratio(f"{clock}, p99", quantiles(on_clocks, n=100)[98], *baseline, CLOCK_LIMIT),
        Figure.ratio(f"{clock}, worst", max(on_clocks), *baseline, None),
    ]


async def _members(site: Site, count: int) -> list[str]:
    """Their tokens. They are stored directly, since one address may not sign up so many."""
    now = int(time.time() * SECOND)
    sessions = [
        Session(uuid4(), uuid4(), SessionKind.MEMBER, None, now, now + DAY) for _ in range(count)
    ]
    await site.database.executemany(
        """
        WITH player AS (INSERT INTO players (id, created_at) VALUES ($1, now())),
        member AS (
            INSERT INTO members
                (player_id, name, folded_name, password_hash, recovery_hash, joined_at)
            VALUES ($1, $2, $2, '', '', now())
        )
        INSERT INTO sessions (id, player_id, kind, created_at, expires_at)
        VALUES ($3, $1, $4, now(), now() + interval '1 day')
        """,
        [(each.player_id, each.player_id.hex[:24], each.id, each.kind) for each in sessions],
    )
    key = await site.database.fetchval("SELECT value FROM secrets WHERE name = 'signing key'")
    return list(map(Tokens(key).sign, sessions))


async def _deal(site: Site, token: str, size: str) -> _Deal:
    key, asked_at = secrets.token_hex(10), time.time()
    result = (await post(site.http, OPERATIONS["DealDaily"], token, size=size, key=key))["deal"]
    answered_at = time.time()
    if result["refusal"]:
        raise WrongAnswer(result["refusal"])
    return _Deal(result["game"]["id"], (answered_at - asked_at) * SECOND, answered_at * SECOND)


async def _rush(site: Site, tokens: list[str]) -> list[_Deal]:
    """Those that were not refused. Nobody tries twice."""

    async def unless_refused(token: str) -> _Deal | None:
        try:
            return await _deal(site, token, "EXPERT")
        except (WrongAnswer, aiohttp.ClientError):
            return None

    with without_collections():
        return list(filter(None, await asyncio.gather(*map(unless_refused, tokens))))


async def _on_their_clocks_ms(site: Site, dealt: list[_Deal]) -> list[float]:
    query = "SELECT id::text, 1000 * extract(epoch FROM started_at)::float8 FROM games"
    started_at = {row[0]: row[1] for row in await site.database.fetch(query)}
    return [each.answered_at_ms - started_at[each.game_id] for each in dealt]
