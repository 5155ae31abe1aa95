import asyncio
import json
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

import pytest

from surefoot.engine.kinds import Status
from surefoot.server.commands.backup import restore
from surefoot.store.migrate import migrate
from tests.support.client import Client, code
from tests.support.clock import ManualClock
from tests.support.database import connected

FOLDER = Path(__file__).parent
RELEASES = {file.stem for file in FOLDER.glob("*.json")} | {version("surefoot")}
_SHAPE = """
    SELECT concat_ws(' ', table_name, column_name, data_type, is_nullable, column_default)
    FROM information_schema.columns WHERE table_schema = 'public'
    UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION SELECT conname FROM pg_constraint
          WHERE connamespace = 'public'::regnamespace AND contype <> 'n'
    UNION SELECT prosrc FROM pg_proc WHERE pronamespace = 'public'::regnamespace
    UNION SELECT pg_get_triggerdef(oid) FROM pg_trigger WHERE NOT tgisinternal
"""


@pytest.fixture(params=sorted(RELEASES))
def release(request):
    return request.param


@pytest.fixture
async def old_database_url(release, empty_database_url):
    flags = {"database_url": empty_database_url}
    await asyncio.to_thread(restore, FOLDER / f"{release}.sql.gz", flags, replace=False)
    return empty_database_url


async def test_it_migrates_to_the_shape_of_a_new_one(old_database_url, database_url):
    """This fails if a released migration is edited."""
    async with connected(old_database_url) as old, connected(database_url) as new:
        await migrate(old)
        assert set(await old.fetch(_SHAPE)) == set(await new.fetch(_SHAPE))


@pytest.mark.parametrize("packed", [False, True], ids=["as it was", "packed"])
async def test_it_opens_whole(release, old_database_url, start_site, packed):
    facts = json.loads((FOLDER / f"{release}.json").read_text(encoding="utf-8"))
    clock = ManualClock(datetime.fromisoformat(facts["now"]))
    site = await start_site(clock=clock, database_url=old_database_url)
    if packed:
        await site.services.packer.catch_up()
        ended = "SELECT id FROM games WHERE ended_at IS NOT NULL AND clicks > 0 ORDER BY id"
        assert await site.sql("SELECT game_id FROM packed_clicks ORDER BY 1") == await site.sql(
            ended
        )

    clients, statuses = {}, set()
    for name, told in facts["clients"].items():
        clients[name] = Client(site.http, site.url, told["token"])
        for question, answer in told["answers"].items():
            assert await clients[name].call(question) == answer, (name, question)
            if "game" in answer:
                statuses.add(answer["game"]["status"])
    assert statuses == {status.name for status in Status}

    await clients["健二"].win(await clients["健二"].query("currentGame", "id status mines rows"))
    assert (await clients["健二"].me("dailyRun { current }"))["dailyRun"]["current"] == 2
    ready = await clients["guest"].query("currentGame", "id")
    await clients["guest"].win(await clients["guest"].open(ready, 0, 0))

    async def refusal_of(field, **arguments):
        return code(await site.stranger().enter(field, password=facts["password"], **arguments))

    assert await refusal_of("signIn", name="ZOË") is None
    assert await refusal_of("signIn", name="Banned") == "NOT_ALLOWED"
    recovery_code = facts["clients"]["Zoë"]["recoveryCode"]
    assert await refusal_of("recoverAccount", name="Zoë", code=recovery_code) is None


async def test_its_games_are_assessed_and_counted_when_their_players_look(
    release, old_database_url, start_site
):
    facts = json.loads((FOLDER / f"{release}.json").read_text(encoding="utf-8"))
    clock = ManualClock(datetime.fromisoformat(facts["now"]))
    site = await start_site(clock=clock, database_url=old_database_url)
    fields = "entries { id status mode dealtMode solution assessment { guesses } }"
    longest = []

    for told in facts["clients"].values():
        me = await Client(site.http, site.url, told["token"]).me(
            f"""gamesWaiting record {{ played winStreak {{ longest }} }}
            games(first: 100) {{ {fields} }}
            fastest: games(order: FASTEST, first: 100) {{ {fields} }}"""
        )
        if me is None:
            continue
        games = me["games"]["entries"]
        results = "".join(
            "W" if game["status"] == "WON" and game["mode"] != "PRACTICE" else " "
            for game in games
            if game["status"] != "CUT_SHORT" and game["dealtMode"] != "PRACTICE"
        )
        longest.append(max(map(len, results.split()), default=0))
        assert me["gamesWaiting"] == 0
        assert me["record"] == {"played": len(results), "winStreak": {"longest": longest[-1]}}
        assert all(bool(game["solution"]) == bool(game["assessment"]) for game in games)
        assert sorted(me["fastest"]["entries"], key=str) == sorted(games, key=str)
    assert any(longest)
