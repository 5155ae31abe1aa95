"""Each limit on one request lets its largest through, and names itself to the next."""

import json
import re

import pytest
from graphql import get_introspection_query, parse, validate

from surefoot.auth import names
from surefoot.play.playing.moves import MOST_CLICKS
from surefoot.resolvers import schema
from surefoot.server.web import limits
from surefoot.server.web.graphql import documents
from surefoot.server.web.graphql.errors import BadRequest
from tests.support.client import code, error_code

from .raw import JSON, fetch


def nested(depth):
    return '{ __type(name: "Game") ' + "{ ofType " * (depth - 2) + "{ name " + "}" * depth


def aliased(count, field="__typename"):
    return "{ " + " ".join(f"a{number}: {field}" for number in range(count)) + " }"


def with_tokens(count):
    return "{ analyse(mines: 1, rows: [" + '"" ' * (count - 15) + "]) { __typename } }"


def doubling(levels, leaf):
    fragments = [f"fragment f{n} on Query {{ ...f{n + 1} ...f{n + 1} }}" for n in range(levels)]
    return f"{{ ...f0 }} {' '.join(fragments)} fragment f{levels} on Query {{ {leaf} }}"


def refusal_of(query):
    with pytest.raises(BadRequest) as raised:
        documents.read_document(query)
    [error] = raised.value.errors
    assert error["extensions"]["code"] == "LIMIT_EXCEEDED"
    return error["message"]


@pytest.mark.parametrize(
    ("what", "most", "query"),
    [
        ("lines", limits.LINES, lambda count: "\n" * count + "{ __typename }"),
        ("lines", limits.LINES, lambda count: "\r" * count + "{ __typename }"),
        ("tokens", limits.TOKENS, with_tokens),
        ("tokens", limits.TOKENS, lambda count: with_tokens(count - 1500) + "#\n" * 1500),
        ("depth", limits.DEPTH, nested),
        ("aliases", limits.ALIASES, aliased),
    ],
)
def test_a_document_may_reach_a_limit_but_not_pass_it(what, most, query):
    assert documents.read_document(query(most)).definitions
    message = refusal_of(query(most + 1))
    assert what in message
    assert f"limit of {most:,}" in message


@pytest.mark.parametrize(
    ("what", "query"),
    [
        ("depth", nested(900)),
        ("depth", "{ game(id: " + "[" * 1400 + "]" * 1400 + ") { id } }"),
        ("aliases", doubling(7, "a: __typename")),
        ("aliases inside", "{ __schema { types { fields { a: args { name } } } } }"),
        ("aliases inside", '{ __type(name: "Game") { ...a } } fragment a on __Type { a: name }'),
        ("cost", doubling(60, "__typename")),
        ("cost", aliased(6, "__schema { description }")),
        ("cost", aliased(26, "analyse(rows: [], mines: 1) { __typename }")),
        ("cost", "{ me { games(first: 100) { entries { review { bbbv } } } } }"),
        ("cost", "query ($n: Int!) { me { games(first: $n) { entries { review { bbbv } } } } }"),
        ("cost", "{ me { games(first: -1) { entries { review { bbbv } } } } }"),
        ("cost", "{ me { games(first: 100) { entries " + aliased(20, "rows") + " } } }"),
        ("cost", "{ analyse(rows: [], mines: 1) { analysis " + aliased(20, "safe { x y }") + "}}"),
        (
            "cost",
            "{ currentGame { replay { clicks(first: 1) { entries { changes "
            + aliased(50, "x")
            + " } } } } }",
        ),
        ("Merging", "{ " + "me { id } " * 700 + "}"),
        ("Merging", "{ " + "__typename " * 2900 + "}"),
    ],
    ids=lambda value: value[:14],
)
def test_a_short_document_that_asks_for_much_work_is_refused(what, query):
    assert what in refusal_of(query)


