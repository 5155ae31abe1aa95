"""Hands each change of a game to the subscriptions that this process holds.

Every subscription *watches* its game. One that *attends* also shows that the player is present.
"""

from collections.abc import Callable, Generator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeAlias
from uuid import UUID

from ...store.stored_game import StoredGame
from ...store.wakeup import Wakeup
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
    unread: list[StoredGame] = field(default_factory=list[StoredGame])
    changed: Wakeup = field(default_factory=Wakeup)
    attends: bool = False

    def offer(self, stored: StoredGame, origin: Line | None) -> None:
        if stored.game.version <= self.latest.game.version:
            return
        self.latest = stored
        if not stored.game.is_live or self.interest(stored, origin):
            self.unread.append(stored)
            del self.unread[:-_MOST_UNREAD]
            self.changed.set()


class Watchers:
    def __init__(self) -> None:
        self.by_game: dict[UUID, list[Watch]] = {}

    @contextmanager
    def holding(self, watch: Watch) -> Generator[None]:
        self.add(watch)
        try:
            yield
        finally:
            self.remove(watch)

    def add(self, watch: Watch) -> None:
        self.by_game.setdefault(watch.latest.id, []).append(watch)

    def remove(self, watch: Watch) -> None:
        watches = self.by_game[watch.latest.id]
        watches.remove(watch)
        if not watches:
            del self.by_game[watch.latest.id]

    def publish(self, stored: StoredGame, origin: Line | None = None) -> None:
        for watch in self.by_game.get(stored.id, ()):
            watch.offer(stored, origin)
