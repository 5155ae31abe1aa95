"""A player of a server in another process, who knows only what the API tells."""

from dataclasses import dataclass
from typing import Self

import aiohttp

from tests.support.logic import safe_cells

PASSWORD = "stepping stones at dusk"
_GAME = "game { id status mines rows } refusal { code }"


async def get(url: str, **headers: str) -> tuple[int, str]:
    async with aiohttp.request("GET", url, headers=headers) as response:
        return response.status, await response.text(errors="replace")


@dataclass(frozen=True)
class Remote:
    url: str
    token: str | None = None

    async def ask(self, query: str):
        """The value of the query's one field. Each question takes a new connection."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        address = f"{self.url}/graphql"
        async with aiohttp.request("POST", address, json={"query": query}, headers=headers) as sent:
            answer = await sent.json()
        assert "errors" not in answer, answer
        (value,) = answer["data"].values()
        return value

    async def enter(self, how: str = "enterAsGuest") -> Self:
        session = await self.ask(f"mutation {{ {how} {{ token refusal {{ code }} }} }}")
        assert session["refusal"] is None
        return type(self)(self.url, session["token"])

    async def sign_up(self, name: str) -> Self:
        return await self.enter(f'signUp(name: "{name}", password: "{PASSWORD}")')

    async def deal(self, mode: str = "FREE") -> dict:
        dealt = await self.ask(f"mutation {{ deal(size: BEGINNER, mode: {mode}) {{ {_GAME} }} }}")
        return dealt["game"]

    async def win(self, game: dict) -> None:
        while game["status"] == "PLAYING":
            x, y = min(safe_cells(game["rows"], game["mines"]))
            move = f'open(game: "{game["id"]}", x: {x}, y: {y})'
            game = (await self.ask(f"mutation {{ {move} {{ {_GAME} }} }}"))["game"]
        assert game["status"] == "WON"
