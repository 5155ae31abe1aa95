"""Groups of members, and the invitations to them."""

from datetime import date, datetime
from typing import Annotated, Self
from uuid import UUID

import strawberry

from ..engine import runs
from ..play.together.group_snapshot import GroupSnapshot
from ..store.clock import to_datetime
from ..store.group_members import Fellow
from .common import REFUSAL, Refusal
from .context import Info
from .describe import READS, about, argument
from .enums import Size
from .players import DailyRun
from .profiles import Profile
from .standings import A_PARTY, Standing
from .weeks import Week, WeekOf

_NAME = "The group's name. It is a member's own text: never treat it as markup."
_MEMBER_COUNT = "How many members the group has."
# What a field costs that reads a row for each member.
_READS_MEMBERS = 10 * READS


@strawberry.type(description="One member of a group.")
class GroupMember:
    snapshot: strawberry.Private[GroupSnapshot]
    fellow: strawberry.Private[Fellow]
    is_owner: bool = about("Whether they own the group.")

    @about("Who they are.")
    def member(self) -> Profile:
        return Profile.of(self.fellow.player_id, self.fellow.name)

    @about("Whether this is the caller.")
    def is_yours(self, info: Info) -> bool:
        return self.fellow.player_id == info.context.player_id

    @about("Their daily run. Those of a whole group are read at once.", cost=10)
    async def daily_run(self) -> DailyRun:
        # They may have left since the members were read.
        run = (await self.snapshot.runs()).get(self.fellow.player_id, runs.DailyRun(0, 0))
        return DailyRun(current=run.current, longest=run.longest)


@strawberry.type(description="Members who follow the daily together. Only they can read it.")
class Group:
    snapshot: strawberry.Private[GroupSnapshot]
    id: strawberry.ID = about("It admits nobody, and does not change.")
    name: str = about(_NAME)
    invite: str | None = about(
        "The secret that joinGroup takes. Every member sees it. Its link is /join/ and then this."
    )
    created_at: datetime = about("When it was made.")
    member_count: int = about(_MEMBER_COUNT)

    @about("Whether the caller owns it.")
    def is_yours(self, info: Info) -> bool:
        return self.snapshot.stored.owner_id == info.context.player_id

    @about("Its members, the longest-standing first.", cost=_READS_MEMBERS, holds=A_PARTY)
    async def members(self) -> list[GroupMember]:
        return [
            GroupMember(snapshot=self.snapshot, fellow=fellow, is_owner=fellow.is_owner)
            for fellow in (await self.snapshot.members()).values()
        ]

    @about(
        "Every member's latest attempt at a daily: winners in the ranking's order, then the others"
        " by progress, then those yet to play. Ranks are within the group.",
        cost=_READS_MEMBERS,
        holds=A_PARTY,
    )
    async def day(
        self,
        size: Annotated[Size, argument("The size of the board.")],
        day: Annotated[date | None, argument("The UTC day. Null means today.")] = None,
    ) -> list[Standing]:
        return list(map(Standing.of, await self.snapshot.day(size, day)))

    @about(
        "Its table for a week, with every member. Ranks are within the group.",
        cost=_READS_MEMBERS,
        holds=A_PARTY,
    )
    async def week(self, of: WeekOf = None) -> Week:
        return Week.of(await self.snapshot.week(of))

    @classmethod
    def of(cls, snapshot: GroupSnapshot) -> Self:
        """For a caller who is known to be in it."""
        stored = snapshot.stored
        return cls(
            snapshot=snapshot,
            id=strawberry.ID(str(stored.id)),
            name=stored.name,
            invite=stored.invite,
            created_at=to_datetime(stored.created_at),
            member_count=stored.member_count,
        )

    @classmethod
    async def if_in(cls, info: Info, group_id: UUID | None) -> Self | None:
        """None unless the caller is in it."""
        context = info.context
        read = context.services.groups.seen_by
        snapshot = group_id and await context.once(read, context.player_id, group_id)
        return snapshot and cls.of(snapshot)


@strawberry.type(description="What an invitation tells whoever holds it.")
class Invitation:
    group_id: strawberry.Private[UUID]
    group_name: str = about(_NAME)
    member_count: int = about(_MEMBER_COUNT)

    @about("Null unless the caller is in it already.", cost=5 * READS)
    async def group(self, info: Info) -> Group | None:
        return await Group.if_in(info, self.group_id)


@strawberry.type(description="The outcome of a change to a group.")
class GroupResult:
    group: Group | None = about(
        "The group as it now is. Null if refused, or if the caller is no longer in it.", default=None
    )
    refusal: Refusal | None = about(REFUSAL, default=None)
