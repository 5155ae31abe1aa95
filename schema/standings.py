"""How one player is doing on a board that several share."""

from typing import Self

import strawberry

from ..engine.progress import STEPS
from ..engine.scoring import is_too_fast
from ..play.together.standings import Entrant, Placed
from ..play.together.trails import Trail
from .context import Info
from .describe import READS, about
from .enums import Status
from .games import Game
from .profiles import Profile
from .trails import A_TRAIL, Mark, trail_of

# What a list of standings usually holds.
A_PARTY = 20


@strawberry.type(description="How one player is doing on a board that several share.")
class Standing:
    placed: strawberry.Private[Placed]
    id: strawberry.ID = about("Tells this player from the others on the board. It does not change.")
    name: str = about("Their name. It is their own text: never treat it as markup.")
    is_guest: bool = about("Whether they are a guest, whose name is only what they said it is.")
    status: Status | None = about("Null before their deal.")
    rank: int | None = about("Winners only, from 1. Exact ties share one.")
    progress: float = about(
        "From 0 to 1: the share opened of the safe cells that the deal left hidden."
    )
    dealt_again: bool = about("A mark: the board had been seen before, in a game cut short.")
    too_fast: bool = about("A mark: a win at over 15 moves a second, across 20 moves or more.")

    @property
    def entrant(self) -> Entrant:
        return self.placed.entrant

    @about("The time on their game's clock. Null before their deal.")
    def elapsed_ms(self, info: Info) -> int | None:
        stored = self.entrant.stored
        return stored and stored.game.elapsed_ms(info.context.services.clock.now())

    @about("The moves that they have made. Null before their deal.")
    def moves(self) -> int | None:
        return self.entrant.stored and self.entrant.stored.game.moves

    @about("Whether this is the caller.")
    def is_yours(self, info: Info) -> bool:
        return self.entrant.player_id == info.context.player_id

    @about("Null for a guest.")
    def member(self) -> Profile | None:
        if self.is_guest:
            return None
        return Profile.of(self.entrant.player_id, self.name, self.placed.members)

    @about("Their attempt. Null until the caller may see it.", cost=READS)
    async def game(self, info: Info) -> Game | None:
        return self.entrant.stored and await Game.if_visible(info, self.entrant.stored)

    @about(
        "Their progress over time, which shows no cell. Null until their attempt has ended.",
        cost=A_TRAIL,
        holds=STEPS,
    )
    async def trail(self, info: Info) -> list[Mark] | None:
        trail = await self._trail(info)
        return trail and Mark.along(trail)

    @about(
        "The trail in short, for a long list: the time on their clock at which they had opened"
        " 1/40 of the cells to open, then 2/40, and so on as far as they got. Null whenever trail"
        " is.",
        cost=A_TRAIL,
    )
    async def splits_ms(self, info: Info) -> list[int] | None:
        trail = await self._trail(info)
        return trail and trail.splits_ms

    async def _trail(self, info: Info) -> Trail | None:
        stored = self.entrant.stored
        if stored is None or stored.game.is_live:
            return None
        return await trail_of(info, stored, self.placed.ended)

    @classmethod
    def of(cls, placed: Placed) -> Self:
        entrant, stored = placed.entrant, placed.entrant.stored
        return cls(
            placed=placed,
            id=strawberry.ID(str(entrant.id)),
            name=entrant.name,
            is_guest=entrant.is_guest,
            status=stored and stored.game.status,
            rank=placed.rank,
            progress=entrant.progress,
            dealt_again=bool(stored and stored.dealt_again),
            too_fast=bool(stored and stored.game.status is Status.WON and is_too_fast(stored.game)),
        )
