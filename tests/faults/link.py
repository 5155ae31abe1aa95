"""A player's way to the service: any server will do, and what goes unanswered is sent again."""

import asyncio
import socket
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

import aiohttp

from tests.support.client import PASSWORD, Client, Feed, Socket, SocketClosed, code, operation
from tests.support.imports import post_replay

from .ledger import LIVE, Ledger, Move, Player, Traffic, now

GAME = "id mode size day mines status rows moves"
RESULT = f"game {{ {GAME} }} refusal {{ code }}"

_PATIENCE_SECONDS = 2
_PASSWORD_SECONDS = 15
_FIELDS = {
    "OPEN": ("open", {}),
    "CHORD": ("chord", {}),
    "TOGGLE_FLAG": ("flag", {}),
    "FLAG": ("flag", {"on": True}),
    "UNFLAG": ("flag", {"on": False}),
}

T = TypeVar("T")


class Unavailable(Exception):
    pass


_DROPS = (Unavailable, SocketClosed, aiohttp.ClientError, OSError)


@dataclass
class World:
    """What all the bots share."""

    http: aiohttp.ClientSession
    urls: Callable[[], list[str]] = list
    thinking_seconds: float = 0
    ledger: Ledger = field(default_factory=Ledger)
    traffic: Traffic = field(default_factory=Traffic)
    links: list["Link"] = field(default_factory=list)
    is_closing: bool = False


class Link:
    def __init__(self, world: World, rng: Random) -> None:
        self._world, self._rng = world, rng
        # Each server that is sent an operation is added to this.
        self.servers_used: set[str] = set()
        self._token: str | None = None
        self._url = ""
        self._socket: Socket | None = None
        self._feeds: dict[str, Feed] = {}
        world.links.append(self)

    async def enter(self, name: str | None) -> Player:
        """As a new member, or with no name as a new guest."""

        async def attempt() -> dict:
            client = Client(self._world.http, self._any_server())
            async with asyncio.timeout(_PASSWORD_SECONDS):
                if name is None:
                    return _usable(await client.enter("enterAsGuest"))
                result = await client.enter("signUp", name=name, password=PASSWORD)
                if code(result) == "NAME_TAKEN":  # by an attempt whose answer was lost
                    result = await client.enter("signIn", name=name, password=PASSWORD)
                return _usable(result)

        result = await self._persist(attempt)
        assert result["refusal"] is None, result
        return Player(result["player"]["id"], name, result["token"])

    def speak_for(self, player: Player) -> None:
        self.hang_up()
        self._token = player.token

    async def ask(self, kind: str, name: str, selection: str, /, **arguments: object) -> dict:
        async def attempt() -> dict:
            return await _answer(await self._send(kind, name, selection, arguments))

        return await self._persist(attempt)

    async def import_game(self, body: bytes) -> str:
        async def attempt() -> str:
            client = Client(self._world.http, self._any_server(), self._token)
            async with asyncio.timeout(_PATIENCE_SECONDS):
                _, answer = await post_replay(client, body)
            assert "id" in _usable(answer), answer
            return answer["id"]

        return await self._persist(attempt)

    async def play(self, game_id: str, moves: list[Move]) -> dict:
        """Sends the moves without waiting for answers. Returns the game after the last."""
        notes, unanswered = self._world.ledger.games[game_id], deque(moves)
        selection = f"counted {RESULT}"

        async def attempt() -> None:
            await self._follow(game_id)
            feeds = []
            for move in unanswered:
                name, options = _FIELDS[move.action]
                arguments = {"game": game_id, "x": move.x, "y": move.y, "key": move.key, **options}
                move.sent_at.append(now())
                feeds.append(await self._send("mutation", name, selection, arguments))
            for feed in feeds:
                answer = await _answer(feed)
                assert code(answer) in (None, "GAME_OVER"), answer
                move = unanswered.popleft()
                move.answer = answer
                if answer["game"]["status"] in LIVE:
                    notes.contact_at = move.sent_at[0]
                    if unanswered:
                        self._world.traffic.mid_burst(self._url)

        await self._persist(attempt)
        return moves[-1].answer["game"]

    async def watch_to_the_end(self, game_id: str) -> None:
        async def attempt() -> None:
            feed = await self._follow(game_id)
            while _value(await feed.answer())["status"] in LIVE:
                pass

        await self._persist(attempt)

    def hang_up(self) -> None:
        self.cut()
        self._socket, self._feeds = None, {}

    def cut(self) -> None:
        """Ends the connection with no goodbye."""
        if self._socket and (wire := self._socket.connection.get_extra_info("socket")):
            with suppress(OSError):
                wire.shutdown(socket.SHUT_RDWR)

    async def _follow(self, game_id: str) -> Feed:
        if game_id not in self._feeds:
            feed = await self._send("subscription", "game", "status", {"id": game_id})
            self._feeds[game_id] = feed
        return self._feeds[game_id]

    async def _send(self, kind: str, name: str, selection: str, arguments: dict) -> Feed:
        if self._socket is None:
            self._url = self._any_server()
            async with asyncio.timeout(_PATIENCE_SECONDS):
                self._socket = await Client(self._world.http, self._url, self._token).socket()
        self.servers_used.add(self._url)
        return await self._socket.send(operation(kind, name, selection, arguments), **arguments)

    def _any_server(self) -> str:
        if urls := self._world.urls():
            return self._rng.choice(urls)
        raise Unavailable

    async def _persist(self, attempt: Callable[[], Awaitable[T]]) -> T:
        while True:
            try:
                return await attempt()
            except _DROPS:
                self.hang_up()
                await asyncio.sleep(self._rng.uniform(0.02, 0.3))


async def _answer(feed: Feed) -> dict:
    async with asyncio.timeout(_PATIENCE_SECONDS):
        return _usable(_value(await feed.answer()))


def _value(answer: dict) -> dict:
    if any(error["extensions"]["code"] == "UNAVAILABLE" for error in answer.get("errors", ())):
        raise Unavailable
    assert "errors" not in answer, answer
    [value] = answer["data"].values()
    return value


def _usable(result: dict) -> dict:
    if result.get("refusal") and code(result) == "UNAVAILABLE":
        raise Unavailable
    return result
