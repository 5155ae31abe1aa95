"""A match's lobby, its one starting instant, and its rematch."""

import asyncio

from tests.support import matches
from tests.support.client import PASSWORD, code


async def test_those_in_the_lobby_share_one_instant_and_latecomers_have_their_own(start_site):
    site, other = await start_site(), await start_site()
    ada, bo, away, late = await site.member("Ada"), *[await other.guest() for _ in range(3)]
    race = await matches.create(ada, lobby=True)
    for client, name in ((ada, None), (bo, "Bo"), (away, "Away"), (late, "Late")):
        await matches.change(client, "joinMatch", race, name=name)
    await matches.change(late, "leaveMatch", race)
    assert await matches.standings(bo, race, "name status") == [
        ("Ada", None),
        ("Away", None),
        ("Bo", None),
    ]
    held = await matches.try_deal(ada, race)
    assert (code(held), held["game"], race["state"]) == ("NOT_ALLOWED", None, "LOBBY")
    assert code(await matches.try_change(bo, "startMatch", race)) == "NOT_ALLOWED"

    started = await matches.change(ada, "startMatch", race)
    assert (started["state"], started["startsInMs"]) == ("COUNTDOWN", 5000)
    await site.advance(4.999)
    assert (await matches.change(ada, "startMatch", race))["startsAt"] == started["startsAt"]
    early = await matches.try_deal(bo, race)
    assert (early["refusal"]["retryAfterMs"], early["game"]) == (1, None)

    await site.advance(0.001)
    hers = await matches.deal(ada, race)
    await site.advance(2)
    his, latecomers = await matches.deal(bo, race), await matches.deal(late, race, name="Late")
    assert hers["startedAt"] == his["startedAt"] == started["startsAt"]
    assert (his["elapsedMs"], latecomers["elapsedMs"]) == (2000, 0)

    await site.advance(9)
    assert (await matches.deal(away, race))["elapsedMs"] == 0
    assert (await bo.win(his))["elapsedMs"] == 11_000
    replay = (await bo.game(his, "replay { clicks { entries { atMs } } }"))["replay"]
    [exported] = (await bo.export())["games"]
    clicks = replay["clicks"]["entries"] + exported["clicks"]
    assert {click["atMs"] for click in clicks} == {11_000}
    assert (exported["match"], exported["elapsedMs"]) == (race["id"], 11_000)


async def test_only_a_lobby_can_be_started_and_its_players_may_once_the_maker_is_gone(site):
    ada, maker, bo, cy = await site.member("Ada"), *[await site.guest() for _ in range(3)]
    plain, closed = await matches.create(ada), await matches.create(ada, lobby=True)
    await matches.change(ada, "closeMatch", closed)
    for match in (plain, closed):
        assert code(await matches.try_change(ada, "startMatch", match)) == "NOT_ALLOWED"

    races = [await matches.create(each, lobby=True) for each in (ada, maker)]
    for race in races:
        await matches.change(bo, "joinMatch", race, name="Bo")
        assert await matches.read(bo, race, "canStart") == {"canStart": False}
    await ada.mutate("deleteAccount", password=PASSWORD)
    await maker.mutate("signOut")
    for race in races:
        assert await matches.read(bo, race, "canStart") == {"canStart": True}
        assert code(await matches.try_change(cy, "startMatch", race)) == "NOT_ALLOWED"
        assert (await matches.change(bo, "startMatch", race))["state"] == "COUNTDOWN"


async def test_anyone_with_a_place_can_start_a_rematch(site):
    ada, bo, cy = await site.member("Ada"), await site.member("Bo"), await site.member("Cy")
    race = await matches.create(ada, lobby=True)
    rematch = await matches.change(ada, "rematch", race)
    await matches.change(bo, "joinMatch", rematch)
    assert await matches.read(bo, rematch, "canStart") == {"canStart": True}
    assert await matches.read(cy, rematch, "canStart") == {"canStart": False}
    assert code(await matches.try_change(cy, "startMatch", rematch)) == "NOT_ALLOWED"
    assert (await matches.change(bo, "startMatch", rematch))["state"] == "COUNTDOWN"
    for match, is_rematch in ((race, False), (rematch, True)):
        assert await matches.read(cy, match, "isRematch") == {"isRematch": is_rematch}


async def test_all_who_ask_get_one_rematch_and_the_others_need_no_name_again(start_site):
    site, other = await start_site(), await start_site()
    ada, bo, cy = await site.member("Ada"), await other.guest(), await site.guest()
    race = await matches.create(ada, size="INTERMEDIATE", lobby=True)
    await matches.change(bo, "joinMatch", race, name="Bo")
    assert code(await matches.try_change(cy, "rematch", race)) == "NOT_ALLOWED"
    await matches.change(cy, "joinMatch", race, name="Cy")

    asked = await asyncio.gather(*(matches.change(each, "rematch", race) for each in (ada, bo)))
    assert asked[0]["id"] == asked[1]["id"] == (await matches.read(cy, race))["rematchId"]
    assert sorted(each["isYours"] for each in asked) == [False, True]
    rematch = await matches.change(cy, "joinMatch", asked[0])
    assert (rematch["size"], rematch["state"]) == ("INTERMEDIATE", "LOBBY")
    assert [each["name"] for each in rematch["standings"]] == ["Ada", "Bo", "Cy"]
    assert len(await site.sql("SELECT DISTINCT mines FROM matches")) == 2
