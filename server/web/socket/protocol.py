"""The graphql-transport-ws protocol, from a socket's greeting to its closing."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AbstractContextManager, ExitStack, aclosing
from uuid import UUID

from ....auth.pace import Meter, Pace
from ....engine.refusal import Refusal, RefusalCode, Refused, accepted
from ....play.services import Services
from ....schema.context import Context
from ....store.clock import SECOND
from ....store.sessions import Session
from ..callers import Caller
from ..graphql.errors import BadRequest, Json, present_exception
from ..graphql.operations import as_object, read_object
from .conversation import Conversation, Request
from .greeting import token_in
from .subscribed import Subscribed
from .wire import PROTOCOL, Close, Closing, Wire

_GREETING_TIME = 10 * SECOND
_FINISHING_SECONDS = 5
_LONGEST_ID = 200


class GraphQLSocket:
    def __init__(
        self,
        wire: Wire,
        services: Services,
        caller: Caller,
        seat: Callable[[UUID], AbstractContextManager[None]],
        pace: Pace | None = None,
        subscribed: Subscribed | None = None,
    ) -> None:
        self.wire = wire
        self._services = services
        self._caller = caller
        self._seat = seat
        self._identity: Session | Refusal | None = None
        self._conversation = Conversation(wire, subscribed)
        self._held = ExitStack()
        self._pace = pace or Pace()
        wire.meter = self._new_meter()

    def hang_up(self, why: Closing) -> None:
        """Closes the socket, once the operation under way has been answered."""
        self._conversation.end(why)

    async def serve(self) -> None:
        timeouts = self._services.timeouts
        pinging = self.wire.keep_pinging(timeouts.presence_period, patience=timeouts.absence)
        tasks = [asyncio.create_task(self._end_with(work)) for work in (self._listen(), pinging)]
        with self._held:
            greeting = self._services.clock.call_at(
                self._services.clock.now() + _GREETING_TIME, self._greeting_is_due
            )
            self._held.callback(greeting.cancel)
            try:
                why = await self._conversation.ended
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
                await self._conversation.finish(_FINISHING_SECONDS)
        if why:
            await self.wire.close(why)

    async def _end_with(self, work: Coroutine[None, None, None]) -> None:
        try:
            await work
        except Closing as closing:
            self.hang_up(closing)
        except Exception as error:
            self.hang_up(Closing(Close.INTERNAL, present_exception(error)["message"]))
        finally:
            self._conversation.end(None)

    async def _listen(self) -> None:
        if self.wire.socket.ws_protocol != PROTOCOL:
            raise Closing(Close.WRONG_PROTOCOL, f"Ask for the subprotocol {PROTOCOL}.")
        async with aclosing(self.wire.texts()) as texts:
            await self._hear(texts, until_greeted=True)
            # The tasks that answer are started from here, and so borrow as this caller too.
            with self._new_meter().borrowing():
                await self._hear(texts)

    async def _hear(self, texts: AsyncIterator[str], until_greeted: bool = False) -> None:
        async for text in texts:
            if self._conversation.ended.done():
                return
            try:
                await self._handle(read_object(text, "A message"), len(text))
            except BadRequest as bad:
                raise Closing(Close.BAD_MESSAGE, bad.errors[0]["message"]) from None
            if until_greeted and self._identity is not None:
                return

    async def _handle(self, message: Json, size: int) -> None:
        match message:
            case {"type": "subscribe", "id": str(request_id), "payload": payload} if (
                0 < len(request_id) <= _LONGEST_ID
            ):
                if self._identity is None:
                    raise Closing(Close.NOT_INITIALISED, "Send connection_init first.")
                line = self.wire.line
                context = Context(
                    self._services, self._identity, self._caller.address, line.heard_at, line
                )
                context.meter = self._new_meter()
                payload = as_object(payload, "A payload")
                self._conversation.ask(Request(request_id, payload, size, context))
            case {"type": "complete", "id": str(request_id)}:
                self._conversation.withdraw(request_id)
            case {"type": "connection_init"}:
                await self._greet(message.get("payload"))
            case {"type": "ping"}:
                await self.wire.send({"type": "pong"})
            case {"type": "pong"}:
                pass
            case _:
                raise Closing(Close.BAD_MESSAGE, f"That is not a message of {PROTOCOL}.")

    async def _greet(self, payload: object) -> None:
        if self._identity is not None:
            raise Closing(Close.SECOND_INIT, "Send connection_init only once.")
        token = None if payload is None else token_in(as_object(payload, "A payload"))
        token = self._caller.token if token is None else token
        try:
            self._identity = await self._join(accepted(token))
        except Refused as refused:
            if refused.refusal.code is RefusalCode.UNAVAILABLE:
                raise Closing(Close.TRY_AGAIN, str(refused)) from None
            self._identity = refused.refusal
        self.wire.meter = self._new_meter()
        await self.wire.send({"type": "connection_ack"})

    def _new_meter(self) -> Meter:
        session_id = self._identity.id if isinstance(self._identity, Session) else None
        return Meter(self._pace, session_id, self._caller.address)

    async def _join(self, token: str) -> Session:
        services = self._services
        session_id = services.sessions.named_by(token)
        # Watched before it is read, or it could end unnoticed in between.
        self._held.enter_context(services.session_watch.watching(session_id, self._session_ended))
        session = await services.sessions.find(session_id)
        self._held.enter_context(self._seat(session.player_id))
        self._held.callback(services.clock.call_at(session.expires_at, self._session_ended).cancel)
        return session

    def _session_ended(self) -> None:
        self.hang_up(Closing(Close.SESSION_ENDED, "The session has ended."))

    def _greeting_is_due(self) -> None:
        if self._identity is None:
            self.hang_up(Closing(Close.INIT_TIMEOUT, "No connection_init came in time."))
