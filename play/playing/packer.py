"""Packs the clicks of ended games in the background, a small batch at a time."""

import asyncio
from time import monotonic

import structlog

from ...store import formats, packing
from ...store.clock import MINUTE, SECOND, Clock
from ...store.database import Database

_PERIOD = 2 * SECOND
# When a machine vanishes, PostgreSQL may keep its connection, and so its span's lock, for good.
_LONGEST_SILENCE = 10 * MINUTE
_GAMES_A_BATCH = 20
# A longer game is a batch by itself.
_CLICKS_A_BATCH = 2000
# So that an older release's games take at most a fifth of one connection's time.
_REST_FOR_EACH_SECOND_OF_WORK = 4
# A slow step must not keep the games that end meanwhile waiting.
_LONGEST_REST_SECONDS = 1

log = structlog.get_logger()


class Packer:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def pack_soon(self) -> None:
        """Asks before its wait and after: an older process that is reconnecting holds no span."""
        could_pack = await self._may_pack()
        await self._clock.sleep(_PERIOD)
        if could_pack:
            await self.catch_up()

    async def catch_up(self) -> None:
        """Returns when nothing is left that may be packed now."""
        while True:
            began = monotonic()
            if not await self._step():
                return
            rest = (monotonic() - began) * _REST_FOR_EACH_SECOND_OF_WORK
            await asyncio.sleep(min(rest, _LONGEST_REST_SECONDS))

    async def _step(self) -> bool:
        """Empties the queue, and then adds a few older games to it. False if there are no more."""
        if not await self._may_pack():
            return False
        await self._empty_the_queue()
        async with self._database.connection() as connection:
            if not await packing.is_walking(connection):
                return False
            were_the_last = await packing.walk_on(connection, _GAMES_A_BATCH)
        if were_the_last:
            await self._empty_the_queue()
            log.info("the older release's games are packed")
        return True

    async def _may_pack(self) -> bool:
        since = self._clock.now() - _LONGEST_SILENCE
        async with self._database.connection() as connection:
            if await formats.all_can_read(connection, formats.PACKED_CLICKS, since):
                return True
            # That process is ending games without queueing them.
            await packing.begin_walk(connection)
        return False

    async def _empty_the_queue(self) -> None:
        while True:
            async with self._database.connection() as connection:
                if not await packing.pack_some(connection, _GAMES_A_BATCH, _CLICKS_A_BATCH):
                    return
