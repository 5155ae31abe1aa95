"""Becoming a member, proving that one is, and leaving.

A password is checked outside any transaction, since that is slow. What follows from it is then
written under the player's lock, and only if the member is still as they were.
"""

import hmac
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import date
from typing import TypeAlias
from uuid import UUID

from ..engine.refusal import RefusalCode, Refused
from ..engine.scoring import spends_attempt
from ..store import (
    game_rows,
    match_entries,
    match_name_attempts,
    matches,
    members,
    name_attempts,
    players,
    sessions,
)
from ..store.clock import Clock, day_of
from ..store.database import Connection, Database
from ..store.members import Member
from ..store.sessions import Session, SessionKind
from . import names
from .erasing import Eraser
from .passwords import Passwords
from .recovery_codes import hash_code, new_code
from .sessions import Grant, Sessions, require_manager, session_ended
from .sign_up_gate import SignUpGate
from .sign_up_rules import OPEN_TO_ALL, SignUpRules
from .throttling import Limits, Throttle

_WRONG_PASSWORD = "That name and password do not match."
_WRONG_CODE = "That name and recovery code do not match."
_NOT_YOUR_PASSWORD = "That is not your current password."

# More to do in the transaction that admits a member, whose id it is given and whose lock is held.
Welcome: TypeAlias = Callable[[Connection, UUID], Awaitable[None]]


class _AccountChanged(Refused):
    """Between the check of a secret and what was to follow from it."""


async def save_member(connection: Connection, member: Member) -> None:
    try:
        await members.put(connection, member)
    except members.NameTaken:
        message = f"The name {member.name} is taken. Choose another."
        raise Refused(RefusalCode.NAME_TAKEN, message) from None


async def find_member(connection: Connection, typed_name: str) -> Member | None:
    folded = names.fold_if_valid(typed_name)
    return await members.named(connection, folded) if folded else None


async def leave_attempts_with_name(connection: Connection, member: Member, day: date) -> None:
    """For a member who is giving up their name, and whose lock is held."""
    attempts = await game_rows.latest_attempts(connection, member.player_id, day)
    for size, attempt in attempts.items():
        spent = spends_attempt(attempt.game)
        await name_attempts.add(connection, member.folded_name, day, size, spent)


async def lock_guest(connection: Connection, player_id: UUID) -> bool:
    """False if the player is gone, or is a member.

    It looks before it locks, so that whoever holds one member's lock never waits for another's.
    """
    return (
        await members.find(connection, player_id) is None
        and await players.lock(connection, player_id)
        and await members.find(connection, player_id) is None
    )


