"""A document that has run before is answered just as plain Strawberry would answer it."""

from enum import Enum

import pytest
import strawberry
from graphql import parse

from surefoot.resolvers.lean import LeanApi
from surefoot.schema.api import Api


@strawberry.enum
class Tint(Enum):
    DAY = "light"
    NIGHT = "dark"


@strawberry.input
class Spot:
    x_at: int


@strawberry.type
class Echo:
    words: str
    tint: Tint | None
    is_lit: bool


@strawberry.type
class Query:
    @strawberry.field
    def echo(self, how_many: int = 1, tint: Tint | None = None, name: str | None = None) -> Echo:
        return Echo(words=repr((how_many, tint, name)), tint=tint, is_lit=tint is Tint.DAY)

    @strawberry.field
    async def spot(self, info: strawberry.Info, spot: Spot) -> str:
        return f"{info.field_name} {spot.x_at}"


DOCUMENT = """
    query Echo($n: Int! = 7, $tint: Tint, $name: String) {
        echo(howMany: $n, tint: $tint, name: $name) { ...Said isLit }
    }
    query Other($n: Int!) { echo(howMany: $n) { said: words } }
    query Spot($spot: Spot!) { spot(spot: $spot) }
    fragment Said on Echo { words tint }
"""
USUAL = {"n": 2, "tint": "DAY", "name": "Ada", "spot": {"xAt": 1}}


class Checked:
    """A context that brings its document, as the server's does."""

    meter = None

    def __init__(self, text):
        self.document = parse(text)

    def forget_reads(self):
        pass


@pytest.mark.parametrize(
    "variables",
    [
        {"n": 3, "tint": "NIGHT", "name": "", "spot": {"xAt": 2}},
        {},
        USUAL | {"tint": None, "name": None},
        USUAL | {"n": None},
        USUAL | {"n": "3"},
        USUAL | {"n": True},
        USUAL | {"n": 2**31},
        USUAL | {"tint": "light"},
        USUAL | {"name": ["Ada"]},
    ],
    ids=str,
)
async def test_a_later_run_takes_its_own_variables_and_operation(variables):
    async def answers(api):
        context = Checked(DOCUMENT)
        results = [
            await api.execute(DOCUMENT, given, context, operation_name=name)
            for given in (USUAL, variables, USUAL)
            for name in ("Echo", "Other", "Spot")
        ]
        return [(each.data, [error.formatted for error in each.errors or ()]) for each in results]

    lean = await answers(LeanApi(Query))
    assert lean == await answers(Api(Query))
    assert lean[2] == ({"spot": "spot 1"}, [])
