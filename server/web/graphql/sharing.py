"""Answers that one reader of an event has worked out, for the others who asked the same."""

import json
from dataclasses import dataclass
from typing import Any, TypeAlias

from cachetools import LRUCache

from .. import limits
from .errors import Json
from .operations import Operation

_Question: TypeAlias = tuple[str, str | None, str]


class SharedAnswer(dict[str, Any]):
    """Whoever sends it first keeps its JSON here, for the others."""

    encoded: bytes | None = None


@dataclass(frozen=True, slots=True)
class _Kept:
    # Held so that its id stays its own.
    event: object
    answer: Json
    price: int


_kept = LRUCache[tuple[int, _Question], _Kept](4 * limits.COST, getsizeof=lambda kept: kept.price)


class SharedAnswers:
    """One subscription's view of them."""

    __slots__ = ("_price", "_question")

    def __init__(self, operation: Operation) -> None:
        given = json.dumps([operation.variables, operation.extensions], sort_keys=True)
        self._question = operation.text, operation.name, given
        self._price = min(limits.COST, operation.price + (len(operation.text) + len(given)) // 10)

    def to(self, event: object) -> Json | None:
        kept = _kept.get((id(event), self._question))
        return kept and kept.answer

    def offer(self, event: object, answer: Json) -> None:
        """Errors, and what a Strawberry extension adds, may be about this reader alone."""
        if answer.keys() == {"data"}:
            _kept[id(event), self._question] = _Kept(event, SharedAnswer(answer), self._price)
