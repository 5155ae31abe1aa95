"""Rankings, records and groups in a full database, against one with a hundredth of the data."""

from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime
from functools import partial
from statistics import median
from typing import Any

import uvloop

from surefoot.server.postgres import Cluster

from .client import WrongAnswer, post
from .figure import Figure
from .history import GROUP_SIZE, fill
from .schedule import Job, elapsed_ms
from .servers import Site, postgres, surefoot
from .web_app import OPERATIONS

WINS, GAMES = 100_000, 1_000_000
READS = 200
LIMIT = 3

_SIGN_UP = 'mutation { signUp(name: "Reader", password: "slow heron by the weir") { token } }'
_DEAL = "mutation { deal(size: EXPERT) { game { id } } }"
_OWN_RANK = """
    query ($day: Date) { bestTimes(size: EXPERT, day: $day, first: 1) { total myEntry { rank } } }
"""
_TURN_PAGE = """
    query ($day: Date, $after: String) {
      bestTimes(size: EXPERT, day: $day, first: 100, after: $after) { nextCursor }
    }
"""
_WEEK = """
    query ($day: Date, $first: Int! = 20, $after: String) {
      week(of: $day, first: $first, after: $after) {
        total nextCursor entries { rank name solved totalMs }
      }
    }
"""
_OWN_WEEK = "query ($day: Date) { week(of: $day, first: 1) { total myEntry { rank } } }"
_GROUP_DAY = """
    query ($id: ID!, $day: Date) {
      group(id: $id) { day(size: EXPERT, day: $day) { name status rank progress elapsedMs } }
    }
"""
_GROUP_WEEK = """
    query ($id: ID!, $day: Date) {
      group(id: $id) {
        week(of: $day) { entries { rank name solved totalMs } } members { dailyRun { current } }
      }
    }
"""


def measure() -> list[Figure]:
    with postgres() as cluster:
        return uvloop.run(_measure(cluster))


async def _measure(cluster: Cluster) -> list[Figure]:
    async with surefoot(cluster) as small_site, surefoot(cluster) as full_site:
        small = await _prepare(small_site, WINS // 100, GAMES // 100)
        full = await _prepare(full_site, WINS, GAMES)
        return [await _compare(name, full[name], small[name]) for name in full]


async def _compare(name: str, full: Job, small: Job) -> Figure:
    times = [(await elapsed_ms(full), await elapsed_ms(small)) for _ in range(READS)]
    full_ms, small_ms = map(median, zip(*times, strict=True))
    return Figure.ratio(name, full_ms, "a hundredth of the data", small_ms, LIMIT)


async def _prepare(site: Site, wins: int, games: int) -> dict[str, Job]:
    """Fills the site, and returns the reads to time."""
    day = datetime.now(UTC).date()
    token = (await post(site.http, _SIGN_UP))["signUp"]["token"]
    ask = partial(post, site.http, token=token)
    dealt = await ask(_DEAL)
    await ask(OPERATIONS["PlayGiveUp"], game=dealt["deal"]["game"]["id"])
    await fill(site, day, wins, games)

    own_rank, record = partial(ask, _OWN_RANK, day=str(day)), partial(ask, OPERATIONS["Records"])
    ranking, [line] = (await own_rank())["bestTimes"], (await record())["me"]["records"]
    if ranking["total"] != wins or ranking["myEntry"]["rank"] < 0.9 * wins:
        raise WrongAnswer(ranking)
    if line["played"] < games // 100:
        raise WrongAnswer(line)

    deep: str | None = None
    for _ in range(wins * 9 // 10 // 100):
        deep = (await ask(_TURN_PAGE, day=str(day), after=deep))["bestTimes"]["nextCursor"]
    page = partial(ask, OPERATIONS["RankingPage"], size="EXPERT", day=str(day), unmarkedOnly=False)
    return {
        f"First page of a ranking of {WINS:,} wins": page,
        "A page nine tenths down it": partial(page, after=deep),
        "One's own rank, in its last tenth": own_rank,
        f"A record, among {GAMES:,} games": record,
        "A page of one's own games": partial(ask, OPERATIONS["History"], wonOnly=False),
        "The same in order of time": partial(
            ask, OPERATIONS["History"], wonOnly=False, order="FASTEST"
        ),
    } | await _reads_together(ask, day, wins)


async def _reads_together(
    ask: Callable[..., Awaitable[Any]], day: date, members: int
) -> dict[str, Job]:
    [group] = (await ask("{ me { groups { id } } }"))["me"]["groups"]
    group_day = partial(ask, _GROUP_DAY, id=group["id"], day=str(day))
    group_week = partial(ask, _GROUP_WEEK, id=group["id"], day=str(day))
    page, own_rank = partial(ask, _WEEK, day=str(day)), partial(ask, _OWN_WEEK, day=str(day))

    played = [each for each in (await group_day())["group"]["day"] if each["status"]]
    ranked = [each for each in (await group_week())["group"]["week"]["entries"] if each["rank"]]
    if not len(played) == len(ranked) == GROUP_SIZE:
        raise WrongAnswer(played, ranked)
    week = (await own_rank())["week"]
    if week["total"] != members or week["myEntry"]["rank"] < 0.9 * members:
        raise WrongAnswer(week)

    deep: str | None = None
    for _ in range(members * 9 // 10 // 100):
        deep = (await page(first=100, after=deep))["week"]["nextCursor"]
    return {
        f"The day of a group of {GROUP_SIZE}, among {WINS:,} members": group_day,
        "Its week, with its runs": group_week,
        f"First page of a week of {WINS:,} members": page,
        "A page nine tenths down the week": partial(page, after=deep),
        "One's own rank in the week, in its last tenth": own_rank,
    }
