"""An API client for tests, over HTTP or a socket."""

import asyncio
import itertools
from collections import defaultdict

import aiohttp

from .logic import safe_cells

PATIENCE_SECONDS = 30
PASSWORD = "moss on a north wall"
GAME = """
    id mode dealtMode noGuess size day dealtAgain width height mines status rows solution
    minesLeft moves version elapsedMs dealtAt endedAt
"""
REFUSAL = "refusal { code message retryAfterMs }"
SESSION = f"token recoveryCode player {{ id name isMember }} {REFUSAL}"
_TYPES = {
    "size": "Size!",
    "mode": "Mode!",
    "grade": "Grade!",
    "day": "Date",
    "game": "ID!",
    "id": "ID!",
    "rows": "[String!]!",
    "from": "RetryPoint!",
    "puzzle": "ID!",
    "technique": "Technique",
    "match": "ID!",
    "group": "ID!",
    "member": "ID!",
    "admits": "Admits!",
    "of": "Date",
}
_PLAIN_TYPES = {bool: "Boolean!", int: "Int!", str: "String!", type(None): "String"}


def operation(kind, field, selection, arguments):
    """The text of an operation with one field, whose arguments are all variables."""
    types = {name: _TYPES.get(name) or _PLAIN_TYPES[type(v)] for name, v in arguments.items()}
    if not types:
        return f"{kind} {{ {field} {{ {selection} }} }}"
    declared = ", ".join(f"${name}: {kind}" for name, kind in types.items())
    passed = ", ".join(f"{name}: ${name}" for name in types)
    return f"{kind} ({declared}) {{ {field}({passed}) {{ {selection} }} }}"


def code(result):
    return result["refusal"] and result["refusal"]["code"]


def error_code(answer):
    return answer["errors"][0]["extensions"]["code"]


def cells(game, characters):
    rows = enumerate(game["rows"])
    return [(x, y) for y, row in rows for x, cell in enumerate(row) if cell in characters]


class Api:
    """What both transports can do. A `game` argument is a game as the API returns it."""

    async def answer(self, query, /, **variables):
        """The whole answer, errors and all."""
        raise NotImplementedError

    async def call(self, query, /, **variables):
        answer = await self.answer(query, **variables)
        assert "errors" not in answer, answer
        return answer["data"]

    async def query(self, field, selection, **arguments):
        text = operation("query", field, selection, arguments)
        return (await self.call(text, **arguments))[field]

    async def mutate(self, field, selection=REFUSAL, **arguments):
        text = operation("mutation", field, selection, arguments)
        return (await self.call(text, **arguments))[field]

    async def try_deal(self, field="deal", **arguments):
        return await self.mutate(field, f"game {{ {GAME} }} {REFUSAL}", **arguments)

    async def deal(self, size="BEGINNER", mode="FREE", **arguments):
        return self._game_of(await self.try_deal(size=size, mode=mode, **arguments))

    async def deal_layout(self, *rows):
        return self._game_of(await self.try_deal("dealLayout", text="\n".join(rows)))

    async def move(self, field, game, x, y, **arguments):
        selection = f"game {{ {GAME} }} counted {REFUSAL}"
        return await self.mutate(field, selection, game=game["id"], x=x, y=y, **arguments)

    async def open(self, game, x, y, **arguments):
        return self._game_of(await self.move("open", game, x, y, **arguments))

    async def flag(self, game, x, y, **arguments):
        return self._game_of(await self.move("flag", game, x, y, **arguments))

    async def chord(self, game, x, y, **arguments):
        return self._game_of(await self.move("chord", game, x, y, **arguments))

    async def give_up(self, game):
        return self._game_of(await self.try_deal("giveUp", game=game["id"]))

    async def game(self, game, selection=GAME):
        return await self.query("game", selection, id=game["id"])

    async def me(self, selection="id name isMember"):
        return await self.query("me", selection)

    async def win(self, game):
        """Opens only cells that can be proved safe."""
        while game["status"] == "PLAYING":
            safe = safe_cells(game["rows"], game["mines"])
            assert safe, game["rows"]
            for x, y in sorted(safe):
                if game["rows"][y][x] == "F" and game["status"] == "PLAYING":
                    game = await self.flag(game, x, y)
                if game["rows"][y][x] == ".":
                    game = await self.open(game, x, y)
        assert game["status"] == "WON"
        return game

    @staticmethod
    def _game_of(result):
        assert result["refusal"] is None, result
        return result["game"]


