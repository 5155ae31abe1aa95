"""Things of one kind that are followed live. Each is read once for all who follow it here.

A thing is read again after a nudge that concerns it, and at the instant that its last reading
named. In between it costs one timer.
"""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Hashable
from contextvars import Context
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Generic, TypeVar

import structlog

from ...engine.refusal import Refusal, Refused, accepted
from ...store.clock import SECOND, Clock
from ...store.errors import DatabaseUnavailable
from ...store.events import Events, Topic
from ...store.wakeup import Wakeup
from ..live.relay import batches
from .readings import Cue, Finding, Reading

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

# Moves are answered between one batch of followers and the next.
_BATCH = 5
_BETWEEN_BATCHES_SECONDS = 0.001
# At midnight and after an outage everything is due, and moves need connections too.
_READS_AT_ONCE = 2
_RETRY = SECOND

log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class Rest:
    """The pause after a reading, in which changes gather for the next.

    It shares out the processor, so it goes by real time and not by the game's clock.
    """

    seconds_each: float
    longest_seconds: float

    def seconds(self, rows: int, followers: int) -> float:
        return min(self.seconds_each * (rows + followers), self.longest_seconds)


class _Alarm(Wakeup):
    """Wakes the task of one thing. It leads nowhere, so a reading can hold it with no cycle."""

    __slots__ = ("is_sure",)

    def __init__(self) -> None:
        super().__init__()
        self.is_sure = False

    def ring(self, is_sure: bool = True) -> None:
        self.is_sure |= is_sure
        self.set()


@dataclass(slots=True, eq=False)
class _Follower(Generic[T]):
    check: Callable[[T], None]
    number: int = 0
    # The latest only. A refusal ends the following.
    unread: Reading[T] | Refusal | None = None
    changed: Wakeup = field(default_factory=Wakeup)

    def offer(self, number: int, news: Reading[T] | Refusal) -> None:
        if number > self.number:
            self.number, self.unread = number, news
            self.changed.set()

    def take(self) -> Reading[T]:
        self.changed.clear()
        news, self.unread = self.unread, None
        assert news is not None
        reading = accepted(news)
        self.check(reading.value)
        return reading


@dataclass(slots=True, eq=False)
class _Thing(Generic[T]):
    followers: set[_Follower[T]] = field(default_factory=set[_Follower[T]])
    alarm: _Alarm = field(default_factory=_Alarm)
    # Whether each is a sure cue, and not a hint.
    heeded: dict[Cue, bool] = field(default_factory=dict[Cue, bool])
    telling: asyncio.Task[None] | None = None
    # These three are from its latest finding.
    gist: object = None
    look_at: int = 0
    rows: int = 0

    async def tell(self, number: int, news: Reading[T] | Refusal) -> None:
        for batch in batches(list(self.followers), _BATCH):
            for follower in batch:
                follower.offer(number, news)
            await asyncio.sleep(_BETWEEN_BATCHES_SECONDS)


class Followed(Generic[K, T]):
    """`find` refuses if the thing is gone, and that ends every following of it."""

    def __init__(
        self, clock: Clock, events: Events, find: Callable[[K], Awaitable[Finding[T]]], rest: Rest
    ) -> None:
        self._clock = clock
        self._find = find
        self._rest = rest
        self._things: dict[K, _Thing[T]] = {}
        self._heeding: dict[Cue, set[_Thing[T]]] = {}
        self._places = asyncio.Semaphore(_READS_AT_ONCE)
        # Readings are numbered as they begin, so that none is followed by an older one.
        self._numbers = count(1)
        for topic in set(Topic) - {Topic.SESSIONS}:
            events.on(topic, partial(self._nudged, topic))

    async def follow(
        self, key: K, check: Callable[[T], None] = lambda _: None
    ) -> AsyncGenerator[Reading[T]]:
        """At once, and after what may be a change. `check` refuses what they may not see."""
        thing, follower = self._things.setdefault(key, _Thing()), _Follower(check)
        thing.followers.add(follower)
        try:
            await self._welcome(key, thing, follower)
            while True:
                await follower.changed.wait()
                yield follower.take()
        finally:
            thing.followers.remove(follower)
            if not thing.followers:
                del self._things[key]
                self._heed(thing, {})
                if thing.telling:
                    thing.telling.cancel()
                    thing.telling = None

    async def _welcome(self, key: K, thing: _Thing[T], follower: _Follower[T]) -> None:
        """A newcomer reads for themselves, since they may just have changed the thing."""
        number = next(self._numbers)
        found = await self._find(key)
        follower.check(found.value)
        follower.offer(number, self._reading(thing, found))
        if thing.telling is None:
            self._note(thing, found)
            # It works for all, so it takes nothing from this follower's context.
            thing.telling = asyncio.create_task(self._keep_telling(key, thing), context=Context())

    async def _keep_telling(self, key: K, thing: _Thing[T]) -> None:
        while True:
            await self._clock.wait(thing.alarm, until=thing.look_at)
            try:
                await self._look(key, thing)
            except Exception as error:
                if not isinstance(error, DatabaseUnavailable):
                    log.exception("a followed thing could not be read")
                thing.alarm.is_sure, thing.look_at = True, self._clock.now() + _RETRY
            await asyncio.sleep(self._rest.seconds(thing.rows, len(thing.followers)))

    async def _look(self, key: K, thing: _Thing[T]) -> None:
        async with self._places:
            number, is_sure = next(self._numbers), thing.alarm.is_sure
            thing.alarm.is_sure = False
            try:
                found = await self._find(key)
            except DatabaseUnavailable:
                raise
            except Refused as gone:
                found = gone.refusal
        if isinstance(found, Refusal):
            thing.look_at = self._clock.now() + _RETRY
            await thing.tell(number, found)
            return
        is_news = is_sure or self._clock.now() >= thing.look_at or found.gist != thing.gist
        self._note(thing, found)
        if is_news:
            await thing.tell(number, self._reading(thing, found))

    def _reading(self, thing: _Thing[T], found: Finding[T]) -> Reading[T]:
        retry_at = self._clock.now() + _RETRY
        return Reading(found.value, partial(self._clock.call_at, retry_at, thing.alarm.ring))

    def _note(self, thing: _Thing[T], found: Finding[T]) -> None:
        thing.gist, thing.look_at, thing.rows = found.gist, found.look_at, found.rows
        self._heed(thing, dict.fromkeys(found.hints, False) | dict.fromkeys(found.cues, True))

    def _heed(self, thing: _Thing[T], cues: dict[Cue, bool]) -> None:
        for cue in thing.heeded.keys() - cues.keys():
            self._heeding[cue].remove(thing)
            if not self._heeding[cue]:
                del self._heeding[cue]
        for cue in cues.keys() - thing.heeded.keys():
            self._heeding.setdefault(cue, set()).add(thing)
            # Its nudge may have come during the reading that told of it.
            thing.alarm.ring(cues[cue])
        thing.heeded = cues

    def _nudged(self, topic: Topic, payload: str | None) -> None:
        if payload is None:
            for thing in self._things.values():
                thing.alarm.ring()
        elif self._heeding:
            for word in (None, *payload.split()):
                for thing in self._heeding.get((topic, word), ()):
                    thing.alarm.ring(thing.heeded[topic, word])
