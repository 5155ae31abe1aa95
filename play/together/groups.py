"""Groups of members, who follow the daily together. docs/groups.md gives the rules in words.

A change locks the caller, and then the group.
"""

from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from uuid import UUID, uuid4

from ...auth.invites import invite_in, new_invite
from ...auth.names import group_name
from ...auth.sign_up_rules import SignUpRules
from ...auth.throttling import Limits, Throttle
from ...engine.refusal import RefusalCode, Refused
from ...store import group_members, groups, members, players
from ...store.clock import Clock
from ...store.database import Connection, Database
from ...store.events import Topic, nudge
from ...store.groups import StoredGroup
from ..playing.games import Games
from ..visit import made_by_key, stored_key
from .group_reads import GroupReads

LARGEST_GROUP = 500
MOST_GROUPS = 50


class Groups:
    def __init__(
        self, database: Database, clock: Clock, throttle: Throttle, rules: SignUpRules, games: Games
    ) -> None:
        self._database = database
        self._clock = clock
        self._throttle = throttle
        self._rules = rules
        self.reads = GroupReads(database, games)

    async def seen_by(self, player_id: UUID | None, group_id: UUID) -> StoredGroup | None:
        """None unless the player is in it."""
        if player_id is None:
            return None
        async with self._database.connection() as connection:
            # In this order, so that nobody reads an invitation that was made after their removal.
            stored = await groups.find(connection, group_id)
            return stored if await group_members.is_in(connection, group_id, player_id) else None

    async def of_player(self, player_id: UUID) -> list[StoredGroup]:
        async with self._database.connection() as connection:
            return await groups.of_player(connection, player_id)

    async def invitation(self, pasted: str, address: str) -> StoredGroup | None:
        """A wrong one spends the address's allowance. Once that is gone, any is refused alike."""
        stored = None
        if invite := invite_in(pasted):
            async with self._database.connection() as connection:
                stored = await groups.with_invite(connection, invite)
        is_right = bool(stored and stored.owner_id)
        await self._throttle.check_shared(Limits.WRONG_INVITES, address, spend=not is_right)
        return stored if is_right else None

    async def create(self, player_id: UUID, typed_name: str, key: str | None) -> UUID:
        key_bytes = stored_key(key)
        async with self._changing(player_id) as connection:
            name = self._name(typed_name)
            if made := await _made_before(connection, player_id, key_bytes, name):
                return made
            await _check_room_for_another(connection, player_id)
        # It has a transaction of its own, so all is checked before it and again after.
        await self._throttle.take_shared(Limits.GROUPS, str(player_id))
        async with self._changing(player_id) as connection:
            if made := await _made_before(connection, player_id, key_bytes, name):
                return made
            await _check_room_for_another(connection, player_id)
            group_id, now = uuid4(), self._clock.now()
            await groups.insert(connection, group_id, name, new_invite(), now)
            await group_members.add(connection, group_id, player_id, now)
            if key_bytes is not None:
                await groups.insert_key(connection, player_id, key_bytes, name, group_id)
        return group_id

    async def join(self, player_id: UUID, pasted: str, address: str) -> UUID:
        invited = await self.invitation(pasted, address)
        async with self._changing(player_id) as connection:
            group = invited and await groups.lock(connection, invited.id)
            if not (invited and group and group.invite == invited.invite):
                message = "That invitation is wrong, or has been replaced. Ask for a new one."
                raise Refused(RefusalCode.NOT_FOUND, message)
            if not await group_members.is_in(connection, group.id, player_id):
                await _check_may_join(connection, group, player_id)
                await group_members.add(connection, group.id, player_id, self._clock.now())
        return group.id

    async def leave(self, player_id: UUID, group_id: UUID) -> None:
        """It is no error to be out of it already."""
        async with self._changing(player_id) as connection:
            if await group_members.is_in(connection, group_id, player_id):
                await groups.lock(connection, group_id)
                await group_members.delete(connection, group_id, player_id)

    async def rename(self, player_id: UUID, group_id: UUID, typed_name: str) -> None:
        async with self._changing(player_id) as connection:
            _check_owner(await _locked(connection, group_id, player_id), player_id, "rename it")
            await groups.rename(connection, group_id, self._name(typed_name))

    async def remove(self, player_id: UUID, group_id: UUID, member_id: UUID) -> None:
        """It is no error if they are out of it already."""
        async with self._changing(player_id) as connection:
            group = await _locked(connection, group_id, player_id)
            _check_owner(group, player_id, "remove a member")
            if member_id == player_id:
                message = "You cannot remove yourself. Leave the group instead."
                raise Refused(RefusalCode.NOT_ALLOWED, message)
            if await group_members.delete(connection, group_id, member_id):
                await group_members.shut_out(connection, group_id, member_id)

    async def replace_invite(self, player_id: UUID, group_id: UUID) -> None:
        async with self._changing(player_id) as connection:
            group = await _locked(connection, group_id, player_id)
            _check_owner(group, player_id, "replace its invitation")
            await groups.set_invite(connection, group_id, new_invite())

    async def hand_over(self, player_id: UUID, group_id: UUID, member_id: UUID) -> None:
        """It is no error if they own it already."""
        async with self._changing(player_id) as connection:
            group = await _locked(connection, group_id, player_id)
            if group.owner_id == member_id:
                return
            _check_owner(group, player_id, "hand it over")
            if not await group_members.is_in(connection, group_id, member_id):
                raise no_such_member()
            await group_members.make_owner(connection, group_id, member_id)
            await nudge(connection, Topic.GROUPS, group_id.hex)

    async def delete(self, player_id: UUID, group_id: UUID) -> None:
        async with self._changing(player_id) as connection:
            _check_owner(await _locked(connection, group_id, player_id), player_id, "delete it")
            await groups.delete(connection, group_id)

    @asynccontextmanager
    async def _changing(self, player_id: UUID) -> AsyncGenerator[Connection]:
        self._throttle.take(Limits.TOGETHER, player_id)
        async with self._database.transaction() as connection:
            await players.lock(connection, player_id)
            member = await members.find(connection, player_id)
            if member is None or member.banned:
                raise Refused(RefusalCode.MEMBERS_ONLY, "Groups are for members. Sign up first.")
            yield connection

    def _name(self, typed: str) -> str:
        name = group_name(typed)
        self._rules.forbidden.check(name)
        return name