class Client(Api):
    """Over HTTP. It keeps no cookie."""

    def __init__(self, http, url, token=None, headers=None):
        self.http, self.url, self.token, self.headers = http, url, token, headers or {}
        self.recovery_code = None

    @property
    def authorization(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    async def answer(self, query, /, **variables):
        async with self.http.post(
            f"{self.url}/graphql",
            json={"query": query, "variables": variables},
            headers=self.headers | self.authorization,
        ) as response:
            assert response.status == 200, await response.text()
            return await response.json()

    async def enter(self, field, **arguments):
        """Calls a session mutation, and goes on with its token if there is one."""
        result = await self.mutate(field, SESSION, **arguments)
        self.token = result["token"] or self.token
        self.recovery_code = result["recoveryCode"] or self.recovery_code
        return result

    async def export(self):
        async with self.http.get(f"{self.url}/export.json", headers=self.authorization) as response:
            return await response.json()

    def at(self, site):
        """The same player, talking to another process."""
        return Client(self.http, site.url, self.token, self.headers)

    async def socket(self, **options):
        connection = await self.http.ws_connect(
            f"{self.url}/graphql",
            protocols=["graphql-transport-ws"],
            headers=self.headers,
            **options,
        )
        await connection.send_json({"type": "connection_init", "payload": {"token": self.token}})
        return await Socket.acknowledged(connection)


class SocketClosed(Exception):
    pass


class Socket(Api):
    def __init__(self, connection):
        self.connection = connection
        self._ids = map(str, itertools.count())
        self._inboxes = defaultdict(asyncio.Queue)
        self._closed_with = None
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def acknowledged(cls, connection):
        message = await connection.receive(PATIENCE_SECONDS)
        if message.type is not aiohttp.WSMsgType.TEXT:
            raise SocketClosed(message.data, message.extra)
        assert message.json() == {"type": "connection_ack"}
        return cls(connection)

    async def send(self, query, /, **variables):
        """Starts an operation without waiting for its answer."""
        request_id = next(self._ids)
        feed = Feed(self, request_id, self._inboxes[request_id])
        payload = {"query": query, "variables": variables}
        await self.connection.send_json({"type": "subscribe", "id": request_id, "payload": payload})
        return feed

    async def answer(self, query, /, **variables):
        return await (await self.send(query, **variables)).answer()

    async def subscribe(self, field, selection, **arguments):
        return await self.send(operation("subscription", field, selection, arguments), **arguments)

    async def closed(self):
        """The close code and the reason."""
        await asyncio.wait_for(asyncio.shield(self._reader), PATIENCE_SECONDS)
        return self._closed_with

    async def close(self):
        await self.connection.close()
        await self._reader

    async def _read(self):
        while (message := await self.connection.receive()).type is aiohttp.WSMsgType.TEXT:
            body = message.json()
            self._inboxes[body.get("id")].put_nowait(body)
        self._closed_with = message.data, message.extra
        for inbox in self._inboxes.values():
            inbox.put_nowait({"type": "closed"})


class Feed:
    """The messages of one operation on a socket."""

    def __init__(self, socket, request_id, inbox):
        self._socket, self._id, self._inbox = socket, request_id, inbox

    async def message(self):
        message = await asyncio.wait_for(self._inbox.get(), PATIENCE_SECONDS)
        if message["type"] == "closed":
            raise SocketClosed(*await self._socket.closed())
        return message

    async def answer(self):
        message = await self.message()
        assert message["type"] != "complete", "there is no further answer"
        return {"errors": message["payload"]} if message["type"] == "error" else message["payload"]

    async def next(self):
        """The value of the one field of the next answer."""
        answer = await self.answer()
        assert "errors" not in answer, answer
        [value] = answer["data"].values()
        return value

    async def completes(self):
        return (await self.message())["type"] == "complete"

    async def stop(self):
        await self._socket.connection.send_json({"type": "complete", "id": self._id})
