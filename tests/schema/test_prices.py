"""A field's price holds by whichever route an operation reaches it."""

from typing import Annotated

import pytest
import strawberry
from graphql import (
    GraphQLList,
    GraphQLObjectType,
    get_named_type,
    get_nullable_type,
    is_composite_type,
    parse,
    validate,
)

from surefoot.resolvers import schema
from surefoot.schema.api import Api
from surefoot.schema.describe import A_PAGE, about, holds_of
from surefoot.server.web import limits
from surefoot.server.web.graphql.cost import check_size
from surefoot.server.web.graphql.errors import BadRequest


@strawberry.type
class Part:
    weight: int = about("", cost=limits.COST // 10)


@strawberry.interface
class Thing:
    name: str = about("")
    parts: list[Part] = about("", holds=1)
    twin: "Thing" = about("")


@strawberry.type
class Cheap(Thing):
    pass


@strawberry.type
class Dear(Thing):
    name: str = about("", cost=limits.COST)
    parts: list[Part] = about("", holds=10)


@strawberry.type
class Query:
    cheap: Cheap = about("")
    thing: Thing = about("")
    either: Annotated[Cheap | Dear, strawberry.union("Either")] = about("")


THINGS = Api(Query, types=[Cheap, Dear]).as_graphql_schema()


def is_admitted(query):
    document = parse(query)
    assert validate(THINGS, document) == []
    try:
        check_size(THINGS, document)
    except BadRequest:
        return False
    return True


@pytest.mark.parametrize(
    "query",
    [
        "{ thing { name } }",
        "{ thing { parts { weight } } }",
        "{ thing { ... on Dear { name } } }",
        "{ cheap { twin { twin { name } } } }",
        "{ either { ... on Dear { name } } }",
        "{ either { ... on Thing { parts { weight } } } }",
        "{ either { ... { ... on Dear { parts { weight } } } } }",
        "{ either { ...dear } } fragment dear on Dear { name }",
    ],
)
def test_a_dear_field_behind_a_union_or_an_interface_is_priced(query):
    assert not is_admitted(query)


@pytest.mark.parametrize(
    "query",
    [
        "{ cheap { name parts { weight } } }",
        "{ thing { __typename ... on Cheap { name parts { weight } } } }",
        "{ either { __typename ... on Cheap { name } } }",
    ],
)
def test_what_reaches_only_cheap_fields_is_admitted(query):
    assert is_admitted(query)


def fields():
    return {
        f"{name}.{key}": field
        for name, type_ in schema.type_map.items()
        if isinstance(type_, GraphQLObjectType) and not name.startswith("__")
        for key, field in type_.fields.items()
    }


def test_every_list_of_objects_declares_its_length():
    lists = {
        name: holds_of(field)
        for name, field in fields().items()
        if isinstance(get_nullable_type(field.type), GraphQLList)
        and is_composite_type(get_named_type(field.type))
    }
    assert lists["Proof.steps"] == 20
    assert [name for name, holds in lists.items() if not holds] == []


def test_a_page_is_reached_only_by_a_field_that_says_how_long_it_is():
    pages = {name.split(".")[0] for name, field in fields().items() if holds_of(field) == A_PAGE}
    routes = {
        name: "first" in field.args or holds_of(field)
        for name, field in fields().items()
        if get_named_type(field.type).name in pages
    }
    assert {"Player.games", "Subscription.bestTimes"} <= routes.keys()
    assert [name for name, says in routes.items() if not says] == []
