"""Play leaves nothing to the garbage collector, whose pauses would stall every player."""

import gc

import pytest
from graphql import Token
from graphql.execution.collect_fields import FieldDetails

from benchmarks.web_app import SUBSCRIPTIONS
from surefoot.server.web.graphql import documents
from tests.support import matches
from tests.support.client import cells
from tests.support.following import becomes, ending
from tests.support.groups import changed, form_group


@pytest.fixture
def garbage():
    """Gives the names of the service's types that have been left in cycles since the last call."""

    def collect():
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        gc.set_debug(0)
        types = {type(each) for each in gc.garbage}
        gc.garbage.clear()
        gc.collect()
        return {each.__name__ for each in types if str(each.__module__).startswith("surefoot.")}

    gc.disable()
    yield collect
    gc.enable()


async def test_a_visit_leaves_no_cycles(site, garbage):
    async def visit():
        socket = await (await site.guest()).socket()
        for _ in range(2):
            game = await socket.deal("EXPERT")
            for subscription in SUBSCRIPTIONS:
                await socket.call(subscription, game=game["id"])
            await socket.flag(game, *cells(game, ".")[0])
        await socket.close()
        await site.sockets_become(0)

    await visit()
    garbage()
    await visit()
    assert garbage() == set()


def test_a_document_that_is_dropped_leaves_no_cycles(garbage):
    def tokens():
        return sum(type(each) is Token for each in gc.get_objects())

    before = tokens()
    documents._parse("{ me { id } # and a comment\n }")
    assert tokens() == before


async def test_a_subscription_does_not_grow_with_its_events(site):
    player = await site.guest()
    game = await player.deal()
    selection = "rows @include(if: true)"  # which is worked out anew for each event
    feed = await (await player.socket()).subscribe("game", selection, id=game["id"])
    await feed.next()

    async def held_after(moves):
        for x, y in moves:
            await player.flag(game, x, y)
            await feed.next()
        gc.collect()
        return sum(type(each) is FieldDetails for each in gc.get_objects())

    hidden = cells(game, ".")
    assert await held_after(hidden[:2]) == await held_after(hidden[2:8])


async def test_following_leaves_no_cycles(site, garbage):
    ada = await site.member("Ada")

    async def visit():
        socket, match, group = await ada.socket(), await matches.create(ada), await form_group(ada)
        race = await socket.subscribe("match", "standings { status splitsMs }", id=match["id"])
        day = await socket.subscribe("group", "day(size: EXPERT) { isYours }", id=group["id"])
        for feed in (race, day, await socket.subscribe("week", "total")):
            await feed.next()
        await ada.give_up(await matches.deal(ada, match))
        await becomes(race, {"standings": [{"status": "GAVE_UP", "splitsMs": []}]})
        await changed(ada, "deleteGroup", group=group)
        assert await ending(day) == "NOT_FOUND"
        await socket.close()
        await site.sockets_become(0)

    await visit()
    garbage()
    await visit()
    assert garbage() == set()


async def test_a_subscription_does_not_hold_the_answer_that_it_has_sent(site):
    socket = await (await site.guest()).socket()
    game = await socket.deal()
    feed = await socket.subscribe("game", "heldRows: rows", id=game["id"])
    await feed.next()
    await socket.me()

    held = [each for each in gc.get_objects() if type(each) is dict and "heldRows" in each]
    ours = [each for each in held if each["heldRows"] == game["rows"]]
    assert ours == []
