"""A match, and the result of changing one."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Self

import strawberry

from ..engine.matches import Admits, MatchState
from ..play.together.matches import Roster
from ..play.together.standings import Placed, in_order
from ..store.clock import to_datetime
from ..store.stored_match import StoredMatch
from .common import REFUSAL, Refusal
from .context import Info
from .describe import READS, about, publish_enum
from .enums import Grade, Size
from .standings import A_PARTY, Standing

if TYPE_CHECKING:
    from .groups import Group

publish_enum(
    MatchState,
    "Where a match stands.",
    LOBBY="A race that has not been started. Players can take places, and nothing is dealt.",
    COUNTDOWN="A race whose starting instant is set, and has not come.",
    OPEN="Its board can be dealt.",
    CLOSED="No more is dealt. Live attempts play on.",
)
publish_enum(
    Admits,
    "Who may enter a match. Whoever has its id may follow it.",
    ANYONE="Guests too.",
    MEMBERS="Any member.",
    GROUP="The members of its group.",
)


@strawberry.type(description="A secret board at a link, with one attempt each.")
class Match:
    stored: strawberry.Private[StoredMatch]
    # None unless they were read with it.
    placed: strawberry.Private[list[Placed] | None]
    id: strawberry.ID = about("Unguessable. It is also the match's link.")
    size: Size = about("The size of its board.")
    grade: Grade = about("The grade of its board.")
    admits: Admits = about("Who may enter.")
    is_race: bool = about("Whether it was made with a lobby, to start at one instant for all.")
    maker_name: str | None = about(
        "Null if its maker is gone, or is a guest who has not entered. It is their own text: never"
        " treat it as markup."
    )
    maker_is_guest: bool = about("Whether its maker is a guest, whose name is only what they said.")
    maker_is_gone: bool = about("Whether its maker is deleted, banned, or a guest who signed out.")
    player_count: int = about("How many have a place.")
    rematch_id: strawberry.ID | None = about("The id of its rematch, once someone has asked.")
    is_rematch: bool = about("Whether it is the rematch of another.")

    @about("Where it stands now.")
    def state(self, info: Info) -> MatchState:
        return self.stored.schedule.state(info.context.services.clock.now())

    @about("When it was made.")
    def created_at(self) -> datetime:
        return to_datetime(self.stored.created_at)

    @about("When it closed, or else will: seven days after it was made.")
    def closes_at(self) -> datetime:
        return to_datetime(self.stored.schedule.closes_at)

    @about("A race's starting instant. Null until it has been started.")
    def starts_at(self) -> datetime | None:
        starts_at = self.stored.schedule.starts_at
        return None if starts_at is None else to_datetime(starts_at)

    @about("What is left of the countdown, by the server's clock. Null in any other state.")
    def starts_in_ms(self, info: Info) -> int | None:
        return self.stored.schedule.starts_in(info.context.services.clock.now())

    @about("Whether its board is secret: until it is closed and no attempt is live.", cost=READS)
    async def is_sealed(self, info: Info) -> bool:
        context = info.context
        if self.stored.schedule.state(context.services.clock.now()) is not MatchState.CLOSED:
            return True
        return await context.once(context.services.games.is_sealed, self.stored.id)

    @about(
        "Winners by time and then moves, then the others by progress. Last come those who have"
        " yet to be dealt. There are at most 200.",
        cost=5 * READS,
        holds=A_PARTY,
    )
    async def standings(self, info: Info) -> list[Standing]:
        return [Standing.of(each) for each in await self._placed(info)]

    @about("The caller's line of the standings. Null if they have no place.", cost=5 * READS)
    async def my_standing(self, info: Info) -> Standing | None:
        player_id = info.context.player_id
        own = (each for each in await self._placed(info) if each.entrant.player_id == player_id)
        return next(map(Standing.of, own), None)

    @about("The group that lists it. Null unless the caller is in that group.", cost=5 * READS)
    async def group(self, info: Info) -> Annotated["Group", strawberry.lazy(".groups")] | None:
        from .groups import Group  # whose matches lead back here

        group_id = self.stored.terms.group_id
        return group_id and await Group.if_in(info, group_id)

    @about("Whether the caller made it.")
    def is_yours(self, info: Info) -> bool:
        return self.stored.maker_id is not None and self.stored.maker_id == info.context.player_id

    @about(
        "Whether the caller can start it now. Its maker can. So can anyone with a place, if it is a"
        " rematch or its maker is gone.",
        cost=READS,
    )
    async def can_start(self, info: Info) -> bool:
        context = info.context
        if self.stored.schedule.state(context.services.clock.now()) is not MatchState.LOBBY:
            return False
        may_start, player_id = context.services.matches.may_start, context.player_id
        return player_id is not None and await context.once(may_start, self.stored, player_id)

    @about(
        "Why the caller cannot enter. Null if they can, or if their attempt is live. A caller with"
        " no session is answered as a new guest would be.",
        cost=5 * READS,
    )
    async def why_not(self, info: Info) -> Refusal | None:
        context = info.context
        why_not = context.services.matches.why_not
        return Refusal.of(await context.once(why_not, self.stored, context.player_id))

    async def _placed(self, info: Info) -> list[Placed]:
        if self.placed is not None:
            return self.placed
        return await info.context.once(info.context.services.matches.standings, self.stored.id)

    @classmethod
    def of_roster(cls, roster: Roster) -> Self:
        return cls.of(roster.match, in_order(roster.entrants))

    @classmethod
    def of(cls, stored: StoredMatch, placed: list[Placed] | None = None) -> Self:
        terms = stored.terms
        return cls(
            stored=stored,
            placed=placed,
            id=strawberry.ID(str(stored.id)),
            size=terms.size,
            grade=terms.grade,
            admits=terms.admits,
            is_race=terms.is_race,
            maker_name=stored.maker_name,
            maker_is_guest=stored.maker_is_guest,
            maker_is_gone=stored.maker_is_gone,
            player_count=stored.player_count,
            rematch_id=stored.rematch_id and strawberry.ID(str(stored.rematch_id)),
            is_rematch=stored.is_rematch,
        )


@strawberry.type(description="The result of making or changing a match.")
class MatchResult:
    match: Match | None = about("The match as it stands now. Null with a refusal.", default=None)
    refusal: Refusal | None = about(REFUSAL, default=None)
