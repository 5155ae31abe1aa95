"""The operations of one socket. Queries and mutations run one at a time, in the order sent."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Coroutine
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any, TypeVar

from graphql import OperationType

from ....auth.pace import Lanes
from ....schema.context import Context
from ....store.sessions import Session
from ...metrics import SUBSCRIPTIONS
from .. import limits
from ..graphql.errors import BadRequest, Json, past_limit, present_exception
from ..graphql.execution import run, stream
from ..graphql.operations import Operation, read_in_turn
from .subscribed import Subscribed
from .wire import Close, Closing, Wire

T = TypeVar("T")


@dataclass(slots=True, eq=False)
class Request:
    id: str
    payload: Json
    size: int
    context: Context
    # What it counts for while it is a held subscription.
    cost: int = 0

    @property
    def caller(self) -> Session | str:
        identity = self.context.identity
        return identity if isinstance(identity, Session) else self.context.address

    def timed(self, work: Coroutine[Any, Any, T]) -> Awaitable[T]:
        return self.context.meter.timed(work) if self.context.meter else work


class Conversation:
    def __init__(self, wire: Wire, subscribed: Subscribed | None = None) -> None:
        # Why the socket is to be closed. None if the client has closed it.
        self.ended: asyncio.Future[Closing | None] = asyncio.get_running_loop().create_future()
        self._wire = wire
        self._subscribed = subscribed or Subscribed()
        self._unanswered: dict[str, Request] = {}
        self._queue = deque[Request]()
        self._queued_bytes = 0
        self._answering: asyncio.Task[None] | None = None
        self._subscriptions: dict[Request, asyncio.Task[None]] = {}

    def ask(self, request: Request) -> None:
        if request.id in self._unanswered:
            raise Closing(Close.DUPLICATE_ID, f"Subscriber for {request.id} already exists")
        self._queued_bytes += request.size
        if len(self._queue) >= limits.QUEUED_OPERATIONS or self._queued_bytes > limits.QUEUED_BYTES:
            raise Closing(
                Close.PAST_LIMIT,
                f"Queued operations are past the limit of {limits.QUEUED_OPERATIONS:,}"
                f" or {limits.QUEUED_BYTES // limits.KIB:,} KiB. Wait for answers.",
            )
        self._unanswered[request.id] = request
        self._queue.append(request)
        if self._answering is None or self._answering.done():
            self._answering = asyncio.create_task(self._work())

    def withdraw(self, request_id: str) -> None:
        """The client wants no more answers. A move that was sent is made all the same."""
        request = self._unanswered.pop(request_id, None)
        if request in self._subscriptions:
            self._subscriptions[request].cancel()
            self._release(request)

    def end(self, why: Closing | None) -> None:
        if why and why.code is not Close.RESTARTING:
            self._queue.clear()
        if not self.ended.done():
            # Its traceback leads back here, and a cycle would wait for the garbage collector.
            self.ended.set_result(why and why.with_traceback(None))

    async def finish(self, seconds: float) -> None:
        """Works off the queue for a while. The operation under way is never cancelled."""
        if self._answering is not None:
            await asyncio.wait([self._answering], timeout=seconds)
            self._queue.clear()
            await self._answering
        for subscription in self._subscriptions.values():
            subscription.cancel()
        if self._subscriptions:
            await asyncio.wait(self._subscriptions.values())

    async def _work(self) -> None:
        try:
            while self._queue:
                request = self._queue.popleft()
                self._queued_bytes -= request.size
                await request.timed(self._answer(request))
                if refusal := request.context.halted_by:
                    raise Closing(Close.TRY_AGAIN, refusal.message)
                if self._queue:
                    # An operation that never waits would otherwise keep other sockets out.
                    await asyncio.sleep(0)
        except Closing as closing:
            self.end(closing)

    async def _answer(self, request: Request) -> None:
        try:
            # A subscription's request is kept, and has no more need of its text.
            payload, request.payload = request.payload, {}
            if meter := request.context.meter:
                await meter.turn(Lanes.LIGHT)
            operation = await read_in_turn(payload, meter)
            if operation.kind is OperationType.SUBSCRIPTION:
                self._subscribe(request, operation)
                return
            answer = await run(operation, request.context)
        except BadRequest as bad:
            answer = {"errors": bad.errors}
        except Exception as error:
            answer = {"errors": [present_exception(error)]}
        if "data" in answer:
            await self._conclude(request, {"type": "next", "payload": answer}, {"type": "complete"})
        else:
            await self._deliver(request, answer)

    def _subscribe(self, request: Request, operation: Operation) -> None:
        sizes = [held.size for held in self._unanswered.values() if held in self._subscriptions]
        sizes.append(request.size)
        if len(sizes) > limits.SUBSCRIPTIONS_A_SOCKET or sum(sizes) > limits.SUBSCRIBED_BYTES:
            raise past_limit(
                f"This socket's subscriptions are past the limit of {limits.SUBSCRIPTIONS_A_SOCKET}"
                f" or {limits.SUBSCRIBED_BYTES // limits.KIB} KiB. Complete one first."
            )
        if self._is_wanted(request):
            self._subscribed.add(self, request.caller, operation.price)
            request.cost = operation.price
            following = asyncio.create_task(self._follow(request, operation))
            following.add_done_callback(lambda _: self._forget(request))
            self._subscriptions[request] = following

    def _forget(self, subscription: Request) -> None:
        del self._subscriptions[subscription]
        self._release(subscription)

    def _release(self, subscription: Request) -> None:
        self._subscribed.remove(self, subscription.caller, subscription.cost)
        subscription.cost = 0

    async def _follow(self, request: Request, operation: Operation) -> None:
        try:
            with SUBSCRIPTIONS.track_inprogress():
                ending = await request.timed(self._forward(request, operation))
                await self._conclude(request, ending)
        except Closing as closing:
            self.end(closing)

    async def _forward(self, request: Request, operation: Operation) -> Json:
        """Sends each answer of a subscription, and returns the message that ends it."""
        try:
            async with aclosing(stream(operation, request.context)) as answers:
                async for answer in answers:
                    await self._deliver(request, answer)
                    # A shared feed keeps only its latest event, so a slow reader skips the others.
                    if (feed := request.context.feed) and feed.is_shared:
                        await self._wire.until_drained()
        except Closing:
            raise
        except Exception as error:
            return {"type": "error", "payload": [present_exception(error)]}
        return {"type": "complete"}

    async def _deliver(self, request: Request, answer: Json) -> None:
        if "data" not in answer:
            await self._conclude(request, {"type": "error", "payload": answer["errors"]})
        elif self._is_wanted(request):
            await self._wire.send({"id": request.id, "type": "next", "payload": answer})

    async def _conclude(self, request: Request, *messages: Json) -> None:
        if self._is_wanted(request):
            del self._unanswered[request.id]
            await self._wire.send(*[{"id": request.id, **message} for message in messages])

    def _is_wanted(self, request: Request) -> bool:
        return self._unanswered.get(request.id) is request
