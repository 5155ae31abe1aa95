"""Seeded bad input. Each piece must be answered, and the server must log no error."""

import json
import random
import re

import aiohttp
import pytest

from tests.schema.walk import ways_to_arguments, whole_schema
from tests.support import matches
from tests.support.client import PATIENCE_SECONDS
from tests.support.groups import form_group

from .raw import JSON, fetch, greeted, subscribe

WRONG_TYPES = [None, True, 1.5, 1e308, float("nan"), float("inf"), 10**400, [], {}, [None], [[1]]]
WRONG_TYPES += [{"a": 1}, 5, "5", json.loads("[" * 500 + "]" * 500)]
TEXTS = ["", " ", "\0", "a\0b\0c\0d\0e", "\ud800", "long \udfff enough", "\ufdfa" * 200, "٣²"]
TEXTS += ["x" * 50_000, "'; DROP TABLE games; --", "%s{0}", "\r\n", "\U0010ffff\U0010ffff"]
WRONG_VALUES = {
    "Int": [0, -1, 2, 61, 2**31 - 1, -(2**31), 2**31],
    "Date": ["0001-01-01", "9999-12-31", "0000-00-00", "2026-02-30", "2026-W10-1", *TEXTS],
    "ID": ["٣" * 32, "-" + "1" * 31, "+" + "1" * 31, "{" + "0" * 32 + "}", *TEXTS],
    "String": TEXTS,
    "[String": [[text, text[:9]] for text in TEXTS] + [["."] * 9000, ["8"], ["1.", "."]],
}
SPLINTERS = [*'{}[]():,"\\$@!#.-\0\n', "...", '"""', "null", "\\u0000", "\\ud800", "9" * 5000]
SPLINTERS += ["1e999", "[" * 3000, "fragment", "query", "subscription", "@skip(if: true)", "on"]
SPLINTERS += ["__typename", "__schema", "@defer", "\ud800", "é", "NaN", "= null", "= [{a: $v0}]"]


@pytest.fixture
async def site(start_site):
    return await start_site(rate_limits=False)


def damaged(text, rng):
    pieces = re.findall(r"\w+|.", text, re.DOTALL)
    for _ in range(rng.randint(1, 2)):
        place = rng.randrange(len(pieces))
        pieces[place : place + rng.randint(0, 2)] = [rng.choice(rng.choice([SPLINTERS, pieces]))]
    return "".join(pieces)


def check(answer, sent):
    codes = {error["extensions"]["code"] for error in answer.get("errors", ())}
    assert codes or answer["data"] is not None, ascii(sent)[:500]
    assert not codes & {"INTERNAL", "UNAVAILABLE"}, ascii(sent)[:500]
    return codes


async def ask(socket, query, variables):
    feed = await socket.send(query, **variables)
    answer = await feed.answer()
    await feed.stop()
    return answer


async def test_every_argument_survives_every_wrong_value(site):
    rng, ada = random.Random(1), await site.member("Ada")
    ended = await ada.give_up(await ada.deal())
    group = await form_group(ada)
    match = await matches.create(ada)
    known = {"group": group["id"], "match": match["id"]}
    socket = await ada.socket()
    for field, walk in ways_to_arguments().items():
        if current := await ada.query("currentGame", "id"):
            await ada.give_up(current)
        live = await ada.deal(mode="CLASSIC")
        game = ended if walk.kind == "query" else live
        named = {"name": "Ada"} if walk.root == "member" else {}
        usual = walk.variables(known.get(walk.root, game["id"]), **known, **named)
        for variable, (owner, name, type_name) in walk.arguments.items():
            if owner != field:
                continue
            # What a type refuses, it refuses for each of its arguments, so a sample will do.
            wrong_types = WRONG_TYPES if "Date" in type_name else rng.sample(WRONG_TYPES, 3)
            for value in wrong_types + WRONG_VALUES.get(type_name.rstrip("!]"), []):
                answer = await ask(socket, walk.text, usual | {variable: value})
                check(answer, (field, name, value))


