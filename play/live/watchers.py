"""Hands each change of a game to the subscriptions that this process holds.

Every subscription *watches* its game. One that *attends* also shows that the player is present.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Generator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias
from uuid import UUID

from ...store.stored_game import StoredGame
from ..visit import Line

# Each change holds the whole game, so a watcher that falls behind loses nothing by skipping.
_MOST_UNREAD = 256

# Whether a watcher wants to be woken for a change, which was made over the given line.
Interest: TypeAlias = Callable[[StoredGame, Line | None], bool]


@dataclass(slots=True, eq=False)
class Watch:
    line: Line
    interest: Interest
    latest: StoredGame
    unread: deque[StoredGame] = field(default_factory=lambda: deque(maxlen=_MOST_UNREAD))
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    attends: bool = False

    def offer(self, stored: StoredGame, origin: Line | None) -> None:
        if stored.game.version <= self.latest.game.version:
            return
        self.latest = stored
        if not stored.game.is_live or self.interest(stored, origin):
            self.unread.append(stored)
            self.changed.set()


class Watchers:
    def __init__(self) -> None:
        self.by_game: dict[UUID, list[Watch]] = {}

    @contextmanager
    def holding(self, watch: Watch) -> Generator[None]:
        game_id = watch.latest.id
        watches = self.by_game.setdefault(game_id, [])
        watches.append(watch)
        try:
            yield
        finally:
            watches.remove(watch)
            if not watches:
                del self.by_game[game_id]

    def publish(self, stored: StoredGame, origin: Line | None = None) -> None:
        for watch in self.by_game.get(stored.id, ()):
            watch.offer(stored, origin)
