"""What Apollo Client and urql send when they are set up as their own guides say."""

import json

import pytest

from tests.support.client import Socket

from .raw import connect, fetch

PERSISTED = {"persistedQuery": {"version": 1, "sha256Hash": "0" * 64}}


async def test_a_persisted_query_is_turned_down_in_the_words_that_make_a_client_fall_back(site):
    for response in (
        await fetch(site, "POST", "/graphql", json={"extensions": PERSISTED}),
        await fetch(site, "GET", "/graphql", params={"extensions": json.dumps(PERSISTED)}),
    ):
        [error] = (await response.json())["errors"]
        assert (response.status, error["message"]) == (200, "PersistedQueryNotSupported")
        assert error["extensions"] == {"code": "PERSISTED_QUERY_NOT_SUPPORTED"}

    whole = {"query": "{ __typename }", "extensions": PERSISTED}
    response = await fetch(site, "POST", "/graphql", json=whole)
    assert await response.json() == {"data": {"__typename": "Query"}}


@pytest.mark.parametrize(
    ("payload", "is_signed_in"),
    [
        ({"Authorization": "Bearer TOKEN"}, True),
        ({"authorization": "bearer TOKEN"}, True),
        ({"headers": {"Authorization": "Bearer TOKEN"}}, True),
        ({"token": None, "Authorization": "", "headers": {"authorization": "Bearer TOKEN"}}, True),
        ({"token": "wrong", "Authorization": "Bearer TOKEN"}, False),
        ({"Authorization": "Basic TOKEN"}, False),
        ({"Authorization": None, "headers": ["TOKEN"]}, False),
    ],
)
async def test_a_greeting_may_hold_its_token_as_a_header(site, payload, is_signed_in):
    greeting = json.dumps({"type": "connection_init", "payload": payload})
    connection = await connect(site)
    await connection.send_str(greeting.replace("TOKEN", (await site.guest()).token))
    assert bool(await (await Socket.acknowledged(connection)).me()) is is_signed_in
