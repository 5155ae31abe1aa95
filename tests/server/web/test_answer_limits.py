"""An answer is bounded by what it weighs, and not only by what it was priced at."""

import json

import pytest
from graphql import Visitor, get_introspection_query, parse, print_ast, visit
from graphql.language import FieldNode, NameNode, SelectionSetNode

from surefoot.resolvers import bounded
from tests.schema.dearest import HEIGHT, LARGEST_LAYOUT, WIDTH
from tests.support.client import error_code
from tests.support.crowd import repeat_game

from .test_query_limits import aliased

TOO_HEAVY = "The answer's weight is past the limit of 60,000."


async def test_a_long_alias_is_priced_by_its_bytes_before_anything_is_solved(site, monkeypatch):
    monkeypatch.delattr(type(site.services.solvers), "run")
    safe = " ".join(f"s{number}: safe {{ ...x }}" for number in range(4))
    query = f"""
        query ($rows: [String!]!) {{ analyse(rows: $rows, mines: 0) {{ analysis {{ {safe} }} }} }}
        fragment x on Point {{ {"a" * 60_000}: x }}
    """
    answer = await site.stranger().answer(query, rows=["." * WIDTH] * HEIGHT)
    assert error_code(answer) == "LIMIT_EXCEEDED"
    assert "with short aliases" in answer["errors"][0]["message"]


@pytest.mark.parametrize(
    ("usual", "heavy"), [(aliased(2, "x"), aliased(15, "x")), ("{ x }", f"{{ {'a' * 1400}: x }}")]
)
async def test_a_list_that_holds_far_more_than_it_was_priced_at_is_stopped(site, usual, heavy):
    player = await site.guest()
    game = await player.deal_layout(LARGEST_LAYOUT)
    # Each click is priced at three changes, and this one opens 2,280 cells.
    await player.give_up(await player.open(game, 0, 0))
    asking = "{ game(id: ID) { replay { clicks { entries { changes CHANGES } } } } }"
    asking = asking.replace("ID", json.dumps(game["id"]))
    await player.call(asking.replace("CHANGES", usual))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bounded.BoundedExecutor, "_most_weight", 20_000)
        await player.call(asking.replace("CHANGES", usual))
        answer = await player.answer(asking.replace("CHANGES", heavy))

    assert (error_code(answer), "data" in answer) == ("LIMIT_EXCEEDED", False)
    assert answer["errors"][0]["message"].startswith(TOO_HEAVY)


async def test_errors_cannot_multiply_a_long_path(site):
    player = await site.guest()
    await repeat_game(site.sql, (await player.give_up(await player.deal()))["id"], 20)
    games = "games { entries { replay { clicks(first: 0) { __typename } } } }"
    query = f"{{ {'a' * 60_000}: me {{ {games.replace('games', 'games(first: 10)')} }} }}"
    assert len((await player.answer(query))["errors"]) == 10

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bounded.BoundedExecutor, "_most_weight", 3000)
        *others, last = (await player.answer(query))["errors"]

    assert len(others) <= 3
    assert last["extensions"]["code"] == "LIMIT_EXCEEDED"


async def test_a_subscription_ends_at_an_answer_that_is_too_heavy(site, monkeypatch):
    monkeypatch.setattr(bounded.BoundedExecutor, "_most_weight", 5)
    socket = await site.stranger().socket()
    answer = await socket.answer(f"subscription {{ bestTimes(size: EXPERT) {aliased(6, 'day')} }}")
    assert error_code(answer) == "LIMIT_EXCEEDED"


class _AsApolloSendsIt(Visitor):
    def leave_selection_set(self, node, *_):
        return SelectionSetNode(
            selections=(*node.selections, FieldNode(name=NameNode(value="__typename")))
        )


async def test_introspection_has_room_of_its_own_which_grows_with_the_schema(site, monkeypatch):
    monkeypatch.setattr(bounded, "HEAVIEST_ANSWER", 0)
    fullest = parse(get_introspection_query(True, True, True, True, True))
    answer = await site.stranger().call(print_ast(visit(fullest, _AsApolloSendsIt())))
    assert answer["__schema"]["queryType"]["__typename"] == "__Type"
