"""Who may enter a match, under what name, and when its board may be dealt to them."""

import math
from dataclasses import dataclass, field, replace
from typing import Self
from uuid import UUID, uuid4

from ...auth import names
from ...auth.look_alikes import passes_for
from ...auth.sign_up_rules import SignUpRules
from ...engine.durations import SECOND
from ...engine.matches import MOST_ENTRANTS, Admits, MatchState, Schedule
from ...engine.refusal import Refusal, RefusalCode, Refused, accepted
from ...engine.scoring import spends_attempt
from ...store import game_rows, group_members, match_entries, match_name_attempts, matches, members
from ...store.database import Connection
from ...store.match_entries import Entry
from ...store.members import Member
from ...store.stored_game import StoredGame
from ...store.stored_match import StoredMatch
from .attempts import Attempts

_PLAYED = Refusal(RefusalCode.ALREADY_PLAYED, "You have had your attempt at this match.")
_PLAYED_UNDER_THIS_NAME = Refusal(
    RefusalCode.ALREADY_PLAYED,
    "An earlier account with your name has had its attempt at this match.",
)
_CLOSED = Refusal(RefusalCode.NOT_ALLOWED, "This match has closed.")
_FOR_MEMBERS = Refusal(RefusalCode.MEMBERS_ONLY, "This match is for members. Sign in to play it.")
_FOR_A_GROUP = Refusal(
    RefusalCode.NOT_ALLOWED, "This match is for the members of a group that you are not in."
)
_FULL = Refusal(RefusalCode.NOT_ALLOWED, f"This match is full: it takes {MOST_ENTRANTS} players.")


def no_such_match() -> Refused:
    return Refused(RefusalCode.NOT_FOUND, "There is no match with that id.")


def check_not_closed(schedule: Schedule, now: int) -> None:
    if schedule.state(now) is MatchState.CLOSED:
        raise Refused(_CLOSED.code, _CLOSED.message)


def match_played(attempts: Attempts) -> Refusal:
    return _PLAYED if attempts.latest else _PLAYED_UNDER_THIS_NAME


async def lock_match(connection: Connection, match_id: UUID, shared: bool = False) -> StoredMatch:
    match = await matches.lock(connection, match_id, shared)
    if match is None:
        raise no_such_match()
    return match


@dataclass(frozen=True, slots=True)
class Ticket:
    """A request to enter a match."""

    match_id: UUID
    # What a guest typed, and the rules that it must meet.
    name: str | None
    rules: SignUpRules


@dataclass(frozen=True, slots=True)
class Candidate:
    """Where one player stands with one match."""

    match: StoredMatch
    member: Member | None = None
    is_in_group: bool = False
    entry: Entry | None = None
    attempts: Attempts = field(default_factory=Attempts)

    @classmethod
    async def read(cls, connection: Connection, match: StoredMatch, player_id: UUID) -> Self:
        member = await members.find(connection, player_id)
        entry = await match_entries.find(connection, match.id, player_id)
        group_id = match.terms.group_id
        is_in_group = bool(
            member and group_id and await group_members.is_in(connection, group_id, player_id)
        )
        attempts = await _attempts(connection, match.id, member, entry)
        return cls(match, member, is_in_group, entry, attempts)

    def why_not(self, now: int) -> Refusal | None:
        """Why they can neither take a place nor be dealt. A live attempt can be gone back to."""
        latest = self.attempts.latest
        if latest and latest.game.is_live:
            return None
        if self.attempts.is_spent:
            return match_played(self.attempts)
        if self.match.schedule.state(now) is MatchState.CLOSED:
            return _CLOSED
        if refusal := self.why_not_admitted():
            return refusal
        return _FULL if self.entry is None and self.match.player_count >= MOST_ENTRANTS else None

    def why_not_admitted(self) -> Refusal | None:
        admits = self.match.terms.admits
        if admits is not Admits.ANYONE and self.member is None:
            return _FOR_MEMBERS
        return _FOR_A_GROUP if admits is Admits.GROUP and not self.is_in_group else None


