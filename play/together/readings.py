"""What one look at a followed thing finds, and what its followers are given."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar, TypeVarTuple
from uuid import UUID

from ...store.events import Topic

Subject = TypeVarTuple("Subject")
T = TypeVar("T")
R = TypeVar("R")

# Nudges to listen for: a topic, and the hex of one id in it or else None for all of it.
Cue: TypeAlias = tuple[Topic, str | None]


def cues_for(topic: Topic, ids: Iterable[UUID]) -> frozenset[Cue]:
    return frozenset((topic, each.hex) for each in ids)


@dataclass(frozen=True, slots=True)
class Finding(Generic[T]):
    value: T
    # About how many rows an answer holds.
    rows: int
    # The next instant at which it may change with no nudge.
    look_at: int
    # After one of these, the followers are told.
    cues: frozenset[Cue]
    # These may concern something else. After one, the followers are told if `gist` has changed.
    hints: frozenset[Cue] = frozenset()
    gist: object = None


class Reading(Generic[T]):
    """All the followers in a process are given the same one. It may differ in nothing they read."""

    def __init__(self, value: T, ask_for_another: Callable[[], object]) -> None:
        self.value = value
        # For a follower who meets an outage in reading more.
        self.ask_for_another = ask_for_another
        self._reads: dict[Hashable, Any] = {}
        self._turns: dict[Hashable, asyncio.Lock] = {}

    async def once(self, read: Callable[[*Subject], Awaitable[R]], *subject: *Subject) -> R:
        """What the first follower reads beyond `value` serves the others too."""
        key = read, subject
        if key not in self._reads:
            async with self._turns.setdefault(key, asyncio.Lock()):
                if key not in self._reads:
                    self._reads[key] = await read(*subject)
        return self._reads[key]
