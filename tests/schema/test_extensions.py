"""An extension that is added to the schema takes part in what the server runs."""

import json

import pytest
from graphql import GraphQLError, ValidationRule
from strawberry.extensions import AddValidationRules, SchemaExtension

from surefoot.resolvers import api
from surefoot.schema.api import Api
from surefoot.server.web.graphql import execution
from tests.support.client import cells


@pytest.fixture
def add(monkeypatch):
    return lambda extension: monkeypatch.setattr(api, "extensions", (extension, *api.extensions))


async def test_its_hooks_run_for_each_kind_of_operation_on_both_transports(site, add):
    player = await site.guest()
    socket = await player.socket()
    seen = []

    class Witness(SchemaExtension):
        def on_execute(self):
            seen.append(self.execution_context.operation_type.value)
            yield

    add(Witness)
    for client in player, socket:
        game = await client.deal()
        await client.game(game)
    await (await socket.subscribe("clock", "status", game=game["id"])).next()

    assert seen == ["mutation", "query", "mutation", "query", "subscription"]


async def test_it_sees_every_field_of_a_move_and_of_an_event(site, add):
    socket = await (await site.guest()).socket()
    game = await socket.deal()
    seen = set()

    class Witness(SchemaExtension):
        def resolve(self, _next, root, info, *args, **kwargs):
            seen.add(f"{info.parent_type}.{info.field_name}")
            return _next(root, info, *args, **kwargs)

    add(Witness)
    await socket.flag(game, *cells(game, ".")[0])
    await (await socket.subscribe("clock", "status", game=game["id"])).next()

    assert {"Mutation.flag", "Game.id", "Game.rows", "Clock.status"} <= seen


async def test_it_reads_the_extensions_of_a_request_and_adds_to_the_answer(site, add):
    class Echo(SchemaExtension):
        def get_results(self):
            return {"echo": self.execution_context.operation_extensions}

    add(Echo)
    request = {"query": "{ __typename }", "extensions": {"trace": 7}}
    async with site.http.post(f"{site.url}/graphql", json=request) as response:
        answer = await response.json()
    assert (answer["data"], answer["extensions"]["echo"]) == ({"__typename": "Query"}, {"trace": 7})


async def test_its_validation_rule_is_applied_to_a_document_that_was_checked_before(site, add):
    class NoTimeouts(ValidationRule):
        def enter_field(self, node, *_):
            if node.name.value == "timeouts":
                self.report_error(GraphQLError("Not here.", node))

    stranger, query = site.stranger(), "{ timeouts { idleMs } }"
    assert await stranger.call(query)

    add(lambda: AddValidationRules([NoTimeouts]))

    answer = await stranger.answer(query)
    assert [error["message"] for error in answer["errors"]] == ["Not here."]
    assert "data" not in answer


async def test_one_document_skips_a_field_only_when_its_variable_says_so(site):
    query = "query ($no: Boolean!) { timeouts { absenceMs idleMs @skip(if: $no) } }"
    for no in False, True, False:
        assert ("idleMs" in (await site.stranger().call(query, no=no))["timeouts"]) is not no


async def test_the_shortcuts_change_no_answer(site, monkeypatch):
    player = await site.guest()
    game = await site.lose(player, await player.deal())
    query = """query ($id: ID!) { game(id: $id) {
        id status mode rows layout elapsedMs review { verdict bbbv wrongFlags { x y } }
        replay { startRows clicks { entries { kind x y atMs counted } } }
    } }"""
    lean = await player.call(query, id=game["id"])

    monkeypatch.setattr(execution, "api", Api(api.query, api.mutation, api.subscription))

    assert json.dumps(await player.call(query, id=game["id"])) == json.dumps(lean)
