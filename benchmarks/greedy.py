"""One guest who asks for as much as the limits admit, in each of the ways that we know of.

`python -m benchmarks.greedy URL WAY` prints a line once it is under way, and then never stops. It
has a process of its own, so that its work is not taken for the server's.
"""

import asyncio
import json
import sys
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, cycle, repeat
from typing import TypeAlias

import aiohttp
import uvloop

from surefoot.server.web import limits
from tests.schema.dearest import HEIGHT, LARGEST_LAYOUT, WIDTH, dearest_operations

from .client import Json, Socket, WrongAnswer, enter_as_guest, post
from .servers import http_client

_CONNECTIONS = 200
_SEED = 12
_DEAL = "mutation ($text: String!) { dealLayout(text: $text) { game { id } } }"
_OPEN = "mutation ($game: ID!, $y: Int!) { open(game: $game, x: 0, y: $y) { counted } }"
_FLAG = f"mutation ($game: ID!) {{ flag(game: $game, x: 0, y: {HEIGHT - 1}) {{ counted }} }}"


@dataclass(frozen=True, slots=True)
class Guest:
    http: aiohttp.ClientSession
    token: str
    # The largest board that there is, lost after its largest flood.
    ended_game: str

    async def live_game(self) -> str:
        return await _largest_game(self.http, self.token, opens=[0])

    async def open_socket(self) -> aiohttp.ClientWebSocketResponse:
        socket = await self.http.ws_connect(
            "/graphql", protocols=["graphql-transport-ws"], max_msg_size=0
        )
        await socket.send_json({"type": "connection_init", "payload": {"token": self.token}})
        await socket.receive()
        return socket

    async def send_all(self, requests: Iterator[str], in_flight: int = 1) -> None:
        """On every socket that a player may have."""

        async def send_on_one() -> None:
            socket, waiting = await self.open_socket(), 0
            for number, request in enumerate(requests):
                await socket.send_str(f'{{"type":"subscribe","id":"{number}","payload":{request}}}')
                waiting += 1
                while waiting >= in_flight:
                    message = await socket.receive()
                    if message.type is not aiohttp.WSMsgType.TEXT:
                        return
                    waiting -= '"next"' not in message.data[:40]

        await _for_ever(send_on_one, limits.SOCKETS_A_PLAYER)


Way: TypeAlias = Callable[[Guest], Awaitable[None]]


async def dearest(guest: Guest) -> None:
    queries = [each for each in dearest_operations(_SEED) if each.kind == "query"]
    await guest.send_all(cycle([each.request(guest.ended_game) for each in queries]))


async def long_aliases(guest: Guest) -> None:
    safe = " ".join(f"s{number}: safe {{ ...x }}" for number in range(4))
    await guest.send_all(
        _request(
            f"query ($rows: [String!]!) {{ analyse(rows: $rows, mines: 0) {{ analysis {{ {safe} }}"
            f" }} }} fragment x on Point {{ {'a' * letters}: x }}",
            rows=["." * WIDTH] * HEIGHT,
        )
        for letters in cycle([1, 100, 400, 60_000])
    )


async def new_documents(guest: Guest) -> None:
    fields = "...f " * 40 + "id " * (limits.TOKENS - 200)
    await guest.send_all(
        _request(f"query q{number} {{ me {{ {fields} }} }} fragment f on Player {{ id }}")
        for number in count()
    )


async def cheap_operations(guest: Guest) -> None:
    request = _request("{ me { name } }")
    await guest.send_all(repeat(request), in_flight=limits.QUEUED_OPERATIONS - 1)


async def subscriptions(guest: Guest) -> None:
    game = await guest.live_game()
    names = " ".join(f"a{number}: playerName" for number in range(38))
    for selection in cycle([names, "rows ahead", "version"]):
        try:
            socket = await Socket.connect(guest.http, guest.token)
        except (WrongAnswer, TypeError):  # closed at the limit on sockets
            break
        with suppress(WrongAnswer):
            while True:
                await socket.ask(f'subscription {{ game(id: "{game}") {{ {selection} }} }}')
    await _for_ever(lambda: post(guest.http, _FLAG, guest.token, game=game), 1)


async def solver(guest: Guest) -> None:
    dense = "mutation { dealCustom(width: 30, height: 30, mines: 500) { refusal { code } } }"
    await _for_ever(lambda: post(guest.http, dense, guest.token), 99)


async def passwords(guest: Guest) -> None:
    sign_in = 'mutation ($name: String!) { signIn(name: $name, password: "a guess") { token } }'
    names = (f"Nobody {number}" for number in count())
    await _for_ever(lambda: post(guest.http, sign_in, name=next(names)), _CONNECTIONS)


async def posts(guest: Guest) -> None:
    await _for_ever(lambda: post(guest.http, "{ me { name } }", guest.token), _CONNECTIONS)


async def files(guest: Guest) -> None:
    paths = cycle(["/", "/readyz", "/metrics", "/export.json"])

    async def fetch() -> None:
        async with guest.http.get(next(paths)) as response:
            await response.read()

    await _for_ever(fetch, _CONNECTIONS)


async def new_sockets(guest: Guest) -> None:
    async def come_and_go() -> None:
        await (await guest.open_socket()).close()

    await _for_ever(come_and_go, _CONNECTIONS)


async def empty_messages(guest: Guest) -> None:
    async def send() -> None:
        socket = await guest.open_socket()
        while True:
            for _ in range(100):
                await socket.send_str('{"type":"pong"}')
            await asyncio.sleep(0.01)

    await _for_ever(send, limits.SOCKETS_A_PLAYER)


WAYS: dict[str, Way] = {
    "the dearest queries": dearest,
    "analyses under long aliases": long_aliases,
    "long documents that are each new": new_documents,
    "full queues of cheap queries": cheap_operations,
    "all the subscriptions it may hold, and flags": subscriptions,
    "99 dense deals at a time": solver,
    "wrong passwords": passwords,
    "queries over HTTP": posts,
    "files and probes": files,
    "new sockets": new_sockets,
    "messages that ask nothing": empty_messages,
}


def _request(query: str, **variables: object) -> str:
    return json.dumps({"query": query, "variables": variables})


async def _for_ever(job: Callable[[], Awaitable[object]], at_once: int) -> None:
    async def repeat_job() -> None:
        while True:
            with suppress(WrongAnswer, aiohttp.ClientError, ConnectionError):
                await job()

    print("Under way", flush=True)
    await asyncio.gather(*(repeat_job() for _ in range(at_once)))


async def _largest_game(http: aiohttp.ClientSession, token: str, opens: Iterable[int]) -> str:
    dealt: Json = await post(http, _DEAL, token, text=LARGEST_LAYOUT)
    game = dealt["dealLayout"]["game"]["id"]
    for y in opens:
        await post(http, _OPEN, token, game=game, y=y)
    return game


async def _main(url: str, way: str) -> None:
    async with http_client(url) as http:
        token = await enter_as_guest(http)
        await WAYS[way](Guest(http, token, await _largest_game(http, token, [0, HEIGHT - 2])))


if __name__ == "__main__":
    uvloop.run(_main(*sys.argv[1:]))