@dataclass(frozen=True, slots=True)
class Entering:
    """A candidate who has asked to enter, while they and the match are locked."""

    candidate: Candidate
    player_id: UUID
    ticket: Ticket

    @classmethod
    async def begin(cls, connection: Connection, player_id: UUID, ticket: Ticket) -> Self:
        """The caller holds the player's lock."""
        entry = await match_entries.find(connection, ticket.match_id, player_id)
        # Racers who ask for no new place or name are dealt side by side.
        has_both = entry is not None and ticket.name in (None, entry.guest_name)
        match = await lock_match(connection, ticket.match_id, shared=has_both)
        return cls(await Candidate.read(connection, match, player_id), player_id, ticket)

    @property
    def attempts(self) -> Attempts:
        return self.candidate.attempts

    async def take_place(self, connection: Connection, now: int) -> None:
        """It changes nothing for one who has been dealt."""
        if self.attempts.latest is None:
            accepted(self.candidate.why_not(now))
            await self._enter(connection, now, game_id=None)

    async def take_attempt(self, connection: Connection, now: int, game_id: UUID) -> None:
        accepted(self.candidate.why_not(now))
        schedule = self.candidate.match.schedule
        if wait := schedule.starts_in(now):
            message = f"This race starts in {math.ceil(wait / SECOND)} s."
            raise Refused(RefusalCode.NOT_ALLOWED, message, retry_after_ms=wait)
        if schedule.state(now) is MatchState.LOBBY:
            message = "This race has not been started yet. Take a place, and wait for its start."
            raise Refused(RefusalCode.NOT_ALLOWED, message)
        await self._enter(connection, now, game_id)

    def timed(self, dealt: StoredGame) -> StoredGame:
        """The attempt as it is to be stored. A racer's deadlines still run from the deal."""
        entry, schedule = self.candidate.entry, self.candidate.match.schedule
        dealt_at = dealt.game.dealt_at
        check_not_closed(schedule, dealt_at)  # again, since time has passed
        if entry is None or self.attempts.was_dealt:
            return dealt
        started_at = schedule.clock_starts_at(entry.entered_at, dealt_at)
        return replace(dealt, game=replace(dealt.game, started_at=started_at))

    async def _enter(self, connection: Connection, now: int, game_id: UUID | None) -> None:
        before, match_id = self.candidate.entry, self.ticket.match_id
        name = None if self.candidate.member else await self._guest_name(connection)
        entry = before or Entry(uuid4(), match_id, self.player_id, entered_at=now)
        entry = replace(entry, guest_name=name, game_id=game_id)
        if entry != before:
            await match_entries.put(connection, entry, name and names.fold(name))
            await matches.announce(connection, match_id)

    async def _guest_name(self, connection: Connection) -> str:
        """A guest can change their name until their first deal."""
        match_id, typed, entry = self.ticket.match_id, self.ticket.name, self.candidate.entry
        own = entry and entry.guest_name
        if own and (typed is None or self.attempts.latest):
            return own
        if typed is None:
            typed = await match_entries.name_before(connection, match_id, self.player_id)
        if typed is None:
            raise Refused(RefusalCode.INVALID_INPUT, "Give a name for the others to know you by.")
        name = self.ticket.rules.new_name(typed)
        folded = names.fold(name)
        is_own = own is not None and folded == names.fold(own)
        if not is_own and await match_entries.is_guest_name_taken(connection, match_id, folded):
            raise Refused(RefusalCode.NAME_TAKEN, f"The name {name} is taken. Choose another.")
        if not is_own and any(passes_for(name, each) for each in await self._others(connection)):
            message = f"The name {name} looks like another in this match. Choose another."
            raise Refused(RefusalCode.NAME_TAKEN, message)
        return name

    async def _others(self, connection: Connection) -> list[str]:
        """The other names that the match's page shows."""
        match = self.candidate.match
        others = await match_entries.names_of_others(connection, match.id, self.player_id)
        if match.maker_name and match.maker_id != self.player_id:
            others.append(match.maker_name)
        return others


async def _attempts(
    connection: Connection, match_id: UUID, member: Member | None, entry: Entry | None
) -> Attempts:
    """The account's own, or else those of an earlier account of its name."""
    if entry and entry.game_id and (own := await game_rows.find(connection, entry.game_id)):
        return Attempts(own, True, spends_attempt(own.game))
    if member is None:
        return Attempts()
    spent = await match_name_attempts.is_spent(connection, match_id, member.folded_name)
    return Attempts(None, spent is not None, bool(spent))
