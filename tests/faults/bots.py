"""Bots that come as guests and members, play a few games each, and note all they are told."""

import asyncio
from enum import Enum, auto
from itertools import count
from random import Random

from tests.support.client import code
from tests.support.imports import offline_game

from .ledger import LIVE, Deal, Player, now
from .link import GAME, RESULT, Link, World
from .matches import Matches
from .tactics import careful_moves, reckless_moves

SIZES = ("BEGINNER", "INTERMEDIATE", "EXPERT")
# Of the free games. Those that are slow to find would keep a bot from playing.
_GRADES = ("STANDARD", "STANDARD", "GENTLE", "TOUGH")


class Fate(Enum):
    WIN = auto()
    LOSE = auto()
    GIVE_UP = auto()
    WALK_AWAY = auto()
    DOZE = auto()


_ODDS = {Fate.WIN: 10, Fate.LOSE: 3, Fate.GIVE_UP: 2, Fate.WALK_AWAY: 4, Fate.DOZE: 1}


class Bot:
    def __init__(self, world: World, name: str, rng: Random, absence_seconds: float) -> None:
        self._world, self._name, self._rng = world, name, rng
        self._absence_seconds = absence_seconds
        self._link = Link(world, rng)
        self._matches = Matches(world, self._link, rng)
        self._serials = count()
        self._player: Player

    async def become(self, *, member: bool) -> None:
        name = f"{self._name} {next(self._serials)}" if member else None
        self._player = await self._link.enter(name)
        self._world.ledger.players.append(self._player)
        self._link.speak_for(self._player)

    async def keep_playing(self) -> None:
        """As whoever it is now, and then as one new player after another."""
        try:
            await self._visit()
            while not self._world.is_closing:
                await self.become(member=self._rng.random() < 0.6)
                await self._visit()
        except AssertionError as surprise:
            self._world.ledger.surprises.append(f"{self._name} was answered with {surprise}")
        finally:
            self.leave()

    def leave(self) -> None:
        self._link.hang_up()

    async def play(self, size: str, mode: str, fate: Fate) -> str:
        """The game's last known status."""
        self._link.servers_used = set()
        return await self._play_out(await self._deal(size, mode), fate)

    async def make_match(self) -> str:
        return await self._matches.make(self._player, self._new_key(), lobby=False)

    async def play_match(self, match_id: str, fate: Fate) -> str | None:
        """The game's last known status. None if the match has closed."""
        self._link.servers_used = set()
        result = await self._matches.deal(self._player, match_id, self._new_key())
        if result["game"] is None:
            return None
        self._player.deals.append(Deal(code(result), result["game"], match_id))
        return (
            result["game"]["status"] if code(result) else await self._play_out(result["game"], fate)
        )

    async def _play_out(self, game: dict, fate: Fate) -> str:
        notes = self._world.ledger.games[game["id"]]
        notes.servers = self._link.servers_used
        turning_point = self._rng.randint(0, 15)
        while game["status"] in LIVE and not self._world.is_closing:
            if fate is Fate.WIN or game["moves"] < turning_point:
                game = await self._move(game, careful_moves)
            elif fate is Fate.LOSE:
                game = await self._move(game, reckless_moves)
            elif fate is Fate.GIVE_UP:
                notes.gave_up = True
                game = (await self._link.ask("mutation", "giveUp", RESULT, game=game["id"]))["game"]
            elif fate is Fate.DOZE:
                await self._link.watch_to_the_end(game["id"])
                game = await self._look_at(game)
            else:
                self.leave()
                if self._player.name is None:
                    break  # a guest goes for good, so that only the sweeper can end the game
                await asyncio.sleep(self._absence_seconds + 0.5)
                game = await self._look_at(game)
        if game["status"] not in LIVE:
            notes.endings_told.add(game["status"])
        return game["status"]

    async def _visit(self) -> None:
        self._player.imports.append(await self._link.import_game(offline_game()))
        if self._rng.random() < 0.6 and await self._visit_a_match() in LIVE:
            return
        await self._play_alone()
        await self._matches.close_some(self._player)

    async def _visit_a_match(self) -> str | None:
        """It deals again after any ending, which must succeed only after CUT_SHORT."""
        match_id = await self._matches.pick(self._player, self._new_key())
        while (status := await self.play_match(match_id, self._fate())) == "CUT_SHORT":
            pass
        if status in LIVE:
            return status
        return await self.play_match(match_id, Fate.WIN)

    def _fate(self) -> Fate:
        return self._rng.choices(list(_ODDS), weights=list(_ODDS.values()))[0]

    def _new_key(self) -> str:
        return f"deal {next(self._serials)}"

    async def _play_alone(self) -> None:
        rng = self._rng
        wishes = [(size, "DAILY") for size in SIZES if self._player.name]
        for _ in range(rng.randint(1, 3)):
            [size] = rng.choices(SIZES, weights=(6, 3, 1))
            wishes.append((size, rng.choice(("FREE", "FREE", "FIRST_DIG", "CLASSIC"))))
        while wishes and not self._world.is_closing:
            size, mode = wishes.pop(0)
            status = await self.play(size, mode, self._fate())
            if status in LIVE:
                return
            if mode == "DAILY" and status == "CUT_SHORT":
                wishes.insert(0, (size, mode))
            elif mode == "DAILY":
                await self._try_for_another_attempt(size)

    async def _try_for_another_attempt(self, size: str) -> None:
        game = await self._deal(size, "DAILY")
        if game["status"] in LIVE:  # midnight has passed
            await self.play(size, "DAILY", Fate.WIN)

    async def _deal(self, size: str, mode: str) -> dict:
        grade = self._rng.choice(_GRADES) if mode == "FREE" else "STANDARD"
        wish = {"size": size, "mode": mode, "grade": grade, "key": self._new_key()}
        result = await self._link.ask("mutation", "deal", RESULT, **wish)
        assert code(result) in (None, "ALREADY_PLAYED"), result
        self._player.deals.append(Deal(code(result), result["game"]))
        return result["game"]

    async def _move(self, game: dict, tactic) -> dict:
        await asyncio.sleep(self._rng.uniform(0, self._world.thinking_seconds))
        if self._rng.random() < 0.05:
            self.leave()  # for any server, this one included
        moves = tactic(game, self._rng)
        for move in moves:
            move.key = f"move {next(self._serials)}"
        self._world.ledger.games[game["id"]].moves += moves
        return await self._link.play(game["id"], moves)

    async def _look_at(self, game: dict) -> dict:
        asked_at = now()
        game = await self._link.ask("query", "game", GAME, id=game["id"])
        if game["status"] in LIVE:
            self._world.ledger.games[game["id"]].contact_at = asked_at
        return game
