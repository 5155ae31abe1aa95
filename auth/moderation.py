"""What a host can do to a member or a group."""

from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import date
from uuid import UUID

from ..engine.kinds import Size
from ..engine.refusal import RefusalCode, Refused
from ..store import best_times, game_rows, groups, match_name_attempts, members, players, sessions
from ..store.database import Connection, Database
from ..store.events import Topic, nudge
from ..store.groups import StoredGroup
from ..store.members import Listing, Member
from . import names
from .accounts import find_member, leave_attempts_with_name, save_member
from .recovery_codes import hash_code, new_code

_LISTED_AT_ONCE = 1000


class Moderation:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def members(self, search: str = "") -> AsyncGenerator[list[Listing]]:
        """Those whose name holds `search`, by name, in pages. No connection is held in between."""
        part, after = names.fold_if_valid(search), ""
        while part is not None:
            async with self._database.connection() as connection:
                page = await members.listed(connection, part, after, _LISTED_AT_ONCE)
            if not page:
                return
            yield page
            after = page[-1].folded_name

    async def reset(self, name: str) -> str:
        """A recovery code in place of the old one. Until it is used, nothing else changes."""
        code = new_code()
        async with self._locked(name) as (connection, member):
            if member.banned:
                message = f"{member.name} is banned, and could not use a code. Unban them first."
                raise Refused(RefusalCode.NOT_ALLOWED, message)
            await save_member(connection, replace(member, recovery_hash=hash_code(code)))
        return code

    async def ban(self, name: str) -> None:
        """Ends the member's sessions, refuses new ones, and hides their wins."""
        await self._set_banned(name, True)

    async def unban(self, name: str) -> None:
        await self._set_banned(name, False)

    async def rename(self, name: str, new_name: str) -> None:
        """The host's lists of forbidden names do not bind the host."""
        new_name = names.member_name(new_name)
        async with self._locked(name) as (connection, member):
            renamed = replace(member, name=new_name, folded_name=names.fold(new_name))
            await save_member(connection, renamed)
            if day := await players.latest_daily_day(connection, member.player_id):
                await leave_attempts_with_name(connection, member, day)
            await match_name_attempts.leave(connection, member.player_id, member.folded_name)
            for size in Size:
                await nudge(connection, Topic.RANKINGS, size)

    async def strike(self, name: str, size: Size, day: date) -> None:
        """Takes one win out of its ranking. The member's record and run keep it."""
        async with self._locked(name) as (connection, member):
            if not await best_times.strike(connection, member.player_id, day, size):
                message = f"{member.name} has no {size.title()} win on {day}."
                raise Refused(RefusalCode.NOT_FOUND, message)

    async def groups(self, search: str = "") -> list[StoredGroup]:
        """Those whose name holds `search`, case and accents aside, by name."""
        async with self._database.connection() as connection:
            every = await groups.every(connection)
        part = names.fold_accents(search)
        found = [group for group in every if part in names.fold_accents(group.name)]
        return sorted(found, key=lambda group: (names.fold(group.name), group.created_at))

    async def remove_group(self, id_or_invite: UUID | str) -> StoredGroup:
        async with self._database.transaction() as connection:
            if isinstance(id_or_invite, UUID):
                group = await groups.find(connection, id_or_invite)
            else:
                group = await groups.with_invite(connection, id_or_invite)
            if group is None:
                raise Refused(RefusalCode.NOT_FOUND, "No group has that id or invitation.")
            await groups.delete(connection, group.id)
        return group

    async def _set_banned(self, name: str, banned: bool) -> None:
        async with self._locked(name) as (connection, member):
            # Or a win that is being stored just now would miss the change.
            await game_rows.lock_live(connection, member.player_id)
            await save_member(connection, replace(member, banned=banned))
            await best_times.set_banned(connection, member.player_id, banned)
            if banned:
                await sessions.delete_all(connection, member.player_id)

    @asynccontextmanager
    async def _locked(self, name: str) -> AsyncGenerator[tuple[Connection, Member]]:
        async with self._database.transaction() as connection:
            if member := await find_member(connection, name):
                await players.lock(connection, member.player_id)
                member = await members.find(connection, member.player_id)
            if member is None:
                raise Refused(RefusalCode.NOT_FOUND, f"No member is called {name!r}.")
            yield connection, member
