"""Short ways to give a part of the schema its description and its price."""

from enum import Enum
from typing import Any, cast

import strawberry
from graphql import GraphQLField
from strawberry.types.enum import has_enum_definition
from strawberry.types.field import StrawberryField


def about(description: str, cost: int = 1, holds: int | None = None, **options: Any) -> Any:
    """A field. `cost` is what it counts towards an operation's limit.

    A list of objects says about how many it `holds`, and what is selected inside counts that
    many times.
    """
    metadata = {"cost": cost, "holds": holds}
    return strawberry.field(description=description, metadata=metadata, **options)


def definition_of(field: GraphQLField) -> StrawberryField | None:
    """None for introspection's fields."""
    return field.extensions.get("strawberry-definition")


def cost_of(field: GraphQLField) -> int:
    definition = definition_of(field)
    cost = definition.metadata.get("cost", 1) if definition else 1
    is_strings = str(cast(Any, field).type).startswith("[String")
    return max(cost, _LIST_OF_STRINGS) if is_strings else cost


def holds_of(field: GraphQLField) -> int | None:
    definition = definition_of(field)
    return definition.metadata.get("holds") if definition else None


def argument(description: str, name: str | None = None) -> object:
    return strawberry.argument(description=description, name=name)


def publish_enum(enum: type[Enum], description: str, **values: str) -> None:
    """Makes an enum of the game's own a GraphQL one too."""
    strawberry.enum(enum, description=description)
    assert has_enum_definition(enum)
    for value in enum.__strawberry_definition__.values:
        value.description = values[value.name]


# What a field costs, beside the 1 of a plain value.
READS = 20
WRITES = 100
SOLVES = 1000
_LIST_OF_STRINGS = 20
# So many characters of an answer cost as much as a plain value.
CHARACTERS_A_COST = 100

# What the entries of a page hold. The field that returns the page is multiplied by its `first`.
A_PAGE = 1
