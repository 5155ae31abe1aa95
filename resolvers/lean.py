"""The shortcuts that keep a move within its benchmark, three times the CPU of a no-op.

Both are Strawberry's own ways in: an extension and an executor. Take either out of
`resolvers.api` and every answer stays the same.
"""

# graphql-core's executor is only partly typed.
# pyright: reportUnknownMemberType=false, reportUnknownVariableType=false

from collections.abc import Callable, Iterator
from functools import cache
from itertools import filterfalse
from typing import Any, Self, cast

from graphql import (
    GraphQLEnumType,
    GraphQLList,
    GraphQLNonNull,
    GraphQLObjectType,
    GraphQLScalarType,
    is_nullable_type,
    specified_rules,
)
from graphql.execution import Executor
from graphql.execution.collect_fields import FieldDetailsList
from graphql.pyutils import Path
from strawberry.execution import optimized_is_awaitable
from strawberry.extensions import SchemaExtension
from strawberry.schema.schema import StrawberryGraphQLCoreExecutionContext

from ..schema.context import Context
from ..schema.describe import definition_of

Writer = Callable[[Any], object]

_STANDARD_RULES = frozenset(specified_rules)


class CheckedOnce(SchemaExtension):
    """Takes the document that the server keeps parsed and validated.

    Doing both again would cost several times as much as the move. A rule that another extension
    adds is still applied.
    """

    def on_parse(self) -> Iterator[None]:
        operation = self.execution_context
        if document := getattr(operation.context, "document", None):
            operation.graphql_document = document
            added = filterfalse(_STANDARD_RULES.__contains__, operation.validation_rules)
            operation.validation_rules = tuple(added)
        yield


class LeanExecutor(Executor[Context]):
    """Reads plain fields directly, and leaves nothing to the garbage collector.

    Strawberry's own also prepares for @defer and @stream, which the schema does not offer.
    """

    # This gives resolvers the `info` that Strawberry expects.
    build_resolve_info = cast(Any, StrawberryGraphQLCoreExecutionContext.build_resolve_info)

    def __init__(self, *args: Any, operation_extensions: object = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.operation_extensions = operation_extensions
        # No resolver uses these, and they point back here. That cycle would leave every operation
        # to the garbage collector, whose pauses stall all players.
        self.async_helpers = cast(Any, None)
        if self.middleware_manager and not self.middleware_manager.middlewares:
            self.middleware_manager = None

    def build_per_event_executor(self, payload: Any) -> Self:
        # The stock one shares a cache with its subscription, which then grows with every event.
        return type(self)(
            self.schema,
            self.fragment_definitions,
            self.fragments,
            payload,
            self.context_value,
            self.operation,
            self.variable_values,
            self.field_resolver,
            self.type_resolver,
            self.subscribe_field_resolver,
            middleware_manager=self.middleware_manager,
            is_awaitable=optimized_is_awaitable,
            operation_extensions=self.operation_extensions,
        )

    def execute_field(
        self,
        parent_type: GraphQLObjectType,
        source: Any,
        field_details_list: FieldDetailsList,
        path: Path,
        position_context: Any,
    ) -> Any:
        # An extension that wraps resolvers must see every field.
        if self.middleware_manager is None and (
            plain := _plain_fields(parent_type).get(field_details_list[0].node.name.value)
        ):
            attribute, write, may_be_null = plain
            if (value := getattr(source, attribute)) is None:
                if may_be_null:
                    return None
            elif write:
                return write(value)
        return super().execute_field(
            parent_type, source, field_details_list, path, position_context
        )


@cache
def _plain_fields(parent_type: GraphQLObjectType) -> dict[str, tuple[str, Writer | None, bool]]:
    """Each field that has no resolver: its attribute, its writer, and whether it may be null."""
    return {
        name: (definition.python_name, _writer(field.type), is_nullable_type(field.type))
        for name, field in parent_type.fields.items()
        if (definition := definition_of(field)) and definition.is_basic_field
    }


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
