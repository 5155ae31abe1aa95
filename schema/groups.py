"""Groups of members, and the invitations to them."""

from datetime import date, datetime
from typing import Annotated, Self
from uuid import UUID

import strawberry

from ..play.together.groups import LARGEST_GROUP
from ..play.together.matches import MOST_LISTED
from ..play.together.weeks import monday_of
from ..store.clock import day_of, to_datetime
from ..store.groups import StoredGroup
from .common import REFUSAL, Refusal
from .context import Info
from .describe import READS, about, argument
from .enums import Size
from .matches import Match
from .profiles import Profile
from .runs import DailyRun
from .standings import A_PARTY, Standing
from .weeks import Week, WeekOf

_NAME = "The group's name. It is a member's own text: never treat it as markup."
_MEMBER_COUNT = "How many members the group has."
# What a field costs that reads a row for each member.
_READS_MEMBERS = 10 * READS


@strawberry.type(description="One member of a group.")
class GroupMember:
    member: Profile = about("Who they are.")
    is_owner: bool = about("Whether they own the group.")

    @about("Whether this is the caller.")
    def is_yours(self, info: Info) -> bool:
        return self.member.player_id == info.context.player_id

    @about("Their daily run.", cost=READS)
    async def daily_run(self, info: Info) -> DailyRun:
        return await DailyRun.of_member(info, self.member.player_id, self.member.among)


@strawberry.type(description="Members who follow the daily together. Only they can read it.")
class Group:
    stored: strawberry.Private[StoredGroup]
    id: strawberry.ID = about("It admits nobody, and does not change.")
    name: str = about(_NAME)
    invite: str | None = about(
        "The secret that joinGroup takes. Every member sees it. Its link is /join/ and then this."
    )
    created_at: datetime = about("When it was made.")
    member_count: int = about(_MEMBER_COUNT)
    today: date = about("The UTC day that `day` and `week` show if they are given none.")

    @about("Whether the caller owns it.")
    def is_yours(self, info: Info) -> bool:
        return self.stored.owner_id == info.context.player_id

    @about("Its members, the longest-standing first.", cost=_READS_MEMBERS, holds=A_PARTY)
    async def members(self, info: Info) -> list[GroupMember]:
        context = info.context
        fellows = await context.once(context.services.groups.reads.members, self.stored.id)
        among = frozenset(each.player_id for each in fellows)
        return [
            GroupMember(member=Profile.of(each.player_id, each.name, among), is_owner=each.is_owner)
            for each in fellows
        ]

    @about(
        "Every member's latest attempt at a daily: winners in the ranking's order, then the others"
        " by progress, then those yet to play. Ranks are within the group.",
        cost=_READS_MEMBERS,
        holds=A_PARTY,
    )
    async def day(
        self,
        info: Info,
        size: Annotated[Size, argument("The size of the board.")],
        day: Annotated[date | None, argument("The UTC day. Null means today.")] = None,
    ) -> list[Standing]:
        read = info.context.services.groups.reads.day
        placed = await info.context.once(read, self.stored.id, size, day or self.today)
        return list(map(Standing.of, placed))

    @about(
        "Its table for a week, with every member. Ranks are within the group.",
        cost=_READS_MEMBERS,
        holds=A_PARTY,
    )
    async def week(self, info: Info, of: WeekOf = None) -> Week:
        read = info.context.services.groups.reads.week
        return Week.of(await info.context.once(read, self.stored.id, monday_of(of or self.today)))

    @about(f"Its open matches, newest first: at most {MOST_LISTED}.", cost=5 * READS, holds=5)
    async def matches(self, info: Info) -> list[Match]:
        matches = await info.context.once(info.context.services.matches.of_group, self.stored.id)
        return list(map(Match.of, matches))

    @classmethod
    def of(cls, info: Info, stored: StoredGroup) -> Self:
        """For a caller who is known to be in it."""
        return cls(
            stored=stored,
            id=strawberry.ID(str(stored.id)),
            name=stored.name,
            invite=stored.invite,
            created_at=to_datetime(stored.created_at),
            member_count=stored.member_count,
            today=day_of(info.context.services.clock.now()),
        )

    @classmethod
    async def if_in(cls, info: Info, group_id: UUID | None) -> Self | None:
        """None unless the caller is in it."""
        context = info.context
        read = context.services.groups.seen_by
        stored = group_id and await context.once(read, context.player_id, group_id)
        return stored and cls.of(info, stored)


@strawberry.type(description="What an invitation tells whoever holds it.")
class Invitation:
    group_id: strawberry.Private[UUID]
    group_name: str = about(_NAME)
    member_count: int = about(_MEMBER_COUNT)
    is_full: bool = about(f"Whether it has {LARGEST_GROUP} members, and so admits no more.")

    @about("Null unless the caller is in it already.", cost=5 * READS)
    async def group(self, info: Info) -> Group | None:
        return await Group.if_in(info, self.group_id)

    @classmethod
    def of(cls, stored: StoredGroup) -> Self:
        return cls(
            group_id=stored.id,
            group_name=stored.name,
            member_count=stored.member_count,
            is_full=stored.member_count >= LARGEST_GROUP,
        )


@strawberry.type(description="The outcome of a change to a group.")
class GroupResult:
    group: Group | None = about(
        "The group as it now is. Null if refused, or if the caller is no longer in it.",
        default=None,
    )
    refusal: Refusal | None = about(REFUSAL, default=None)
