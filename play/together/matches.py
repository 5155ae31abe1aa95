"""A secret board at a link, with one attempt each. docs/matches.md gives the rules in words."""

from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from uuid import UUID

from ...auth.sessions import lock_player
from ...auth.sign_up_rules import SignUpRules
from ...auth.throttling import Limits, Throttle
from ...engine.kinds import Mode
from ...engine.matches import COUNTDOWN
from ...engine.refusal import Refusal, RefusalCode, Refused
from ...store import match_entries, matches
from ...store.clock import Clock
from ...store.database import Connection, Database
from ...store.stored_match import StoredMatch
from ..playing.games import Games
from ..playing.outcome import Outcome
from ..starting.admission import Admission, Offer
from ..starting.entering import (
    Candidate,
    Entering,
    Ticket,
    check_not_closed,
    lock_match,
    no_such_match,
)
from ..starting.stock import Stock
from ..visit import Visit
from .match_making import MatchMaking, announce_to_group
from .standings import Entrant, Placed, in_order

MOST_LISTED = 30


@dataclass(frozen=True, slots=True)
class Roster:
    """A match with its entrants. It is the same whoever asks."""

    match: StoredMatch
    entrants: tuple[Entrant, ...]


class Matches:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        throttle: Throttle,
        rules: SignUpRules,
        games: Games,
        admission: Admission,
        stock: Stock,
    ) -> None:
        self._database = database
        self._clock = clock
        self._throttle = throttle
        self._rules = rules
        self._games = games
        self._admission = admission
        self.making = MatchMaking(database, clock, throttle, rules, stock)

    async def find(self, match_id: UUID) -> StoredMatch | None:
        async with self._database.connection() as connection:
            return await matches.find(connection, match_id)

    async def find_own(self, match_id: UUID, player_id: UUID) -> StoredMatch | None:
        """None unless the player made it, or has a place in it."""
        match = await self.find(match_id)
        if match and (match.maker_id == player_id or await self._has_place(match_id, player_id)):
            return match
        return None

    async def roster(self, match_id: UUID) -> Roster | None:
        match = await self.find(match_id)
        return match and Roster(match, await self.entrants(match_id))

    async def entrants(self, match_id: UUID) -> tuple[Entrant, ...]:
        async with self._database.connection() as connection:
            shown = await match_entries.shown(connection, match_id)
        entrants = [
            Entrant(entry_id, player_id, name, is_guest, await self._games.settled(stored))
            for entry_id, player_id, name, is_guest, stored in shown
        ]
        return tuple(entrants)

    async def standings(self, match_id: UUID) -> list[Placed]:
        return in_order(await self.entrants(match_id))

    async def guest_name(self, match_id: UUID, game_id: UUID) -> str | None:
        async with self._database.connection() as connection:
            return await match_entries.guest_name_in(connection, match_id, game_id)

    async def of_player(self, player_id: UUID) -> list[StoredMatch]:
        async with self._database.connection() as connection:
            return await matches.of_player(connection, player_id, self._clock.now(), MOST_LISTED)

    async def of_group(self, group_id: UUID) -> list[StoredMatch]:
        async with self._database.connection() as connection:
            return await matches.open_in_group(connection, group_id, self._clock.now(), MOST_LISTED)

    async def _has_place(self, match_id: UUID, player_id: UUID) -> bool:
        async with self._database.connection() as connection:
            return await match_entries.find(connection, match_id, player_id) is not None

    async def why_not(self, match: StoredMatch, player_id: UUID | None) -> Refusal | None:
        """A caller with no session is answered as a new guest would be."""
        if player_id is None:
            return Candidate(match).why_not(self._clock.now())
        await self._games.live_of(player_id)  # which ends it, if it is overdue
        async with self._database.connection() as connection:
            candidate = await Candidate.read(connection, match, player_id)
        return candidate.why_not(self._clock.now())

    async def may_start(self, match: StoredMatch, player_id: UUID) -> bool:
        has_place = _is_shared(match) and await self._has_place(match.id, player_id)
        return _may_start(match, player_id, has_place)

    async def deal(
        self, visit: Visit, match_id: UUID, name: str | None, key: str | None
    ) -> Outcome:
        async def prepare() -> Offer:
            async with self._database.connection() as connection:
                found = await matches.board_of(connection, match_id)
            if found is None:
                raise no_such_match()
            board, size, grade = found
            mode, ticket = Mode.MATCH, Ticket(match_id, name, self._rules)
            return Offer(
                board,
                size,
                mode,
                mode.traits.no_guess,
                grade=grade,
                match_id=match_id,
                ticket=ticket,
            )

        return await self._admission.deal(visit, f"match {match_id}", key, prepare, is_quick=True)

    async def join(self, player_id: UUID, match_id: UUID, name: str | None) -> None:
        async with self._changing(player_id, match_id) as (connection, candidate):
            entering = Entering(candidate, player_id, Ticket(match_id, name, self._rules))
            await entering.take_place(connection, self._clock.now())

    async def leave(self, player_id: UUID, match_id: UUID) -> None:
        async with self._changing(player_id, match_id) as (connection, candidate):
            if candidate.attempts.latest:
                message = "You have been dealt this match's board, so your place stays."
                raise Refused(RefusalCode.NOT_ALLOWED, message)
            if candidate.entry:
                await match_entries.delete(connection, candidate.entry.id)

    async def start(self, player_id: UUID, match_id: UUID) -> None:
        async with self._changing(player_id, match_id) as (connection, candidate):
            match, now = candidate.match, self._clock.now()
            if not _may_start(match, player_id, has_place=candidate.entry is not None):
                who = "someone with a place" if _is_shared(match) else "its maker"
                raise Refused(RefusalCode.NOT_ALLOWED, f"Only {who} can start this race.")
            if not match.terms.is_race:
                message = "This match has no lobby: each player starts when they like."
                raise Refused(RefusalCode.NOT_ALLOWED, message)
            if match.schedule.starts_at is None:
                check_not_closed(match.schedule, now)
                await matches.start(connection, match_id, now + COUNTDOWN)
                await matches.announce(connection, match_id)
                await announce_to_group(connection, match.terms)

    async def close(self, player_id: UUID, match_id: UUID) -> None:
        async with self._changing(player_id, match_id) as (connection, candidate):
            match = candidate.match
            if match.maker_id != player_id:
                raise Refused(RefusalCode.NOT_ALLOWED, "Only its maker can close a match.")
            await matches.close(connection, match_id, self._clock.now())
            await matches.announce(connection, match_id)
            await announce_to_group(connection, match.terms)

    @asynccontextmanager
    async def _changing(
        self, player_id: UUID, match_id: UUID
    ) -> AsyncGenerator[tuple[Connection, Candidate]]:
        self._throttle.take(Limits.TOGETHER, player_id)
        async with self._database.transaction() as connection:
            await lock_player(connection, player_id)
            match = await lock_match(connection, match_id)
            yield connection, await Candidate.read(connection, match, player_id)


async def remove_match(database: Database, match_id: UUID, now: int) -> None:
    """For the host. Its live attempts play on, and keep its board sealed until they end."""
    async with database.transaction() as connection:
        match = await matches.find(connection, match_id)
        if match is None or not await matches.remove(connection, match_id, now):
            raise no_such_match()
        await announce_to_group(connection, match.terms)


def _is_shared(match: StoredMatch) -> bool:
    """Whether its lobby is its players' to start. A rematch's maker only pressed first."""
    return match.maker_is_gone or match.is_rematch


def _may_start(match: StoredMatch, player_id: UUID, has_place: bool) -> bool:
    is_maker = match.maker_id == player_id and not match.maker_is_gone
    return is_maker or (has_place and _is_shared(match))
