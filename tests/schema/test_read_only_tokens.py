"""A read-only token reads as its member, and changes nothing."""

import pytest
import strawberry

from surefoot.engine.refusal import RefusalCode
from surefoot.resolvers import Query
from surefoot.schema.api import Api
from surefoot.schema.context import Context
from surefoot.server.web.callers import identify
from tests.schema.walk import ways_to_refusals, whole_schema
from tests.support import matches
from tests.support.client import GAME
from tests.support.groups import form_group
from tests.support.tokens import read_only

# These change as time passes, or count an address's requests.
_UPKEEP = {"spans", "throttles", "games_to_pack", "clicks", "packed_clicks", "packing_walk"}
_TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"


async def everything_stored(site):
    tables = {row["tablename"] for row in await site.sql(_TABLES)} - _UPKEEP
    return {name: set(await site.sql(f"SELECT each::text FROM {name} each")) for name in tables}


@pytest.mark.parametrize("over_a_socket", [False, True])
async def test_every_mutation_is_refused_and_nothing_changes(site, over_a_socket):
    ada = await site.member("Ada")
    game = await ada.deal()
    reader = await read_only(ada)
    caller = await reader.socket() if over_a_socket else reader
    before = await everything_stored(site)

    for walk in ways_to_refusals():
        answer = await caller.call(walk.text, **walk.variables(game["id"]))
        assert answer[walk.root]["refusal"]["code"] == "NOT_ALLOWED", walk.root
        assert "read-only" in answer[walk.root]["refusal"]["message"], walk.root

    assert await everything_stored(site) == before
    assert await caller.game(game) == game


async def test_no_query_or_subscription_changes_what_is_stored(site, room_to_walk):
    ada = await site.member("Ada")
    group, match = await form_group(ada), await matches.create(ada)
    await site.lose(ada, await matches.deal(ada, match))
    await ada.me("gamesWaiting")  # Any reader would have the loss assessed.
    game = await ada.deal()
    reader = await read_only(ada)
    await site.advance(10)
    before = await everything_stored(site)

    for walk in whole_schema():
        if walk.kind != "mutation":
            subject = {"group": group, "match": match}.get(walk.root, game)
            assert "errors" not in await walk.answer(reader, subject["id"]), walk.root
    await site.sockets_become(0)
    await site.advance(0)

    assert await everything_stored(site) == before


async def test_a_new_mutation_is_guarded_however_it_is_declared(site):
    @strawberry.type
    class Mutation:
        @strawberry.field
        def plain(self) -> int | None:
            return 1

    ada, api = await site.member("Ada"), Api(Query, Mutation)

    async def result_for(client):
        context = Context(site.services, await identify(site.services, client.token), "", 0)
        return await api.execute("mutation { plain }", context_value=context)

    assert (await result_for(ada)).data == {"plain": 1}
    [error] = (await result_for(await read_only(ada))).errors
    assert error.original_error.refusal.code is RefusalCode.NOT_ALLOWED


async def test_it_does_not_keep_its_member_present(site):
    ada = await site.member("Ada")
    game = await ada.deal(mode="DAILY")
    reader = await read_only(ada)
    socket = await reader.socket()
    changes = await socket.subscribe("game", "status", id=game["id"])
    assert await changes.next() == {"status": "PLAYING"}

    await site.advance(50)
    assert (await reader.game(game))["status"] == "PLAYING"
    assert (await reader.query("currentGame", GAME))["id"] == game["id"]
    ticks = await socket.subscribe("clock", "status", game=game["id"])
    assert await ticks.next() == {"status": "PLAYING"}
    await ticks.stop()
    await site.advance(11)

    assert (await reader.game(game))["status"] == "ABSENT"
    assert await changes.next() == {"status": "ABSENT"}


async def test_its_member_sees_which_tokens_are_read_only_and_can_revoke_one(site):
    ada = await site.member("Ada")
    await ada.mutate("createApiToken", name="full")
    reader = await read_only(ada, "reader")

    listed = (await ada.me("apiTokens { id name readOnly }"))["apiTokens"]
    for tokens in listed, (await ada.export())["apiTokens"]:
        assert {each["name"]: each["readOnly"] for each in tokens} == {
            "full": False,
            "reader": True,
        }
    await ada.mutate("revokeApiToken", id=listed[1]["id"])
    assert await reader.me() is None
