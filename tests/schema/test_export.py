from pathlib import Path

import pytest
from graphql import (
    GraphQLEnumType,
    GraphQLObjectType,
    build_schema,
    find_breaking_changes,
    find_dangerous_changes,
    print_schema,
)
from graphql.utilities import DangerousChangeType

from surefoot.resolvers import schema
from tests.releases.code import RELEASES, schema_of

FOLDER = Path(__file__).parents[2] / "schema"
RELEASED = (FOLDER / "released.graphql").read_text()


def breaks(old, new):
    """A changed default counts: it changes what a client's operation does."""
    old, new = build_schema(old), build_schema(new)
    defaults = [
        change
        for change in find_dangerous_changes(old, new)
        if change.type is DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE
    ]
    return [change.description for change in find_breaking_changes(old, new) + defaults]


def test_the_export_is_not_stale():
    exported = (FOLDER / "schema.graphql").read_text()
    assert exported == print_schema(schema) + "\n", "Run `make schema`."


@pytest.mark.parametrize("release", RELEASES)
def test_the_schema_breaks_no_client_of_a_release(release):
    assert breaks(schema_of(release), print_schema(schema)) == []


def test_the_released_schema_is_the_last_releases():
    assert schema_of(RELEASES[-1]) == RELEASED


def test_a_lost_field_or_a_new_default_would_count_as_a_break():
    assert breaks(RELEASED, RELEASED.replace("minesLeft: Int!", "minesToGo: Int!"))
    assert breaks(RELEASED, RELEASED.replace("Mode! = FREE", "Mode! = CLASSIC"))


def test_every_type_field_argument_and_enum_value_is_described():
    parts = {name: type_ for name, type_ in schema.type_map.items() if not name.startswith("__")}
    for name, type_ in list(parts.items()):
        if isinstance(type_, GraphQLEnumType):
            parts |= {f"{name}.{key}": value for key, value in type_.values.items()}
        for key, field in getattr(type_, "fields", {}).items():
            parts[f"{name}.{key}"] = field
            if isinstance(type_, GraphQLObjectType):
                parts |= {f"{name}.{key}({each}:)": arg for each, arg in field.args.items()}

    assert {"Game", "Game.rows", "Mutation.open(x:)", "Size.EXPERT"} <= parts.keys()
    assert [name for name, part in parts.items() if not part.description] == []
