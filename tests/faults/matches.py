"""How a bot makes, enters and closes matches. All the bots share the latest links."""

import asyncio
from random import Random

from tests.support.client import code

from .ledger import MatchNotes, Player
from .link import RESULT, Link, World

_MATCH = "match { id state } refusal { code }"
_LINKS_IN_USE = 3
_LOOK_AGAIN_SECONDS = 0.1


class Matches:
    def __init__(self, world: World, link: Link, rng: Random) -> None:
        self._notes, self._link, self._rng = world.ledger.matches, link, rng

    async def pick(self, player: Player, key: str) -> str:
        if self._notes and self._rng.random() < 0.8:
            return self._rng.choice(list(self._notes)[-_LINKS_IN_USE:])
        return await self.make(player, key, lobby=self._rng.random() < 0.3)

    async def make(self, player: Player, key: str, lobby: bool) -> str:
        wish = {"size": "BEGINNER", "lobby": lobby, "key": key}
        result = await self._link.ask("mutation", "createMatch", _MATCH, **wish)
        assert code(result) is None, result
        match_id = result["match"]["id"]
        self._notes[match_id] = MatchNotes(player.id)
        if lobby:
            assert code(await self._change("startMatch", match_id)) is None
        return match_id

    async def deal(self, player: Player, match_id: str, key: str) -> dict:
        """The result. It has no game if the match has closed."""
        name = f"Guest {player.id[:8]}"
        joined = await self._change("joinMatch", match_id, name=name)
        state = joined["match"] and joined["match"]["state"]
        while state in ("LOBBY", "COUNTDOWN"):
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)
            state = (await self._link.ask("query", "match", "state", id=match_id))["state"]
        while True:
            wish = {"match": match_id, "name": name, "key": key}
            selection = f"{RESULT} refusal {{ retryAfterMs }}"
            result = await self._link.ask("mutation", "dealMatch", selection, **wish)
            # Another server's clock may not have reached the start yet.
            if not (code(result) and result["refusal"]["retryAfterMs"]):
                break
        if code(result) == "NOT_ALLOWED":
            assert self._notes[match_id].is_closing, result
        else:
            assert code(result) in (None, "ALREADY_PLAYED"), result
        return result

    async def close_some(self, player: Player) -> None:
        for match_id, notes in list(self._notes.items()):
            if notes.maker == player.id and self._rng.random() < 0.5:
                notes.is_closing = True
                assert code(await self._change("closeMatch", match_id)) is None
                notes.was_closed = True

    async def _change(self, field: str, match_id: str, **arguments: object) -> dict:
        return await self._link.ask("mutation", field, _MATCH, match=match_id, **arguments)
