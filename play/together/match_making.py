"""Making a match, or the rematch of one."""

from contextlib import suppress
from dataclasses import replace
from uuid import UUID, uuid4

from ...auth.sessions import lock_player
from ...auth.sign_up_rules import SignUpRules
from ...auth.throttling import Limits, Throttle
from ...engine.board import Board
from ...engine.dealing import no_guess_board
from ...engine.kinds import Grade
from ...engine.matches import OPEN_FOR, Admits
from ...engine.refusal import RefusalCode, Refused, accepted
from ...store import formats, group_members, matches
from ...store.clock import Clock
from ...store.database import Connection, Database
from ...store.events import Topic, nudge
from ...store.stored_match import Terms
from ..starting.entering import Candidate, Entering, Ticket, lock_match
from ..starting.stock import Stock
from ..visit import made_by_key, stored_key
from .groups import no_such_group

MOST_OPEN_MATCHES = 100


class MatchMaking:
    def __init__(
        self, database: Database, clock: Clock, throttle: Throttle, rules: SignUpRules, stock: Stock
    ) -> None:
        self._database = database
        self._clock = clock
        self._throttle = throttle
        self._rules = rules
        self._stock = stock

    async def create(self, maker_id: UUID, terms: Terms, key: str | None) -> UUID:
        self._throttle.take(Limits.TOGETHER, maker_id)
        if terms.admits is Admits.GROUP and terms.group_id is None:
            raise Refused(RefusalCode.INVALID_INPUT, "Say which group the match admits.")
        request = f"{terms.size} {terms.grade} {terms.admits} {terms.group_id} {terms.is_race}"
        match_key = stored_key(key)
        async with self._database.connection() as connection:
            if repeat := await _repeat(connection, maker_id, match_key, request):
                return repeat
            if terms.group_id and not await group_members.is_in(
                connection, terms.group_id, maker_id
            ):
                raise no_such_group()
        board = await self._new_board(maker_id, terms)
        async with self._database.transaction() as connection:
            await lock_player(connection, maker_id)
            repeat = await _repeat(connection, maker_id, match_key, request)
            return repeat or await self._add(connection, maker_id, terms, board, match_key, request)

    async def rematch(self, player_id: UUID, match_id: UUID, key: str | None) -> UUID:
        """All who ask get the same match, and a place in it if they can have one."""
        self._throttle.take(Limits.TOGETHER, player_id)
        request, match_key = f"rematch {match_id}", stored_key(key)
        board: Board | None = None
        # The board is found outside any transaction, so the first to ask goes round twice.
        while True:
            async with self._database.transaction() as connection:
                await lock_player(connection, player_id)
                before = await lock_match(connection, match_id)
                asker = await Candidate.read(connection, before, player_id)
                if asker.entry is None and before.maker_id != player_id:
                    message = "Only the players of a match, and its maker, can ask for a rematch."
                    raise Refused(RefusalCode.NOT_ALLOWED, message)
                repeat = await _repeat(connection, player_id, match_key, request)
                rematch_id = repeat or before.rematch_id
                if rematch_id is None:
                    terms = _terms_of_rematch(asker)
                    if board:
                        rematch_id = await self._add(
                            connection, player_id, terms, board, match_key, request
                        )
                        await matches.set_rematch(connection, match_id, rematch_id)
                        await matches.announce(connection, match_id)
                if rematch_id:
                    await self._bring_along(connection, player_id, rematch_id)
                    return rematch_id
            board = await self._new_board(player_id, before.terms)

    async def _bring_along(self, connection: Connection, player_id: UUID, match_id: UUID) -> None:
        entering = await Entering.begin(connection, player_id, Ticket(match_id, None, self._rules))
        # One who has no name yet, say, still gets the match, and is told why when they enter.
        with suppress(Refused):
            await entering.take_place(connection, self._clock.now())

    async def _new_board(self, maker_id: UUID, terms: Terms) -> Board:
        await self._throttle.take_shared(Limits.MATCHES, str(maker_id))
        if terms.grade is Grade.STANDARD:
            return no_guess_board(terms.size.grid, terms.size.mines)
        return await self._stock.take(maker_id, terms.size, terms.grade)

    async def _add(
        self,
        connection: Connection,
        maker_id: UUID,
        terms: Terms,
        board: Board,
        key: bytes | None,
        request: str,
    ) -> UUID:
        await formats.require(connection, formats.MATCH)
        match_id, now = uuid4(), self._clock.now()
        if await matches.count_open(connection, maker_id, now) >= MOST_OPEN_MATCHES:
            message = f"You have {MOST_OPEN_MATCHES} open matches. Close one to make another."
            raise Refused(RefusalCode.NOT_ALLOWED, message)
        await matches.insert(connection, match_id, maker_id, terms, board, now, now + OPEN_FOR)
        if key is not None:
            await matches.keep_key(connection, match_id, key, request)
        await announce_to_group(connection, terms)
        return match_id


async def announce_to_group(connection: Connection, terms: Terms) -> None:
    """A group's page lists its open matches."""
    if terms.group_id:
        await nudge(connection, Topic.GROUPS, terms.group_id.hex)


def _terms_of_rematch(asker: Candidate) -> Terms:
    """Nobody posts to a group that they are not in."""
    accepted(asker.why_not_admitted())
    terms = asker.match.terms
    return terms if asker.is_in_group else replace(terms, group_id=None)


async def _repeat(
    connection: Connection, maker_id: UUID, key: bytes | None, request: str
) -> UUID | None:
    first = None if key is None else await matches.find_key(connection, maker_id, key)
    return made_by_key(first, request, "another kind of match")