class Accounts:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        passwords: Passwords,
        sessions: Sessions,
        throttle: Throttle,
        rules: SignUpRules = OPEN_TO_ALL,
    ) -> None:
        self.rules = rules
        self._database = database
        self._clock = clock
        self._passwords = passwords
        self._sessions = sessions
        self._throttle = throttle
        self._gate = SignUpGate(rules, throttle)
        self._eraser = Eraser(database)

    async def member(self, player_id: UUID) -> Member | None:
        async with self._database.connection() as connection:
            return await members.find(connection, player_id)

    async def sign_up(
        self,
        name: str,
        password: str,
        address: str,
        caller: Session | None,
        end_caller: bool,
        code: str | None = None,
    ) -> Grant:
        """A guest becomes the member, and so keeps their games. Anyone else starts afresh."""
        await self._gate.check(code, address)
        name = self.rules.new_name(name)
        await self._throttle.take_shared(Limits.SIGN_UPS, address)
        password_hash = await self._passwords.choose(password, name, address)
        recovery_code, now = new_code(), self._clock.now()
        async with self._database.transaction() as connection:
            if caller and await lock_guest(connection, caller.player_id):
                player_id = caller.player_id
                if end_caller:
                    await sessions.delete(connection, caller.id)
            else:
                player_id = await players.create(connection, now)
            recovery_hash = hash_code(recovery_code)
            member = Member(player_id, name, names.fold(name), password_hash, recovery_hash, now)
            await save_member(connection, member)
            grant = await self._admit(connection, member)
        return replace(grant, recovery_code=recovery_code)

    async def sign_in(
        self, name: str, password: str, address: str, welcome: Welcome | None = None
    ) -> Grant:
        while True:
            # Another sign-in may have renewed the hash. The password is then checked against that.
            with suppress(_AccountChanged):
                return await self._sign_in(name, password, address, welcome)

    async def _sign_in(
        self, name: str, password: str, address: str, welcome: Welcome | None
    ) -> Grant:
        found = await self._named(name)
        member = await self._check_password(found, name, password, address, _WRONG_PASSWORD)
        if self._passwords.is_outdated(member.password_hash):
            current = replace(member, password_hash=await self._passwords.hash(password, address))
        else:
            current = member
        async with self._unchanged(member) as connection:
            if current != member:
                await save_member(connection, current)
            return await self._admit(connection, member, welcome)

    async def recover(
        self, name: str, code: str, password: str, address: str, welcome: Welcome | None = None
    ) -> Grant:
        member = await self._named(name)
        secret = f"recovery code {member and member.recovery_hash.hex()}"
        async with self._throttle.guessing(secret, names.fold(name), address):
            matches = hmac.compare_digest(hash_code(code), member.recovery_hash if member else b"")
            if member is None or not matches:
                raise Refused(RefusalCode.WRONG_CREDENTIALS, _WRONG_CODE)
        next_code = new_code()
        grant = await self._set_password(member, password, hash_code(next_code), address, welcome)
        return replace(grant, recovery_code=next_code)

    async def change_password(self, caller: Session, old: str, new: str, address: str) -> Grant:
        member = await self._confirm(caller, old, address)
        return await self._set_password(member, new, member.recovery_hash, address)

    async def new_recovery_code(self, caller: Session, password: str, address: str) -> str:
        member, code = await self._confirm(caller, password, address), new_code()
        async with self._unchanged(member) as connection:
            await save_member(connection, replace(member, recovery_hash=hash_code(code)))
        return code

    async def delete(self, caller: Session, password: str, address: str) -> None:
        """The account goes at once. A long history takes many seconds, and goes afterwards."""
        member = await self._confirm(caller, password, address)
        async with self._unchanged(member) as connection:
            await sessions.delete_all(connection, member.player_id)
            await leave_attempts_with_name(connection, member, day_of(self._clock.now()))
            await match_name_attempts.leave(connection, member.player_id, member.folded_name)
            await game_rows.delete_live(connection, member.player_id)
            await match_entries.delete_all(connection, member.player_id)
            await matches.hand_over(connection, member.player_id, to_player=None)
            await members.delete(connection, member.player_id)
            await players.make_due_for_pruning(connection, member.player_id)
        await self._eraser.begin(member.player_id)

    async def _named(self, name: str) -> Member | None:
        async with self._database.connection() as connection:
            return await find_member(connection, name)

    async def _confirm(self, caller: Session, password: str, address: str) -> Member:
        require_manager(caller)
        member = await self.member(caller.player_id)
        if member is None:
            raise session_ended()
        return await self._check_password(
            member, member.name, password, address, _NOT_YOUR_PASSWORD
        )

    async def _check_password(
        self, member: Member | None, name: str, password: str, address: str, if_wrong: str
    ) -> Member:
        stored_hash = member and member.password_hash
        async with self._throttle.guessing(f"password {stored_hash}", names.fold(name), address):
            if member:
                self._throttle.check(Limits.RIGHT_PASSWORDS, member.player_id)
            matches = await self._passwords.matches(password, stored_hash, address)
            if member is None or not matches:
                raise Refused(RefusalCode.WRONG_CREDENTIALS, if_wrong)
        self._throttle.take(Limits.RIGHT_PASSWORDS, member.player_id)
        return member

    async def _set_password(
        self,
        member: Member,
        password: str,
        recovery_hash: bytes,
        address: str,
        welcome: Welcome | None = None,
    ) -> Grant:
        password_hash = await self._passwords.choose(password, member.name, address)
        async with self._unchanged(member) as connection:
            await save_member(
                connection,
                replace(member, password_hash=password_hash, recovery_hash=recovery_hash),
            )
            await sessions.delete_all(connection, member.player_id)
            return await self._admit(connection, member, welcome)

    async def _admit(
        self, connection: Connection, member: Member, welcome: Welcome | None = None
    ) -> Grant:
        if welcome:
            await welcome(connection, member.player_id)
        grant = await self._sessions.start(connection, member.player_id, SessionKind.MEMBER)
        return replace(grant, member_name=member.name)

    @asynccontextmanager
    async def _unchanged(self, member: Member) -> AsyncGenerator[Connection]:
        if member.banned:
            raise Refused(RefusalCode.NOT_ALLOWED, "The host of this site has banned this account.")
        async with self._database.transaction() as connection:
            await players.lock(connection, member.player_id)
            if await members.find(connection, member.player_id) != member:
                raise _AccountChanged(
                    RefusalCode.WRONG_CREDENTIALS, "This account has just changed. Try again."
                )
            yield connection
