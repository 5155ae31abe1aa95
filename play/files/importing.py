"""Storing games that were played elsewhere, each once. They end no live game, and wait for none."""

from hashlib import sha256
from uuid import UUID, uuid4

from ...auth.sessions import lock_player, refuse_read_only
from ...auth.throttling import Limits, Throttle
from ...engine.finished import Finished
from ...engine.formats.offline import is_offline_game, read_offline_game
from ...engine.importing import Imported, imported
from ...engine.kinds import Origin
from ...store import deal_keys, formats, imports, spans
from ...store.clock import DAY, Clock
from ...store.database import Connection, Database
from ...store.events import announce_activity
from ...store.sessions import Session
from ...store.stored_game import StoredGame
from ..playing.moves import MOST_CLICKS
from ..solving.pool import SHORT_GAME_CLICKS, SolverPool
from .reader import ReplayReader

# A device whose clock says that a game ended before this is wrong.
_OLDEST_OFFLINE_GAME = 5 * 365 * DAY
# A click takes about 20 bytes.
_SHORT_GAME_BYTES = 20 * SHORT_GAME_CLICKS
# No client's deal key begins so, since UTF-8 has no such byte.
_FILE_KEY = b"\xff"


class Imports:
    def __init__(
        self, database: Database, clock: Clock, solvers: SolverPool, throttle: Throttle
    ) -> None:
        self._database = database
        self._clock = clock
        self._solvers = solvers
        self._throttle = throttle
        self._reader = ReplayReader()

    def admit(self, caller: Session, address: str) -> None:
        """Call it before the body is read."""
        refuse_read_only(caller)
        self._throttle.check(Limits.IMPORTS_AT_AN_ADDRESS, address)
        self._throttle.take(Limits.IMPORTS, caller.player_id)
        self._throttle.take(Limits.IMPORTS_AT_AN_ADDRESS, address)

    async def take(self, player_id: UUID, data: bytes) -> UUID:
        """Returns the game's id, which is the same if it has been sent before."""
        if is_offline_game(data):
            return await self._take_offline(player_id, data)
        return await self._take_file(player_id, data)

    async def _take_file(self, player_id: UUID, data: bytes) -> UUID:
        """Its digest is kept as one of the player's deal keys, which go where their games go."""
        key = _FILE_KEY + sha256(data).digest()
        async with self._database.connection() as connection:
            if game_id := await _made_with(connection, player_id, key):
                return game_id
        finished = await self._reader.read(player_id, data)
        game = await self._worked_out(player_id, finished, self._clock.now())
        async with self._database.transaction() as connection:
            await lock_player(connection, player_id)
            if (game_id := await _made_with(connection, player_id, key)) is None:
                game_id = uuid4()
                await deal_keys.insert(connection, player_id, key, "import", game_id)
                await _store(connection, game_id, player_id, game, Origin.FILE)
        return game_id

    async def _take_offline(self, player_id: UUID, data: bytes) -> UUID:
        if len(data) <= _SHORT_GAME_BYTES:
            sent = read_offline_game(data, MOST_CLICKS)
        else:
            sent = await self._solvers.run(player_id, read_offline_game, data, MOST_CLICKS)
        now = self._clock.now()
        ended_at = min(max(sent.ended_at, now - _OLDEST_OFFLINE_GAME), now)
        game = await self._worked_out(player_id, sent.finished, ended_at)
        # Only whoever has the key can work out the id, and it is the same whoever they are by then.
        game_id = UUID(bytes=sha256(f"offline game {sent.key}".encode()).digest()[:16], version=4)
        async with self._database.transaction() as connection:
            await lock_player(connection, player_id)
            if await imports.claim(connection, game_id):
                await _store(connection, game_id, player_id, game, Origin.OFFLINE)
        return game_id

    async def _worked_out(self, player_id: UUID, finished: Finished, ended_at: int) -> Imported:
        if len(finished.recording.clicks) <= SHORT_GAME_CLICKS:
            return imported(finished, ended_at)
        return await self._solvers.run(player_id, imported, finished, ended_at)


async def _made_with(connection: Connection, player_id: UUID, key: bytes) -> UUID | None:
    first_use = await deal_keys.find(connection, player_id, key)
    return first_use and first_use[1]


async def _store(
    connection: Connection, game_id: UUID, player_id: UUID, new: Imported, origin: Origin
) -> None:
    await formats.require(connection, formats.IMPORTED_GAME)
    ended_at = new.game.ended_at
    assert ended_at is not None
    stored = StoredGame(
        id=game_id,
        player_id=player_id,
        game=new.game,
        as_dealt=new.as_dealt,
        idle_at=ended_at,
        absent_at=ended_at,
        heard_by=spans.NONE,
        clicked_at=ended_at,
        clicks=len(new.clicks),
        origin=origin,
    )
    await imports.insert(connection, stored, new.clicks)
    await announce_activity(connection, player_id)
