"""A guest who plays Expert games as the web app would, and never makes a mistake."""

import secrets
from collections.abc import Iterator, Mapping
from typing import Self
from uuid import UUID

from surefoot.engine.board import Board
from surefoot.engine.clicks import apply_click
from surefoot.engine.kinds import ClickKind, Size
from surefoot.store.stored_game import unpack

from .client import Json, Socket, WrongAnswer, enter_as_guest
from .servers import Site
from .web_app import GAME_SUBSCRIPTIONS, OPERATIONS, TAB_SUBSCRIPTIONS

WEB_APP_MOVES = {
    ClickKind.OPEN: OPERATIONS["PlayOpen"],
    ClickKind.FLAG: OPERATIONS["PlayFlag"],
    ClickKind.CHORD: OPERATIONS["PlayChord"],
}


def _moves_selecting(fields: str) -> dict[ClickKind, str]:
    return {
        kind: f"""
            mutation ($game: ID!, $x: Int!, $y: Int!, $key: String!) {{
              result: {kind.lower()}(game: $game, x: $x, y: $y, key: $key) {{
                game {{ {fields} }}
                refusal {{ code }}
              }}
            }}
        """
        for kind in WEB_APP_MOVES
    }


ROWS_MOVES = _moves_selecting("rows")
AHEAD_MOVES = _moves_selecting("rows ahead")


async def open_tab(site: Site, token: str) -> Socket:
    socket = await Socket.connect(site.http, token)
    for subscription in TAB_SUBSCRIPTIONS:
        await socket.ask(subscription)
    return socket


class Player:
    def __init__(self, site: Site, socket: Socket) -> None:
        self.socket = socket
        self._site = site
        self._game_id = ""
        self._plan: Iterator[tuple[ClickKind, int, int]] = iter(())

    @classmethod
    async def join(cls, site: Site) -> Self:
        return cls(site, await open_tab(site, await enter_as_guest(site.http)))

    async def deal(self) -> None:
        """Gives up any live game, deals another and subscribes to it."""
        await self._take_up(await self._mutate(OPERATIONS["PlayDeal"], size="EXPERT", mode="FREE"))

    async def deal_match(self, match_id: str) -> Json:
        """The match must be an Expert one, in which they have a place."""
        dealt = await self._mutate(OPERATIONS["DealMatch"], match=match_id)
        await self._take_up(dealt)
        return dealt

    async def _take_up(self, dealt: Json) -> None:
        self._game_id = dealt["id"]
        for subscription in GAME_SUBSCRIPTIONS:
            await self.socket.ask(subscription, game=self._game_id)

    async def peek(self) -> int:
        """Plans the whole game. Returns how many moves it takes."""
        await self.glance()
        plan = list(self._plan)
        self._plan = iter(plan)
        return len(plan)

    async def glance(self) -> None:
        """Reads the layout from the database, and leaves each move to be planned when it is due."""
        query = "SELECT mines, opened FROM games WHERE id = $1"
        [(mines, opened)] = await self._site.database.fetch(query, UUID(self._game_id))
        board = Board(Size.EXPERT.grid, Size.EXPERT.mines, unpack(mines), unpack(opened))
        self._plan = _winning_moves(board)

    async def move(self, mutations: Mapping[ClickKind, str] = WEB_APP_MOVES) -> Json:
        kind, x, y = next(self._plan)
        on = {"on": True} if kind is ClickKind.FLAG else {}
        game = await self._mutate(mutations[kind], game=self._game_id, x=x, y=y, **on)
        if game["rows"][y][x] == ".":
            raise WrongAnswer(game)
        return game

    async def _mutate(self, mutation: str, **variables: object) -> Json:
        result = (await self.socket.ask(mutation, key=secrets.token_hex(10), **variables))["result"]
        if result["refusal"]:
            raise WrongAnswer(result["refusal"])
        return result["game"]


def _winning_moves(board: Board) -> Iterator[tuple[ClickKind, int, int]]:
    """Clears round each number: by flags and a chord, or with an open if one cell is left."""
    grid = board.grid
    while hidden := grid.everywhere & ~board.opened & ~board.mines:
        numbers = board.opened & grid.around(hidden)
        number = numbers & -numbers
        near = grid.around(number)
        if (near & hidden).bit_count() > 1:
            steps = [
                (ClickKind.FLAG, near & board.mines & ~board.flagged),
                (ClickKind.CHORD, number),
            ]
        else:
            steps = [(ClickKind.OPEN, near & hidden or hidden & -hidden)]
        for kind, cells in steps:
            for x, y in grid.points(cells):
                board = apply_click(board, kind, x, y)
                yield kind, x, y
