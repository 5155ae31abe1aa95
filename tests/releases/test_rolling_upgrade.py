"""An earlier release runs beside this one, on one database."""

import asyncio
from collections import defaultdict
from itertools import count

import aiohttp
import pytest

from tests.support import matches
from tests.support.client import GAME, PASSWORD, REFUSAL, Client, cells, code, operation
from tests.support.process import eventually, serving
from tests.support.tokens import read_only

from .code import RELEASES, unpack

pytestmark = pytest.mark.subprocess


@pytest.fixture
def start_old(empty_database_url, tmp_path):
    def start_old(release):
        command = unpack(release, tmp_path)
        return serving(command=command, database_url=empty_database_url, rate_limits="off")

    return start_old


@pytest.fixture
def start_new(start_site, empty_database_url):
    return lambda: start_site(clock=None, database_url=empty_database_url, rate_limits="off")


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session:
        yield session


class Player:
    """Plays without a pause, sends again what fails, and notes each answer."""

    def __init__(self, client, mode):
        self.client, self._mode, self._keys = client, mode, map(str, count())
        self.game, self.failures = None, []
        self.answered = defaultdict(list)

    @property
    def moves(self):
        return sum(map(len, self.answered.values()))

    async def step(self):
        """A daily is kept, and any other game is replaced after a few moves."""
        if not self.game or (self._mode != "DAILY" and self.game["moves"] == 3):
            self.game = await self._insist("deal", size="BEGINNER", mode=self._mode)
        x, y = cells(self.game, ".F")[self.moves % 5]
        self.game = await self._insist("flag", game=self.game["id"], x=x, y=y)
        self.answered[self.game["id"]].append((x, y))

    async def _insist(self, field, **arguments):
        arguments["key"] = next(self._keys)
        text = operation("mutation", field, f"game {{ {GAME} }} {REFUSAL}", arguments)
        for _ in range(5):
            answer = await self.client.answer(text, **arguments)
            if "errors" not in answer and not code(answer["data"][field]):
                return answer["data"][field]["game"]
            self.failures.append(answer)
        raise AssertionError(self.failures)


async def playing_through(players, event):
    """Everyone moves before the event, all through it, and after it. Returns its result."""

    async def play(player):
        for _ in range(5):
            await player.step()
        await under_way.wait()
        while not happening.done():
            await player.step()
        for _ in range(5):
            await player.step()

    async def happen():
        await under_way.wait()
        return await event()

    under_way = asyncio.Barrier(len(players) + 1)
    happening = asyncio.create_task(happen())
    await asyncio.gather(*map(play, players))
    return await happening


async def entered(client, name=None):
    arguments = {"name": name, "password": PASSWORD} if name else {}
    assert not code(await client.enter("signUp" if name else "enterAsGuest", **arguments))
    return client


async def stored_moves(site):
    games = [str(row["id"]) for row in await site.sql("SELECT id FROM games WHERE clicks > 0")]
    return {game: [(x, y) for _, x, y in await site.stored_clicks(game)] for game in games}


@pytest.mark.parametrize("release", RELEASES)
async def test_no_answered_move_or_attempt_is_lost_while_it_migrates(
    release, start_old, start_new, http
):
    async with start_old(release) as old:
        members = [
            Player(await entered(Client(http, old.url), name), "DAILY") for name in ("Ada", "Grace")
        ]
        guests = [Player(await entered(Client(http, old.url)), "FREE") for _ in range(2)]
        players = members + guests

        new = await playing_through(players, start_new)

        for player in players:
            player.failures.clear()
            for url in new.url, old.url, new.url:
                player.client.url = url
                await player.step()
        await playing_through(players, old.stop)

    assert [player.failures for player in players] == [[]] * len(players)
    assert await stored_moves(new) == {
        game: moves for player in players for game, moves in player.answered.items()
    }
    for member in members:
        won = await member.client.win(member.game)
        assert (list(member.answered), won["dealtAgain"]) == ([won["id"]], False)
    assert (await members[0].client.query("bestTimes", "total", size="BEGINNER"))["total"] == 2