async def test_cursors_and_pasted_boards_survive_damage(site):
    rng, player = random.Random(2), await site.guest()
    ended = await player.give_up(await player.deal())
    socket, ways = await player.socket(), ways_to_arguments()
    for field, argument, good in [
        ("Query.bestTimes", "after", "best-999999999-999999999-999999999999999999"),
        ("Player.games", "after", "games-999999999999999999"),
        ("Player.games", "after", "fastest-9-999999999-999999999999999999"),
        ("Replay.clicks", "after", "clicks-999999999"),
        ("Mutation.dealLayout", "text", "Title\r\n. * .\r\n1,x,O\r\n"),
        ("Query.analyse", "rows", "0 1 .\n0 1 F\n0 1 ."),
    ]:
        walk = ways[field]
        [variable] = [key for key, each in walk.arguments.items() if each[:2] == (field, argument)]
        usual = walk.variables(ended["id"])
        if good.startswith("games"):
            usual = {key: "NEWEST" if each == "FASTEST" else each for key, each in usual.items()}
        for text in [good] + [damaged(good, rng) for _ in range(60)]:
            value = text.split("\n") if argument == "rows" else text
            answer = await ask(socket, walk.text, usual | {variable: value})
            assert check(answer, text) <= (set() if text is good else {"INVALID_INPUT"})


async def test_documents_survive_damage(site):
    rng, socket = random.Random(3), await (await site.guest()).socket()
    walks = [*ways_to_arguments().values(), *(w for w in whole_schema() if w.root == "timeouts")]
    literals = "{ ...a } fragment a on Query { bestTimes(size: EXPERT, first: 5, day: 7) { day } }"
    seen = set()
    for _ in range(400):
        walk = rng.choice(walks)
        query = damaged(rng.choice([walk.text, walk.text, literals]), rng)
        seen |= check(await ask(socket, query, walk.variables("1")), query)
    # Which splinters the seed picks changes with the schema, so each is also tried once.
    for query in (literals.replace("7", splinter) for splinter in SPLINTERS):
        seen |= check(await ask(socket, query, {}), query)
    assert {"GRAPHQL_PARSE_FAILED", "GRAPHQL_VALIDATION_FAILED", "LIMIT_EXCEEDED"} <= seen


async def test_bodies_and_query_strings_survive_damage(site):
    rng = random.Random(4)
    good = {"query": "query a { __typename }", "operationName": "a", "variables": {"x": [1]}}
    bodies = [json.dumps(value) for value in WRONG_TYPES] + ["", "[" * 60_000, "\ufeff{}"]
    bodies += [json.dumps(good | {key: value}) for key in good for value in WRONG_TYPES + TEXTS]
    bodies += [damaged(json.dumps(good), rng) for _ in range(200)]
    for body in bodies:
        data = body.encode("utf-8", "surrogatepass")
        response = await fetch(site, "POST", "/graphql", data=data, headers=JSON)
        assert response.status in (200, 400), ascii(body)[:500]
        check(await response.json(), body)

    for _ in range(50):
        variables = damaged('{"x": [1]}', rng).encode("utf-8", "replace").decode()[:2000]
        fields = {"query": "{ __typename }", "variables": variables}
        response = await fetch(site, "GET", "/graphql", params=fields)
        assert response.status in (200, 400), ascii(variables)
        check(await response.json(), variables)


async def test_a_damaged_message_is_answered_or_closes_its_socket(site):
    rng, outcomes = random.Random(5), set()
    good = json.dumps(subscribe(1, "{ __typename }", variables={"x": [1]}))
    for _ in range(150):
        text = damaged(good, rng)
        connection = await greeted(site)
        await connection.send_frame(text.encode("utf-8", "surrogatepass"), aiohttp.WSMsgType.TEXT)
        message = await connection.receive(PATIENCE_SECONDS)
        is_text = message.type is aiohttp.WSMsgType.TEXT
        outcomes.add(message.json()["type"] if is_text else message.data)
        await connection.close()
    assert outcomes - {1007} == {"next", "error", 4400}
