"""Tells whoever holds a session open, such as a socket, the moment that it ends."""

import asyncio
from collections.abc import Callable, Generator
from contextlib import contextmanager
from uuid import UUID

from ..store import sessions
from ..store.database import Database
from ..store.events import Events, Topic


class SessionWatch:
    def __init__(self, database: Database, events: Events) -> None:
        self._database = database
        self._callbacks: dict[UUID, list[Callable[[], None]]] = {}
        self._may_have_missed = asyncio.Event()
        events.on(Topic.SESSIONS, self._nudged)

    @contextmanager
    def watching(self, session_id: UUID, on_end: Callable[[], None]) -> Generator[None]:
        callbacks = self._callbacks.setdefault(session_id, [])
        callbacks.append(on_end)
        try:
            yield
        finally:
            callbacks.remove(on_end)
            if not callbacks:
                del self._callbacks[session_id]

    async def catch_up(self) -> None:
        """Waits until an ending may have been missed, and then checks every watched session."""
        await self._may_have_missed.wait()
        self._may_have_missed.clear()
        if not (watched := set(self._callbacks)):
            return
        try:
            async with self._database.connection() as connection:
                alive = await sessions.existing(connection, list(watched))
        except Exception:
            self._may_have_missed.set()
            raise
        for session_id in watched - alive:
            self._ended(session_id)

    def _nudged(self, session_id: str | None) -> None:
        if session_id is None:
            self._may_have_missed.set()
        else:
            self._ended(UUID(session_id))

    def _ended(self, session_id: UUID) -> None:
        for callback in self._callbacks.get(session_id, ()):
            callback()
