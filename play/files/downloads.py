"""Ended games as replay files."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from uuid import UUID

from ...auth.throttling import Limits, Throttle
from ...engine.finished import Finished
from ...engine.formats import write_evf, write_rawvf
from ...engine.refusal import RefusalCode, Refused
from ...engine.scoring import final_ms
from ...store import clicks
from ...store.database import Database
from ...store.stored_game import StoredGame
from ..playing.games import Games
from ..solving.pool import SHORT_GAME_CLICKS, SolverPool

# By the extension of the file's name.
WRITERS: dict[str, Callable[[Finished], bytes]] = {"evf": write_evf, "rawvf": write_rawvf}


@dataclass(frozen=True, slots=True)
class ReplayFile:
    # Nobody's own text is in it.
    name: str
    content: bytes


class Downloads:
    def __init__(
        self, database: Database, games: Games, solvers: SolverPool, throttle: Throttle
    ) -> None:
        self._database = database
        self._games = games
        self._solvers = solvers
        self._throttle = throttle

    async def file_of(self, address: str, game_id: UUID | None, extension: str) -> ReplayFile:
        """Only a public game may be copied, so it does not matter who is asking."""
        self._throttle.take(Limits.REPLAY_FILES, address)
        access = game_id and await self._games.access(None, game_id)
        if not (access and access.may_copy):
            raise Refused(
                RefusalCode.NOT_FOUND,
                "No game with that id can be downloaded. A game can once it has ended with its"
                " mines shown, and nobody can still play its board in a daily or a match.",
            )
        ended, write = access.stored, WRITERS[extension]
        if ended.clicks <= SHORT_GAME_CLICKS:
            content = write(await self._finished(ended))
        else:
            content = await self._solvers.run_on(address, partial(self._finished, ended), write)
        size = (ended.game.size or "custom").lower()
        return ReplayFile(f"surefoot-{size}-{ended.id.hex[:8]}.{extension}", content)

    async def _finished(self, ended: StoredGame) -> Finished:
        async with self._database.connection() as connection:
            recording = await clicks.recording_of(connection, ended)
        return Finished(recording, ended.game.status, final_ms(ended.game))
