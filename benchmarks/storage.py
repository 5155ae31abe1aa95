"""What an ended game adds to the database for good, and what packing it costs.

One real game is copied in waves, with new ids, keys and times, and a real server packs each wave.
Sizes are the files', so dead space counts. VACUUM runs after each wave, as autovacuum would.
"""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import uvloop

from surefoot.server.postgres import Cluster
from surefoot.store.stored_game import COLUMNS

from .figure import Figure
from .player import Player
from .servers import Site, cpu_ms_of, cpu_ms_of_cluster, postgres, surefoot

CLICKS = 250
GAMES_A_WAVE = 200
# An index reuses a page only some vacuums after it was emptied.
WAVES_TO_SETTLE = 5
WAVES = 10
UNPACKED_WAVES = 3
MOST_BYTES_A_CLICK = 30
MOST_GROWTH = 1.1
_POLL_SECONDS = 0.05

# Each wave is dealt while the last is still live, so there are two sets of players.
_TAKE_THE_PATTERN = f"""
    CREATE TABLE pattern_game AS SELECT {COLUMNS} FROM games WHERE ended_at IS NULL;
    CREATE TABLE pattern_clicks AS SELECT * FROM clicks;
    CREATE TABLE pattern_key AS SELECT request FROM deal_keys LIMIT 1;
    CREATE TABLE seats AS
    SELECT gen_random_uuid() AS player_id, number % 2 AS side
    FROM generate_series(1, 2 * {GAMES_A_WAVE}) AS number;
    TRUNCATE games, deal_keys CASCADE;
    INSERT INTO players SELECT player_id, now() FROM seats;
"""
# As long as the web app's.
_NEW_KEY = "convert_to(left(md5(random()::text), 20), 'UTF8')"
_PLAY = f"""
    CREATE TEMPORARY TABLE wave ON COMMIT DROP AS SELECT pattern_game.*, seats.player_id AS seat
    FROM pattern_game, seats WHERE side = {{side}};
    UPDATE wave SET id = gen_random_uuid(), player_id = seat,
        idle_at = now() + '1 hour', absent_at = now() + '1 hour';
    INSERT INTO games ({COLUMNS}) SELECT {COLUMNS} FROM wave;
    INSERT INTO deal_keys SELECT player_id, {_NEW_KEY}, request, id FROM wave, pattern_key;
    INSERT INTO clicks
    SELECT id, number, (number + random()) * 700, x, y, counted, action, kind, {_NEW_KEY}
    FROM wave, pattern_clicks ORDER BY number;
"""
_END = """
    WITH ended AS (
        UPDATE games SET status = 'GAVE_UP', ended_at = now()
        WHERE ended_at IS NULL AND player_id IN (SELECT player_id FROM seats WHERE side = $1)
        RETURNING id
    )
    INSERT INTO games_to_pack SELECT id FROM ended WHERE $2
"""
_SIZES = """
    SELECT sum(pg_total_relation_size(relid))::bigint, pg_total_relation_size('clicks')
    FROM pg_stat_user_tables
"""


@dataclass(slots=True)
class _Cpu:
    server_ms: float = 0
    postgres_ms: float = 0


class _Waves:
    def __init__(self, site: Site, cluster: Cluster) -> None:
        self._site, self._cluster, self._database = site, cluster, site.database
        self._side = 0
        self.packing, self.vacuuming = _Cpu(), _Cpu()

    async def begin(self) -> None:
        player = await Player.join(self._site)
        await player.deal()
        while await player.peek() <= CLICKS:
            await player.deal()
        for _ in range(CLICKS):
            await player.move()
        await self._database.execute(_TAKE_THE_PATTERN)
        await self._database.execute(_PLAY.format(side=self._side))

    async def sizes(self) -> tuple[int, int]:
        """Of all the tables with their indexes, and of `clicks` with its own."""
        [(everything, clicks)] = await self._database.fetch(_SIZES)
        return everything, clicks

    async def run(self, waves: int, packed: bool) -> float:
        """The bytes that they add for each click."""
        self.packing, self.vacuuming = _Cpu(), _Cpu()
        before, _ = await self.sizes()
        for _ in range(waves):
            ending, self._side = self._side, 1 - self._side
            await self._database.execute(_PLAY.format(side=self._side))
            await self._database.execute(_END, ending, packed)
            async with self._metered(self.packing):
                await self._until_packed()
            async with self._metered(self.vacuuming):
                await self._database.execute("VACUUM clicks, games_to_pack")
            await self._database.execute("VACUUM ANALYZE games, packed_clicks")
        after, _ = await self.sizes()
        return (after - before) / (waves * GAMES_A_WAVE * CLICKS)

    async def _until_packed(self) -> None:
        query = "SELECT EXISTS (SELECT FROM games_to_pack)"
        async with asyncio.timeout(60):
            while await self._database.fetchval(query):  # noqa: ASYNC110 - another process does it
                await asyncio.sleep(_POLL_SECONDS)

    @asynccontextmanager
    async def _metered(self, cpu: _Cpu) -> AsyncGenerator[None]:
        server, cluster = cpu_ms_of(self._site.process), cpu_ms_of_cluster(self._cluster)
        yield
        cpu.server_ms += cpu_ms_of(self._site.process) - server
        cpu.postgres_ms += cpu_ms_of_cluster(self._cluster) - cluster


def measure() -> list[Figure]:
    with postgres() as cluster:
        return uvloop.run(_measure(cluster))


async def _measure(cluster: Cluster) -> list[Figure]:
    async with surefoot(cluster, rate_limits=False) as site:
        waves = _Waves(site, cluster)
        await waves.begin()
        await waves.run(WAVES_TO_SETTLE, packed=True)
        _, settled = await waves.sizes()
        packed = await waves.run(WAVES, packed=True)
        _, later = await waves.sizes()
        packing, vacuuming = waves.packing, waves.vacuuming
        await site.database.execute("VACUUM FULL clicks")  # or the baseline would reuse its room
        unpacked = await waves.run(UNPACKED_WAVES, packed=False)

    games = WAVES * GAMES_A_WAVE
    return [
        Figure(
            f"Stored for a click of an ended game of {CLICKS}, all tables and indexes",
            f"{packed:.1f} bytes",
            f"the same games unpacked, {unpacked:.0f} bytes",
            f"at most {MOST_BYTES_A_CLICK} bytes",
            met=packed <= MOST_BYTES_A_CLICK,
            times=packed / unpacked,
        ),
        Figure(
            f"Room for the clicks of live games, dead space and all, {games:,} games later",
            f"{later / 1e6:.1f} MB",
            f"before them, {settled / 1e6:.1f} MB",
            f"at most {MOST_GROWTH} times",
            met=later <= MOST_GROWTH * settled,
            times=later / settled,
        ),
        Figure("PostgreSQL's CPU to pack a game", f"{packing.postgres_ms / games:.2f} ms"),
        Figure("PostgreSQL's CPU to vacuum its clicks", f"{vacuuming.postgres_ms / games:.2f} ms"),
        Figure("Server CPU to pack a game", f"{packing.server_ms / games:.2f} ms"),
    ]
