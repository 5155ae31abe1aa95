"""Answers that one reader of an event has worked out, for the others who asked the same."""

import asyncio
import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias, TypeGuard
from weakref import WeakKeyDictionary, WeakValueDictionary

from cachetools import LRUCache
from pydantic_core import PydanticSerializationError, to_json

from ....engine.refusal import RefusalCode
from ....play.together.readings import Reading
from .. import limits
from .errors import Json
from .operations import Operation

_Question: TypeAlias = tuple[str, str | None, str]


def encode(value: object) -> bytes:
    try:
        return to_json(value)
    except PydanticSerializationError:
        # A caller's text can hold half a surrogate pair, which only the slower encoder escapes.
        return json.dumps(value, separators=(",", ":")).encode()


class SharedAnswer(dict[str, Any]):
    """Its JSON is made once, however many it is compared for and sent to."""

    @cached_property
    def encoded(self) -> bytes:
        return encode(self)


@dataclass(frozen=True, slots=True)
class _Kept:
    # Held so that its id stays its own.
    event: object
    answer: SharedAnswer
    price: int


_kept = LRUCache[tuple[int, _Question], _Kept](4 * limits.COST, getsizeof=lambda kept: kept.price)
# A reading can be large and is soon replaced, so its answers last only as long as it does.
_of_readings = WeakKeyDictionary[object, dict[_Question, SharedAnswer]]()
_turns = WeakValueDictionary[tuple[int, _Question], asyncio.Lock]()


class SharedAnswers:
    """One subscription's view of them."""

    __slots__ = ("_event", "_last_sent", "_price", "_question", "_turn", "_was_shared")

    def __init__(self, operation: Operation) -> None:
        given = json.dumps([operation.variables, operation.extensions], sort_keys=True)
        self._question = operation.text, operation.name, given
        self._price = min(limits.COST, operation.price + (len(operation.text) + len(given)) // 10)
        # The event that this reader is working out the answer to.
        self._event: object = None
        self._turn: asyncio.Lock | None = None
        self._was_shared = True
        self._last_sent: int | None = None

    def to(self, event: object) -> SharedAnswer | None:
        if _is_reading(event):
            return _of_readings.get(event, {}).get(self._question)
        kept = _kept.get((id(event), self._question))
        return kept and kept.answer

    async def wait_for(self, event: object) -> SharedAnswer | None:
        """None if this reader must work it out. The others then wait for `worked_out`."""
        # An answer that is each reader's own is not worth waiting for.
        if self._was_shared and not self.to(event):
            turn = _turns.setdefault((id(event), self._question), asyncio.Lock())
            await turn.acquire()
            self._turn = turn
        if answer := self.to(event):
            self.give_way()
            return answer
        self._event = event
        return None

    def worked_out(self, answer: Json, is_personal: bool) -> SharedAnswer:
        """Errors, and what a Strawberry extension adds, may be about this reader alone."""
        made = SharedAnswer(answer)
        if self._event is not None:
            self._was_shared = not is_personal and answer.keys() == {"data"}
            if self._was_shared:
                self.offer(self._event, made)
        self.give_way()
        return made

    def offer(self, event: object, answer: SharedAnswer) -> None:
        if _is_reading(event):
            _of_readings.setdefault(event, {})[self._question] = answer
        else:
            _kept[id(event), self._question] = _Kept(event, answer, self._price)

    def give_way(self) -> None:
        if self._turn:
            self._turn.release()
        self._turn = self._event = None

    def is_news(self, event: object, answer: SharedAnswer) -> bool:
        """Whether to send it. A reading only may be a change, and an outage is waited out."""
        digest = hash(answer.encoded)
        if _is_reading(event):
            if _met_outage(answer):
                event.ask_for_another()
                return False
            if digest == self._last_sent:
                return False
        self._last_sent = digest
        return True


def _is_reading(event: object) -> TypeGuard[Reading[Any]]:
    return isinstance(event, Reading)


def _met_outage(answer: Json) -> bool:
    codes = (error["extensions"]["code"] for error in answer.get("errors", ()))
    return "data" in answer and RefusalCode.UNAVAILABLE in codes
