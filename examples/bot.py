"""Wins Expert boards over the socket, with the logic that every no-guess board yields to.

It plays as a guest, unless SUREFOOT_TOKEN holds a token.
"""

import asyncio
import os
from argparse import ArgumentParser
from itertools import product
from typing import Any
from uuid import uuid4

from aiohttp import ClientSession
from gql import Client, GraphQLRequest
from gql.client import AsyncClientSession
from gql.transport.aiohttp_websockets import AIOHTTPWebsocketsTransport
from gql.transport.exceptions import TransportConnectionFailed

Cell = tuple[int, int]
# Some undecided cells, and how many of them are mines.
Clue = tuple[set[Cell], int]

ANSWER = "{ game { id status rows mines moves elapsedMs } refusal { message } }"
ENTER = "mutation { enterAsGuest { token refusal { message } } }"
DEAL = "mutation ($key: String) { deal(size: EXPERT, key: $key) " + ANSWER + " }"
OPEN = "mutation ($id: ID!, $x: Int!, $y: Int!) { open(game: $id, x: $x, y: $y) " + ANSWER + " }"


def safe_cells(rows: list[str], total: int, mines: set[Cell]) -> set[Cell]:
    """Some cells that are certainly safe. Adds to `mines` those that it finds on the way."""
    board = {(x, y): shown for y, row in enumerate(rows) for x, shown in enumerate(row)}
    while True:
        undecided = {cell for cell, shown in board.items() if shown == "."} - mines
        clues: list[Clue] = [(undecided, total - len(mines))]
        for (x, y), shown in board.items():
            if shown in "12345678":
                near = set(product((x - 1, x, x + 1), (y - 1, y, y + 1)))
                if near & undecided:
                    clues.append((near & undecided, int(shown) - len(near & mines)))

        safe = {cell for cells, count in clues if count == 0 for cell in cells}
        found = {cell for cells, count in clues if count == len(cells) for cell in cells}
        if not safe and not found:
            # If one clue needs all of its own cells to outnumber another, the other's own are safe.
            for (more, more_count), (fewer, fewer_count) in product(clues, repeat=2):
                if more_count - fewer_count == len(more - fewer):
                    found |= more - fewer
                    safe |= fewer - more
        mines |= found
        if safe:
            return safe
        if not found:
            raise SystemExit("This board needs a guess.")


async def call(session: AsyncClientSession, operation: str, **variables: object) -> Any:
    data = await session.execute(GraphQLRequest(operation, variable_values=variables))
    [result] = data.values()
    if result["refusal"]:
        raise SystemExit(result["refusal"]["message"])
    return result


async def play(session: AsyncClientSession) -> None:
    game = (await call(session, DEAL, key=str(uuid4())))["game"]
    mines: set[Cell] = set()
    while game["status"] == "PLAYING":
        for x, y in safe_cells(game["rows"], game["mines"], mines):
            if game["rows"][y][x] == ".":
                game = (await call(session, OPEN, id=game["id"], x=x, y=y))["game"]
    print(game["status"], game["id"], f"in {game['moves']} moves and {game['elapsedMs']} ms")


async def main(site: str, games: int) -> None:
    url = site.rstrip("/").replace("http", "ws", 1) + "/graphql"
    http = ClientSession()

    def connect(token: str | None) -> Client:
        transport = AIOHTTPWebsocketsTransport(url, init_payload={"token": token}, session=http)
        return Client(transport=transport)

    try:
        if not (token := os.environ.get("SUREFOOT_TOKEN")):
            async with connect(None) as session:
                token = (await call(session, ENTER))["token"]
        async with connect(token) as session:
            for _ in range(games):
                await play(session)
    except TransportConnectionFailed as error:
        raise SystemExit(f"No connection to {site}: {error.__cause__ or error}") from None
    finally:
        await http.close()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("site", nargs="?", default="http://127.0.0.1:8080")
    parser.add_argument("games", nargs="?", default=1, type=int)
    asyncio.run(main(**vars(parser.parse_args())))
