"""Starting, checking, renewing and ending sessions."""

from dataclasses import dataclass, field, replace
from uuid import UUID, uuid4

from ..engine.refusal import RefusalCode, Refused
from ..store import players, sessions
from ..store.clock import DAY, Clock
from ..store.database import Connection, Database
from ..store.members import Member
from ..store.sessions import Session, SessionKind
from .throttling import Limits, Throttle
from .tokens import Tokens

SESSION_LIFE = 90 * DAY
API_TOKEN_LIFE = 365 * DAY


@dataclass(frozen=True, slots=True)
class Grant:
    session: Session
    token: str = field(repr=False)
    member_name: str | None = None
    recovery_code: str | None = field(default=None, repr=False)


def session_ended() -> Refused:
    return Refused(
        RefusalCode.UNAUTHENTICATED,
        "Your token is not valid, or its session has ended. Sign in again, or enter as a guest.",
    )


def require_manager(session: Session) -> None:
    """Only a session that was opened with the password may manage the account."""
    if session.kind is SessionKind.GUEST:
        raise Refused(RefusalCode.MEMBERS_ONLY, "This is for members. Sign up or sign in first.")
    refuse_api_token(session)


def refuse_read_only(session: Session) -> None:
    if session.read_only:
        raise Refused(
            RefusalCode.NOT_ALLOWED,
            "This token is read-only, so it cannot change anything. Use another, or sign in.",
        )


def refuse_api_token(session: Session) -> None:
    if session.kind is SessionKind.API:
        raise Refused(
            RefusalCode.NOT_ALLOWED, "An API token cannot manage the account. Sign in to do this."
        )


def refuse_former_guest(session: Session, member: Member | None) -> None:
    """A guest's token outlives a sign-up over a socket, with an API token's rights and no more."""
    if member and session.kind is SessionKind.GUEST:
        raise Refused(
            RefusalCode.NOT_ALLOWED,
            "This token is from before you signed up. It can play and read, but cannot manage the"
            " account. Sign in to do this.",
        )


class Sessions:
    def __init__(self, database: Database, clock: Clock, tokens: Tokens, throttle: Throttle):
        self._database = database
        self._clock = clock
        self._tokens = tokens
        self._throttle = throttle

    async def enter_as_guest(self, address: str) -> Grant:
        self._throttle.take(Limits.GUESTS, address)
        async with self._database.transaction() as connection:
            player_id = await players.create(connection, self._clock.now())
            return await self.start(connection, player_id, SessionKind.GUEST)

    async def start(
        self,
        connection: Connection,
        player_id: UUID,
        kind: SessionKind,
        name: str | None = None,
        read_only: bool = False,
    ) -> Grant:
        now = self._clock.now()
        life = API_TOKEN_LIFE if kind is SessionKind.API else SESSION_LIFE
        session = Session(uuid4(), player_id, kind, name, now, now + life, read_only)
        await sessions.insert(connection, session)
        return Grant(session, self._tokens.sign(session))

    def named_by(self, token: str) -> UUID:
        session_id = self._tokens.session_id(token, self._clock.now())
        if session_id is None:
            raise session_ended()
        return session_id

    async def find(self, session_id: UUID) -> Session:
        async with self._database.connection() as connection:
            return await self.confirm(connection, session_id)

    async def confirm(self, connection: Connection, session_id: UUID) -> Session:
        session = await sessions.find(connection, session_id, self._clock.now())
        if session is None:
            raise session_ended()
        return session

    async def renew(self, session: Session) -> Grant:
        """A fresh token. The stored expiry moves at most once a day, to spare a write."""
        expires_at = self._clock.now() + SESSION_LIFE
        if session.kind is not SessionKind.API and expires_at - session.expires_at >= DAY:
            async with self._database.connection() as connection:
                await sessions.extend(connection, session.id, expires_at)
            session = replace(session, expires_at=expires_at)
        return Grant(session, self._tokens.sign(session))

    async def end(self, session: Session) -> None:
        async with self._database.connection() as connection:
            await sessions.delete(connection, session.id)


async def lock_player(connection: Connection, player_id: UUID) -> None:
    """Makes the player's transactions take turns. Refuses if they are gone."""
    if not await players.lock(connection, player_id):
        raise session_ended()
