"""A player who reads each number and then clicks the nearest cell that is provably safe."""

import asyncio
import math
import secrets
import time
from dataclasses import dataclass
from functools import partial
from typing import Self

import aiohttp

from surefoot.engine.board import Board
from surefoot.engine.generator import find_no_guess
from surefoot.engine.grid import Point
from surefoot.engine.kinds import Size
from surefoot.engine.rows import layout_rows, live_rows
from tests.support.logic import opened_from, safe_cells

from .client import Json, Socket, WrongAnswer, enter_as_guest

READING_SECONDS = 0.2
_DEAL = "mutation ($text: String!) { dealLayout(text: $text) { game { id } } }"
_OPEN = """
    mutation ($game: ID!, $x: Int!, $y: Int!, $key: String!) {
      open(game: $game, x: $x, y: $y, key: $key) { game { status %s } refusal { code } }
    }
"""


@dataclass(frozen=True, slots=True)
class Script:
    """Worked out beforehand, so that one player's thinking does not hold the others up."""

    layout: str
    start: Point
    # Each click, after the rows that prove it safe.
    steps: list[tuple[list[str], Point]]

    @classmethod
    def for_a_new_board(cls) -> Self:
        grid, mine_count = Size.EXPERT.grid, Size.EXPERT.mines
        start, mines = find_no_guess(grid, mine_count, None, None)
        board, last = Board(grid, mine_count, mines).open(grid.cell(*start)), start
        steps: list[tuple[list[str], Point]] = []
        while not board.is_cleared:
            rows = live_rows(board)
            last = min(safe_cells(rows, mine_count), key=partial(math.dist, last))
            steps.append((rows, last))
            board = board.open(grid.cell(*last))
        return cls("\n".join(layout_rows(board)), start, steps)


class Reader:
    """Knows of the board only what the server has answered."""

    def __init__(self, socket: Socket, game_id: str, script: Script, with_ahead: bool) -> None:
        self._socket = socket
        self._game_id = game_id
        self._script = script
        self._mutation = _OPEN % ("rows ahead" if with_ahead else "rows")
        self._shown: list[str] = []
        self._known: list[str] = []

    @classmethod
    async def seated(cls, http: aiohttp.ClientSession, script: Script, with_ahead: bool) -> Self:
        """A guest, with the script's board dealt and its opening cleared."""
        socket = await Socket.connect(http, await enter_as_guest(http))
        dealt = await socket.ask(_DEAL, text=script.layout)
        reader = cls(socket, dealt["dealLayout"]["game"]["id"], script, with_ahead)
        reader._shown = (await reader._open(*script.start))["rows"]
        return reader

    async def win(self) -> float:
        """The seconds until the server has said that the game is won."""
        began = time.perf_counter()
        answers: list[asyncio.Task[Json]] = []
        for rows, (x, y) in self._script.steps:
            if self._shown != rows:
                raise WrongAnswer(f"The player sees {self._shown}, and not {rows}.")
            await asyncio.sleep(READING_SECONDS)
            answers.append(asyncio.create_task(self._open(x, y)))
            if self._known[y][x].isdigit():
                self._shown = opened_from(self._shown, self._known, {(x, y)})
            else:
                self._shown = (await answers[-1])["rows"]
        last = (await asyncio.gather(*answers))[-1]
        seconds = time.perf_counter() - began
        if last["status"] != "WON":
            raise WrongAnswer(last)
        await self._socket.close()
        return seconds

    async def _open(self, x: int, y: int) -> Json:
        move = {"game": self._game_id, "x": x, "y": y, "key": secrets.token_hex(10)}
        result = (await self._socket.ask(self._mutation, **move))["open"]
        if result["refusal"]:
            raise WrongAnswer(result["refusal"])
        self._known = result["game"].get("ahead") or result["game"]["rows"]
        return result["game"]
