"""What one operation knows: the services, and who is calling."""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeAlias, TypeVar, TypeVarTuple
from uuid import UUID

import strawberry
from graphql import DocumentNode

from ..auth.pace import Meter
from ..auth.sessions import Grant
from ..engine.refusal import Refusal, RefusalCode, accepted
from ..play.access import View
from ..play.services import Services
from ..play.solving.study import Student
from ..play.together.readings import Reading
from ..play.visit import Line, Visit
from ..store.sessions import Session
from ..store.stored_game import SharedBoard
from .feed import Feed

Subject = TypeVarTuple("Subject")
T = TypeVar("T")

NO_TOKEN = Refusal(
    RefusalCode.UNAUTHENTICATED,
    "Call enterAsGuest or signIn first. Send the token as `Authorization: Bearer TOKEN`, or on a"
    ' socket as {"token": TOKEN} in connection_init.',
)


class Cookie(Enum):
    KEEP = auto()
    SET = auto()
    CLEAR = auto()


@dataclass(slots=True)
class Context:
    services: Services
    # The caller's session, or why they have none.
    identity: Session | Refusal
    address: str
    arrived_at: int
    # None over HTTP.
    line: Line | None = None
    cookie: Cookie = Cookie.KEEP
    # Set when a change could not be made for now. No change behind it may overtake it.
    halted_by: Refusal | None = None
    # The operation's text, if whoever received it has already parsed and validated it.
    document: DocumentNode | None = None
    meter: Meter | None = None
    # A subscription's events.
    feed: Feed[Any] | None = None
    # While an event is answered that all its followers read through.
    reading: Reading[Any] | None = None
    # Set once anything has asked who is calling. Such an answer is sent to nobody else.
    is_personal: bool = False
    # The codes of the refusals in this answer.
    refused: tuple[RefusalCode, ...] = ()
    _reads: dict[Hashable, Any] | None = None

    @property
    def session(self) -> Session | None:
        """None for a stranger. If the database could not say who is calling, that is raised."""
        self.is_personal = True
        if isinstance(self.identity, Refusal) and self.identity.code is RefusalCode.UNAUTHENTICATED:
            return None
        return self.require_session()

    @property
    def player_id(self) -> UUID | None:
        return self.session and self.session.player_id

    @property
    def is_read_only(self) -> bool:
        return isinstance(self.identity, Session) and self.identity.read_only

    @property
    def student(self) -> Student:
        return Student(self.player_id, self.address)

    def require_session(self) -> Session:
        self.is_personal = True
        return accepted(self.identity)

    def visit(self) -> Visit:
        session = self.require_session()
        return Visit(session.player_id, self.arrived_at, self.line, not session.read_only)

    async def once(self, read: Callable[[*Subject], Awaitable[T]], *subject: *Subject) -> T:
        """Equal reads inside one top-level field are made once. The subject must be hashable."""
        if self.reading:
            return await self.reading.once(read, *subject)
        reads = self._reads = self._reads or {}
        if (read, subject) not in reads:
            reads[read, subject] = await read(*subject)
        return reads[read, subject]

    async def view(self, board: SharedBoard | None) -> View:
        return await self.once(self.services.games.view, self.player_id, board)

    def forget_reads(self) -> None:
        self._reads = None

    def entered(self, grant: Grant) -> None:
        """Over HTTP, the rest of the operation and the cookie follow a new session."""
        if self.line is None:
            self.identity, self.cookie = grant.session, Cookie.SET

    def left(self) -> None:
        self.identity, self.cookie = NO_TOKEN, Cookie.CLEAR


Info: TypeAlias = strawberry.Info[Context, None]
