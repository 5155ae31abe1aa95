"""The parameters and methods that 1.0.0 had, over today's code. Only an old path leads here."""

from dataclasses import dataclass
from uuid import UUID

from ..engine.refusal import Refusal
from ..play.playing import games, moves
from ..play.solving import study
from ..play.solving.pool import SolverPool
from ..play.starting import retries
from ..play.starting.admission import Admission
from ..play.starting.requests import DealRequests
from ..play.visit import Visit
from ..store import totals
from ..store.clock import Clock
from ..store.database import Connection, Database
from ..store.stored_game import StoredGame


class Deals(DealRequests):
    def __init__(
        self,
        database: Database,
        clock: Clock,
        dealer: Admission,
        games: games.Games,
        workers: SolverPool,
    ) -> None:
        super().__init__(database, clock, dealer, games, workers)


class Games(games.Games):
    async def visible(self, visit: Visit | None, game_id: UUID) -> StoredGame | None:
        access = await self.access(visit, game_id)
        return access and access.stored

    async def is_public(self, stored: StoredGame) -> bool:
        return (await self.players_access(stored)).is_public

    async def may_copy(self, stored: StoredGame) -> bool:
        return (await self.players_access(stored)).may_copy

    async def copyable(self, visit: Visit, game_id: UUID) -> StoredGame:
        return (await retries.to_copy(self, visit, game_id)).stored


@dataclass(frozen=True, slots=True)
class Outcome:
    stored: StoredGame
    refusal: Refusal | None = None
    counted: bool = False


class Study(study.Study):
    def __init__(
        self, database: Database, games: games.Games, moves: moves.Moves, workers: SolverPool
    ) -> None:
        super().__init__(database, games, moves, workers)


async def add_record(connection: Connection, player_id: UUID, line: totals.Totals) -> None:
    await totals.add(connection, player_id, line)
