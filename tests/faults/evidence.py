"""Everything that the audit looks at: the raw games, the bots' notes, and what the API says."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from itertools import cycle, product
from uuid import UUID

from tests.support.client import Client
from tests.support.database import connected

from .bots import SIZES
from .ledger import Ledger
from .link import World
from .packed import digest, unpack

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_PROFILE = """{
    today { day deals { size canDeal } }
    me {
        gamesWaiting
        records { size mode played solved bestMs }
        byGrade: records(byGrade: true) { size mode grade played solved bestMs }
        record { winStreak { current longest } cleanStreak { current longest } }
        dailyRun { current longest }
    }
}"""
_MISTAKES = """
    SELECT player_id, sum(cardinality(missed)), (
        SELECT coalesce(sum(mistakes), 0) FROM training_tallies WHERE player_id = games.player_id
    )
    FROM training_games AS games GROUP BY player_id
"""
_ENTRY = "rank name elapsedMs moves dealtAgain tooFast"
_STANDINGS = "standings { name status rank progress dealtAgain }"
_PAGE = 7  # small, so that ranks cross many pages


@dataclass
class Evidence:
    ledger: Ledger
    absence_ms: int
    idle_ms: int
    # In the order they were written. Times are in ms, ids are text, and keys are digests.
    games: list[dict]
    clicks: dict[str, list[dict]]
    # The games that still have a row for each click.
    unpacked: set[str]
    # By player.
    profiles: dict[str, dict]
    # By day, size and whether marked wins are left out.
    rankings: dict[tuple[date, str, bool], dict]
    log_complaints: list[str]
    # By game.
    summaries: dict[str, dict]
    # By player: the mistakes that training lists game by game, and those that it has counted.
    mistakes: dict[str, tuple[int, int]]
    # By match: its row, and its standings as the API gives them.
    matches: dict[str, dict]
    standings: dict[str, list[dict]]
    # By player and match that they were dealt: whether the API offers them another deal.
    may_deal: dict[tuple[str, str], bool]
    # As `games`, which leaves these out.
    imported: list[dict]


async def gather(world: World, database_url: str, log_complaints) -> Evidence:
    async with connected(database_url) as connection:
        rows = list(map(_plain, await connection.fetch("SELECT * FROM games ORDER BY serial")))
        async with connection.transaction(isolation="repeatable_read"):
            loose = await connection.fetch("SELECT * FROM clicks ORDER BY number")
            packed = await connection.fetch("SELECT * FROM packed_clicks")
    games, clicks = [row for row in rows if not row["origin"]], defaultdict(list)
    for row in map(_plain, packed):
        clicks[row["game_id"]] += unpack(row["entries"], row["keys"])
    for click in map(_plain, loose):
        clicks[click["game_id"]].append(click | {"key": digest(click["key"])})

    urls = cycle(world.urls())
    profiles = {
        player.id: await Client(world.http, next(urls), player.token).call(_PROFILE)
        for player in world.ledger.players
    }
    async with connected(database_url) as connection:  # the profiles have assessed the last games
        summaries = list(map(_plain, await connection.fetch("SELECT * FROM summaries")))
        mistakes = {str(row[0]): (row[1], row[2]) for row in await connection.fetch(_MISTAKES)}
        matches = list(map(_plain, await connection.fetch("SELECT * FROM matches")))
    stranger = Client(world.http, next(urls))
    standings = {
        match["id"]: (await stranger.query("match", _STANDINGS, id=match["id"]))["standings"]
        for match in matches
    }
    may_deal = {}
    for player in world.ledger.players:
        client = Client(world.http, next(urls), player.token)
        for match_id in {deal.match for deal in player.deals if deal.match}:
            found = await client.query("match", "whyNot { code }", id=match_id)
            may_deal[player.id, match_id] = found["whyNot"] is None
    days = {game["day"] for game in games if game["day"]}
    rankings = {
        which: await _whole_ranking(Client(world.http, next(urls)), *which)
        for which in product(sorted(days), SIZES, (False, True))
    }
    limits = await Client(world.http, next(urls)).query("timeouts", "absenceMs idleMs")
    return Evidence(
        world.ledger,
        limits["absenceMs"],
        limits["idleMs"],
        games,
        clicks,
        {str(click["game_id"]) for click in loose},
        profiles,
        rankings,
        log_complaints(),
        {summary["game_id"]: summary for summary in summaries},
        mistakes,
        {match["id"]: match for match in matches},
        standings,
        may_deal,
        [row for row in rows if row["origin"]],
    )


async def _whole_ranking(client: Client, day: date, size: str, unmarked_only: bool) -> dict:
    which = {"day": day.isoformat(), "size": size, "unmarkedOnly": unmarked_only, "first": _PAGE}
    entries, after = [], None
    while True:
        selection = f"total nextCursor entries {{ {_ENTRY} }}"
        page = await client.query("bestTimes", selection, after=after, **which)
        entries += page["entries"]
        if (after := page["nextCursor"]) is None:
            return {"total": page["total"], "entries": entries}


def _plain(row) -> dict:
    def plain(value: object) -> object:
        if isinstance(value, datetime):
            return (value - _EPOCH) // timedelta(milliseconds=1)
        return str(value) if isinstance(value, UUID) else value

    return {name: plain(value) for name, value in row.items()}
