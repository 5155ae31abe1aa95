"""A GraphQL client that does as little as it can, since it shares the machine with the server."""

import asyncio
import json
from collections.abc import Callable
from typing import Any, Self, TypeAlias

import aiohttp

Json: TypeAlias = dict[str, Any]


class WrongAnswer(Exception):
    """A figure for work that failed would mean nothing."""


async def post(
    http: aiohttp.ClientSession, query: str, token: str | None = None, **variables: object
) -> Json:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    request = {"query": query, "variables": variables}
    async with http.post("/graphql", json=request, headers=headers) as response:
        answer = json.loads(await response.read())
    if "errors" in answer:
        raise WrongAnswer(answer)
    return answer["data"]


async def enter_as_guest(http: aiohttp.ClientSession) -> str:
    """The new guest's token."""
    return (await post(http, "mutation { enterAsGuest { token } }"))["enterAsGuest"]["token"]


class Socket:
    """Speaks graphql-transport-ws. aiohttp answers the server's pings."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        # Errors that nobody was waiting for, such as those of subscriptions.
        self.errors: list[Json] = []
        self._socket = socket
        self._asked = 0
        self._waiting: dict[str, asyncio.Future[Json]] = {}
        self._tap: tuple[str, Callable[[str], None]] | None = None
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, http: aiohttp.ClientSession, token: str | None = None) -> Self:
        socket = await http.ws_connect("/graphql", protocols=["graphql-transport-ws"])
        await socket.send_json({"type": "connection_init", "payload": {"token": token}})
        await socket.receive_json()
        return cls(socket)

    @property
    def is_open(self) -> bool:
        return not self._socket.closed

    async def ask(self, query: str, **variables: object) -> Json:
        """The data of the first answer. A subscription is held until the server ends it."""
        if not self.is_open:
            raise self._closure()
        self._asked += 1
        request_id, answer = str(self._asked), self.next_event()
        payload = {"query": query, "variables": variables}
        await self._socket.send_json({"id": request_id, "type": "subscribe", "payload": payload})
        return await answer

    def next_event(self) -> asyncio.Future[Json]:
        """The next answer to what was asked last."""
        answer = self._waiting[str(self._asked)] = asyncio.get_running_loop().create_future()
        return answer

    def tap(self, hear: Callable[[str], None]) -> None:
        """Hands over the payload of each later event of what was asked last, as unread JSON."""
        self._tap = f'{{"id":"{self._asked}","type":"next","payload":', hear

    async def close(self) -> None:
        await self._socket.close()
        await self._reader

    async def _read(self) -> None:
        async for frame in self._socket:
            if self._tap and frame.data.startswith(self._tap[0]):
                start, hear = self._tap
                hear(frame.data[len(start) : -1])
                continue
            message = json.loads(frame.data)
            if message["type"] == "complete":
                continue
            waiting = self._waiting.pop(message["id"], None)
            failed = message["type"] == "error" or "errors" in message["payload"]
            if waiting is None or waiting.cancelled():
                self.errors += [message] if failed else []
            elif failed:
                waiting.set_exception(WrongAnswer(message))
            else:
                waiting.set_result(message["payload"]["data"])
        for waiting in self._waiting.values():
            if not waiting.cancelled():
                waiting.set_exception(self._closure())

    def _closure(self) -> WrongAnswer:
        return WrongAnswer(f"The socket was closed with {self._socket.close_code}.")