@pytest.mark.parametrize("query", ["{ me { id }", "{ ? }", "} " + with_tokens(limits.TOKENS * 2)])
def test_a_syntax_error_that_comes_before_any_limit_is_told_as_one(query):
    with pytest.raises(BadRequest) as raised:
        documents.read_document(query)
    assert error_code({"errors": raised.value.errors}) == "GRAPHQL_PARSE_FAILED"


def test_the_limit_on_merging_binds_no_other_user_of_the_library():
    query = "{ " + "__typename " * 200 + "}"
    assert "Merging" in refusal_of(query)
    assert validate(schema, parse(query)) == []


async def test_a_page_size_in_a_variable_is_priced_by_its_value(site):
    query = "query ($n: Int!) { me { games(first: $n) { entries { review { bbbv } } } } }"
    player = await site.guest()
    assert await player.call(query, n=20) == {"me": {"games": {"entries": []}}}
    [error] = (await player.answer(query, n=30))["errors"]
    assert re.search(r"cost, 30,\d{3}, is past .* smaller `first`", error["message"])


def test_a_document_is_checked_once_and_the_cache_is_bounded():
    first = documents.read_document("{ timeouts { idleMs } }")
    assert documents.read_document("{ timeouts { idleMs } }") is first

    for number in range(10):
        documents.read_document(f"{{ __typename }} #{str(number) * 60_000}")
    assert documents.read_document("{ timeouts { idleMs } }") is not first


def test_a_long_run_of_accents_is_not_put_in_order():
    accents = "a" + "\u0301" * 15_000 + "\u0316" * 15_000
    assert names.fold(accents) == accents
    assert names.fold("A\u0301\u0316") == "\u00e1\u0316"


async def test_limits_hold_on_both_transports_and_leave_room_for_introspection(site):
    fullest = get_introspection_query(True, True, True, True, True)
    for client in site.stranger(), await site.stranger().socket():
        assert error_code(await client.answer(nested(limits.DEPTH + 1))) == "LIMIT_EXCEEDED"
        assert (await client.call(fullest))["__schema"]["queryType"]["name"] == "Query"


async def test_a_body_may_reach_its_limit_but_not_pass_it(site):
    body = json.dumps({"query": "{ __typename }"}).ljust(limits.MESSAGE_BYTES).encode()

    async def in_chunks():
        yield body
        yield b" "

    assert (await fetch(site, "POST", "/graphql", data=body, headers=JSON)).status == 200
    for sent in (
        {"data": body + b" "},
        {"data": in_chunks()},
        {"data": body + b" " * 10**7, "compress": "gzip"},
    ):
        response = await fetch(site, "POST", "/graphql", headers=JSON, **sent)
        assert (response.status, error_code(await response.json())) == (413, "LIMIT_EXCEEDED")
        assert "limit of 64 KiB" in await response.text()


async def test_a_page_has_a_largest_size(site):
    player = await site.guest()
    game = await player.give_up(await player.deal())
    replay = "{ replay { clicks(first: N) { nextCursor } } }"
    for query, most in (
        ("{ bestTimes(size: EXPERT, first: N) { total } }", 100),
        ("{ me { games(first: N) { nextCursor } } }", 100),
        (f'{{ game(id: "{game["id"]}") {replay} }}', 500),
    ):
        await player.call(query.replace("N)", f"{most})"))
        for first in 0, most + 1:
            [error] = (await player.answer(query.replace("N)", f"{first})")))["errors"]
            assert error["message"] == f"`first` runs from 1 to {most}."


async def test_a_full_game_takes_no_more_clicks_and_can_be_given_up(site):
    player = await site.guest()
    game = await player.deal(mode="CLASSIC")
    await site.sql("UPDATE games SET clicks = $1", MOST_CLICKS - 1)

    last, refused = [await player.move("flag", game, x, 0) for x in (0, 1)]

    assert (code(last), code(refused)) == (None, "NOT_ALLOWED")
    assert "10,000 clicks" in refused["refusal"]["message"]
    assert refused["game"] == last["game"]
    assert (await player.give_up(game))["status"] == "GAVE_UP"