async def test_no_row_is_written_that_a_running_1_0_0_would_misread(start_old, start_new, http):
    async def finish_as_practice():
        return await member.try_deal("retry", **{"game": daily["id"], "from": "END"})

    async def replace_before_a_move():
        game = await member.deal()
        await member.give_up(await member.deal())
        return (await new.stored(game)).unplayed

    async with start_old("1.0.0") as old:
        new = await start_new()
        member = await new.member("Ada")
        reader = await read_only(member)
        assert await member.at(old).me() == await reader.me()
        assert code(await reader.at(old).try_deal(size="BEGINNER")) == "UNAUTHENTICATED"
        daily = await member.give_up(await member.deal(mode="DAILY"))

        refused = await finish_as_practice()
        assert code(refused) == "UNAVAILABLE"
        assert "upgraded" in refused["refusal"]["message"]
        assert not await replace_before_a_move()
        assert code(await matches.try_create(member)) == "UNAVAILABLE"

    await eventually(replace_before_a_move)
    assert (await finish_as_practice())["game"]["mode"] == "PRACTICE"
    assert code(await matches.try_create(member)) is None


async def test_weeks_and_groups_stay_right_when_1_0_0_does_the_writing(start_old, start_new):
    async with start_old("1.0.0") as old:
        new = await start_new()
        owner, heir = await new.member("Ada"), await new.member("Grace")
        group = (await owner.mutate("createGroup", "group { id invite }", name="Moles"))["group"]
        await heir.mutate("joinGroup", invite=group["invite"])
        for member in owner.at(old), heir.at(old):
            game = await member.win(await member.deal(mode="DAILY"))
        assert not code(await owner.at(old).mutate("deleteAccount", password=PASSWORD))

    assert await heir.query("group", "isYours", id=group["id"]) == {"isYours": True}
    week = await heir.query("week", "entries { rank name totalMs }", of=game["day"])
    assert week["entries"] == [{"rank": 1, "name": "Grace", "totalMs": game["elapsedMs"]}]


async def test_what_1_0_0_ends_is_assessed_but_not_packed_until_it_has_stopped(
    start_old, start_new, http
):
    async def play_a_game(client):
        game = await client.deal()
        return await client.give_up(await client.flag(game, *cells(game, ".")[0]))

    def logs_in(export):
        return [game["clicks"] for game in export["games"]]

    async def all_are_packed():
        return not await new.sql("SELECT FROM clicks")

    async with start_old("1.0.0") as old:
        new = await start_new()
        at_old = await entered(Client(http, old.url))
        await play_a_game(at_old.at(new))
        await new.services.packer.catch_up()
        assert await at_old.at(new).me("gamesWaiting") == {"gamesWaiting": 0}
        await play_a_game(at_old)
        logs = logs_in(await at_old.export())
        assert not await new.sql("SELECT FROM packed_clicks")
        assert await at_old.me("record { played }") == {"record": {"played": 2}}

    await eventually(all_are_packed)
    assert logs_in(await at_old.at(new).export()) == logs
    assert list(map(len, logs)) == [1, 1]
    history = await at_old.at(new).me("games { entries { assessment { guesses } } }")
    assert history["games"]["entries"] == [{"assessment": {"guesses": 0}}] * 2


async def test_this_release_plays_on_when_a_later_one_adds_a_column_to_every_table(start_site):
    site = await start_site(rate_limits="off")

    async def use_everything(name):
        member = await site.member(name)
        socket = await member.socket()
        await member.mutate("createApiToken", name="A bot")
        daily = await socket.deal(mode="DAILY")
        await (await socket.subscribe("clock", "status", game=daily["id"])).next()
        await site.advance(20)
        await socket.win(daily)
        await site.lose(member, await member.deal())
        await member.deal()
        await site.advance(61)
        await member.query("bestTimes", "entries { name } myEntry { rank }", size="BEGINNER")
        assert [game["status"] for game in (await member.export())["games"]] == [
            "ABSENT",
            "LOST",
            "WON",
        ]

    await use_everything("Ada")
    for [table] in await site.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
        await site.sql(f"ALTER TABLE {table} ADD COLUMN from_a_later_release text")
    await use_everything("Grace")
