from typing import Annotated, TypeAlias
from uuid import UUID

import strawberry

from ..play.together.groups import no_such_group, no_such_member
from ..schema.common import After, First, parse_id
from ..schema.context import Info
from ..schema.describe import READS, WRITES, about, argument
from ..schema.groups import Group, GroupResult, Invitation
from ..schema.refusing import refusable
from ..schema.weeks import Week, WeekOf
from .arguments import GroupId, caller_id, required_id

_MemberId: TypeAlias = Annotated[strawberry.ID, argument("The id of the member's Profile.")]
_Name: TypeAlias = Annotated[
    str, argument("2 to 24 characters, by the rules for a member's name. It need not be unique.")
]
_Invite: TypeAlias = Annotated[str, argument("A group's `invite`, or the whole link to it.")]
_Key: TypeAlias = Annotated[
    str | None,
    argument(
        "Any string of up to 64 characters, which makes this safe to send again: a repeat is"
        " answered with the group as it stands. The same key with another name is refused."
    ),
]
# A change, and a read of the group after it.
_CHANGES = 2 * WRITES


@strawberry.type
class GroupQueries:
    @about("Null unless the caller is in it.", cost=5 * READS)
    async def group(self, info: Info, id: GroupId) -> Group | None:
        return await Group.if_in(info, parse_id(id))

    @about(
        "Null if it is wrong or has been replaced. Anyone may ask. Wrong ones are limited.",
        cost=_CHANGES,
    )
    async def invitation(self, info: Info, invite: _Invite) -> Invitation | None:
        group = await info.context.services.groups.invitation(invite, info.context.address)
        return group and Invitation.of(group)

    @about("The whole site's table for a week. Anyone may read it.", cost=10 * READS)
    async def week(
        self, info: Info, of: WeekOf = None, first: First = 20, after: After = None
    ) -> Week:
        return Week.of(await info.context.services.weeks.page(of, first, after))


@strawberry.type
class GroupMutations:
    @refusable("Makes a group, which the caller owns. Groups are for members.", _CHANGES)
    async def create_group(self, info: Info, name: _Name, key: _Key = None) -> GroupResult:
        group_id = await info.context.services.groups.create(caller_id(info), name, key)
        return await _result(info, group_id)

    @refusable("Joins a group. It is no error to be in it already.", _CHANGES)
    async def join_group(self, info: Info, invite: _Invite) -> GroupResult:
        context = info.context
        group_id = await context.services.groups.join(caller_id(info), invite, context.address)
        return await _result(info, group_id)

    @refusable(
        "Leaves a group. It is no error to be out of it already. An owner leaves it to its"
        " longest-standing member, and the last one out takes it along.",
        _CHANGES,
    )
    async def leave_group(self, info: Info, group: GroupId) -> GroupResult:
        await info.context.services.groups.leave(caller_id(info), _group_id(group))
        return GroupResult()

    @refusable("For its owner. Gives a group another name.", _CHANGES)
    async def rename_group(self, info: Info, group: GroupId, name: _Name) -> GroupResult:
        await info.context.services.groups.rename(caller_id(info), _group_id(group), name)
        return await _result(info, _group_id(group))

    @refusable(
        "For its owner. The member cannot come back until the invitation is replaced.", _CHANGES
    )
    async def remove_from_group(self, info: Info, group: GroupId, member: _MemberId) -> GroupResult:
        groups = info.context.services.groups
        await groups.remove(caller_id(info), _group_id(group), _member_id(member))
        return await _result(info, _group_id(group))

    @refusable("For its owner. The old invitation stops working, and the members stay.", _CHANGES)
    async def replace_invite(self, info: Info, group: GroupId) -> GroupResult:
        await info.context.services.groups.replace_invite(caller_id(info), _group_id(group))
        return await _result(info, _group_id(group))

    @refusable("For its owner, who stays in it. Makes another member the owner.", _CHANGES)
    async def hand_over_group(self, info: Info, group: GroupId, member: _MemberId) -> GroupResult:
        groups = info.context.services.groups
        await groups.hand_over(caller_id(info), _group_id(group), _member_id(member))
        return await _result(info, _group_id(group))

    @refusable("For its owner. Deletes a group. Its members keep their games.", _CHANGES)
    async def delete_group(self, info: Info, group: GroupId) -> GroupResult:
        await info.context.services.groups.delete(caller_id(info), _group_id(group))
        return GroupResult()


def _group_id(text: str) -> UUID:
    return required_id(text, no_such_group)


def _member_id(text: str) -> UUID:
    return required_id(text, no_such_member)


async def _result(info: Info, group_id: UUID) -> GroupResult:
    return GroupResult(group=await Group.if_in(info, group_id))
