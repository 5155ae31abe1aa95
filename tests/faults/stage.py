"""What the tests of one fault at a time have in common."""

from contextlib import asynccontextmanager

from tests.support.client import PASSWORD, Client, cells, operation
from tests.support.database import connected
from tests.support.process import eventually

_WAITING_FOR_A_LOCK = """
    FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'
"""


class Stage:
    def __init__(self, fleet, http, database_url):
        self.fleet, self.http, self._database_url = fleet, http, database_url

    def at(self, slot, player=None):
        """The player, or else a stranger, talking to that server."""
        return Client(self.http, self.fleet.servers[slot].url, player and player.token)

    async def guest(self, slot):
        client = self.at(slot)
        assert (await client.enter("enterAsGuest"))["refusal"] is None
        return client

    async def member(self, slot, name):
        client = self.at(slot)
        assert (await client.enter("signUp", name=name, password=PASSWORD))["refusal"] is None
        return client

    async def sql(self, query, *arguments):
        async with connected(self._database_url) as connection:
            return await connection.fetchval(query, *arguments)

    async def ending_of(self, game):
        """Waits for it without asking any server, which would be a contact."""
        query = "SELECT status FROM games WHERE id = $1 AND ended_at IS NOT NULL"
        await eventually(lambda: self.sql(query, game["id"]))
        return await self.sql(query, game["id"])

    @asynccontextmanager
    async def past_deadline(self, game):
        """Brings the deadline of absence forward to now. No server can act on it until the exit."""
        query = "UPDATE games SET absent_at = now() WHERE id = $1 RETURNING absent_at"
        async with connected(self._database_url) as connection, connection.transaction():
            yield await connection.fetchval(query, game["id"])

    @asynccontextmanager
    async def holding_up_moves(self):
        async with connected(self._database_url) as connection, connection.transaction():
            await connection.execute("LOCK clicks")
            yield

    async def moves_are_held_up(self, count):
        await eventually(lambda: self.sql(f"SELECT count(*) = $1 {_WAITING_FOR_A_LOCK}", count))

    async def cut_held_up_connections(self):
        await self.sql(f"SELECT count(pg_terminate_backend(pid)) {_WAITING_FOR_A_LOCK}")


async def send_flags(socket, game, count):
    """Toggles that many flags, with keys, and waits for no answer."""
    feeds = []
    for number, (x, y) in enumerate(cells(game, ".")[:count]):
        arguments = {"game": game["id"], "x": x, "y": y, "key": f"flag {number}"}
        text = operation("mutation", "flag", "game { moves } refusal { code }", arguments)
        feeds.append(await socket.send(text, **arguments))
    return feeds
