"""Nudges between processes, over LISTEN and NOTIFY.

A nudge says where to look, and is not the truth: some are missed while the connection is down,
so every listener is told to look at everything when it comes back.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from typing import TypeAlias
from uuid import UUID

from .database import Connection, Database, reporting_outages

_PROBE_SECONDS = 5

# Given the nudge's payload, or None if anything may have changed.
Listener: TypeAlias = Callable[[str | None], None]


class Topic(StrEnum):
    GAMES = "games"
    GROUPS = "groups"
    MATCHES = "matches"
    PLAYERS = "players"
    RANKINGS = "rankings"
    SESSIONS = "sessions"


async def nudge(connection: Connection, topic: Topic, payload: str) -> None:
    await connection.execute("SELECT pg_notify($1, $2)", topic, payload)


async def announce_activity(connection: Connection, player_id: UUID) -> None:
    """Sent with the commit that deals, ends or brings in a game of theirs."""
    await nudge(connection, Topic.PLAYERS, player_id.hex)


class Events:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._listeners: dict[str, list[Listener]] = defaultdict(list)
        self.connected = asyncio.Event()

    def on(self, topic: Topic, listener: Listener) -> None:
        self._listeners[topic].append(listener)

    async def listen(self) -> None:
        """Delivers nudges until the connection is lost, and then raises DatabaseUnavailable."""
        connection = await self._database.own_connection()
        lost = asyncio.Event()
        try:
            with reporting_outages():
                connection.add_termination_listener(lambda _: lost.set())
                for topic in Topic:
                    await connection.add_listener(topic, self._received)
                for topic in Topic:
                    self._deliver(topic, None)
                self.connected.set()
                while True:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(_PROBE_SECONDS):
                            await lost.wait()
                    # A connection can also die in silence.
                    await connection.execute("SELECT 1")
        finally:
            self.connected.clear()
            connection.terminate()

    def _received(self, _connection: object, _pid: int, topic: str, payload: object) -> None:
        self._deliver(topic, str(payload))

    def _deliver(self, topic: str, payload: str | None) -> None:
        for listener in self._listeners[topic]:
            listener(payload)
