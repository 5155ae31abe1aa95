"""A guest's games joining the account that they sign in to."""

from collections.abc import Generator, Iterable
from contextlib import contextmanager
from uuid import UUID

from ...auth.accounts import Welcome, lock_guest
from ...store import (
    deal_keys,
    game_rows,
    match_entries,
    matches,
    players,
    sessions,
    summaries,
    tallies,
    totals,
    training,
)
from ...store.clock import Clock
from ...store.database import Connection
from ...store.events import announce_activity
from ...store.sessions import Session, SessionKind
from ...store.stored_game import StoredGame
from ..live.relay import Relay
from .endings import replace_locked, time_out_locked
from .joining_entries import leave_one_entry_a_match


class Joining:
    def __init__(self, clock: Clock, relay: Relay) -> None:
        self._clock = clock
        self._relay = relay

    @contextmanager
    def bringing(self, caller: Session | None) -> Generator[Welcome]:
        """A step for the transaction of a sign-in. It does nothing unless the caller is a guest."""
        ended: list[StoredGame] = []

        async def welcome(connection: Connection, member_id: UUID) -> None:
            if caller and await self._lock_if_guest(connection, caller):
                ended.extend(await self._leave_one_live(connection, member_id, caller.player_id))
                await _hand_over(connection, caller.player_id, member_id)

        yield welcome
        for stored in ended:
            self._relay.publish(stored)

    async def _lock_if_guest(self, connection: Connection, caller: Session) -> bool:
        return (
            caller.kind is SessionKind.GUEST
            and await lock_guest(connection, caller.player_id)
            and await sessions.find(connection, caller.id, self._clock.now()) is not None
        )

    async def _leave_one_live(
        self, connection: Connection, member_id: UUID, guest_id: UUID
    ) -> list[StoredGame]:
        """Returns the games that it ended. Like any ending, it locks games before records."""
        both, now = (member_id, guest_id), self._clock.now()
        ended = [
            await time_out_locked(connection, live, now)
            for live in await _lock_live(connection, both)
            if live.is_overdue(now)
        ]
        ended += await leave_one_entry_a_match(connection, member_id, guest_id, now)
        # The member's game stays, unless only the guest's is an attempt.
        still_live = await _lock_live(connection, both)
        for live in sorted(still_live, key=lambda each: not each.game.traits.is_attempt)[1:]:
            ended.append(await replace_locked(connection, live, now))
        return ended


async def _lock_live(connection: Connection, player_ids: Iterable[UUID]) -> list[StoredGame]:
    return [live for each in player_ids if (live := await game_rows.lock_live(connection, each))]


async def _hand_over(connection: Connection, guest_id: UUID, member_id: UUID) -> None:
    await tallies.make_room(connection, member_id, for_games_of=guest_id)
    await game_rows.hand_over(connection, guest_id, member_id)
    await summaries.hand_over(connection, guest_id, member_id)
    await deal_keys.copy(connection, guest_id, member_id)
    for each in await totals.of_player(connection, guest_id):
        await totals.add(connection, member_id, each)
    await training.hand_over(connection, guest_id, member_id)
    await match_entries.hand_over(connection, guest_id, member_id)
    await matches.hand_over(connection, guest_id, member_id)
    await players.delete(connection, guest_id)
    await announce_activity(connection, member_id)