def no_such_group() -> Refused:
    return Refused(RefusalCode.NOT_FOUND, "You are in no group with that id.")


def no_such_member() -> Refused:
    return Refused(RefusalCode.NOT_FOUND, "The group has no member with that id.")


async def _locked(connection: Connection, group_id: UUID, player_id: UUID) -> StoredGroup:
    group = await groups.lock(connection, group_id)
    if group is None or not await group_members.is_in(connection, group_id, player_id):
        raise no_such_group()
    return group


def _check_owner(group: StoredGroup, player_id: UUID, deed: str) -> None:
    if group.owner_id != player_id:
        raise Refused(RefusalCode.NOT_ALLOWED, f"Only the group's owner can {deed}.")


async def _made_before(
    connection: Connection, player_id: UUID, key: bytes | None, name: str
) -> UUID | None:
    found = None if key is None else await groups.find_key(connection, player_id, key)
    return made_by_key(found, name, "a group of another name")


async def _check_room_for_another(connection: Connection, player_id: UUID) -> None:
    if await group_members.count_groups(connection, player_id) >= MOST_GROUPS:
        message = f"You are in {MOST_GROUPS} groups, which is the most. Leave one first."
        raise Refused(RefusalCode.NOT_ALLOWED, message)


async def _check_may_join(connection: Connection, group: StoredGroup, player_id: UUID) -> None:
    if await group_members.is_shut_out(connection, group.id, player_id):
        message = "You were removed from this group. Only a new invitation can bring you back."
        raise Refused(RefusalCode.NOT_ALLOWED, message)
    if group.member_count >= LARGEST_GROUP:
        message = f"This group is full: it has {LARGEST_GROUP} members."
        raise Refused(RefusalCode.NOT_ALLOWED, message)
    await _check_room_for_another(connection, player_id)
