"""graphql-core's executor, less the costs that a move does not need."""

# graphql-core's executor is only partly typed.
# pyright: reportUnknownMemberType=false, reportUnknownVariableType=false

from collections.abc import Callable
from typing import Any, cast

from graphql import (
    GraphQLEnumType,
    GraphQLList,
    GraphQLNonNull,
    GraphQLObjectType,
    GraphQLScalarType,
)
from graphql.execution import Executor
from graphql.execution.collect_fields import FieldDetailsList
from graphql.pyutils import Path

from ..schema.context import Context
from . import schema

Writer = Callable[[Any], object]


class LeanExecutor(Executor[Context]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # No resolver uses these, and they point back here. That cycle would leave every operation
        # to the garbage collector, whose pauses stall all players.
        self.async_helpers = cast(Any, None)

    def execute_field(
        self,
        parent_type: GraphQLObjectType,
        source: Any,
        field_details_list: FieldDetailsList,
        path: Path,
        position_context: Any,
    ) -> Any:
        if plain := _PLAIN_FIELDS.get((parent_type.name, field_details_list[0].node.name.value)):
            attribute, write = plain
            if (value := getattr(source, attribute)) is not None:
                return write(value)
        return super().execute_field(
            parent_type, source, field_details_list, path, position_context
        )


def _writer(output_type: Any) -> Writer | None:
    """For a scalar, an enum, or a list of those that holds no null."""
    match output_type:
        case GraphQLNonNull():
            return _writer(cast(Any, output_type).of_type)
        case GraphQLList(of_type=GraphQLNonNull()):
            write = _writer(cast(Any, output_type).of_type)
            return write and (lambda items: [write(item) for item in items])
        case GraphQLScalarType() | GraphQLEnumType():
            return output_type.coerce_output_value
        case _:
            return None


def _plain_fields() -> dict[tuple[str, str], tuple[str, Writer]]:
    """The fields that have no resolver and no selection, each with its attribute and its writer."""
    return {
        (type_name, name): (definition.python_name, write)
        for type_name, named_type in schema.type_map.items()
        if isinstance(named_type, GraphQLObjectType)
        for name, field in named_type.fields.items()
        if (definition := field.extensions.get("strawberry-definition"))
        and definition.is_basic_field
        and (write := _writer(field.type))
    }


_PLAIN_FIELDS = _plain_fields()
