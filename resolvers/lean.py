"""The shortcuts that keep a move within its benchmark, three times the CPU of a no-op.

All are Strawberry's own ways in: an extension, its runner and an executor. Take any of these
shortcuts out of `resolvers.api`, and every answer stays the same.
"""

# graphql-core's executor is only partly typed.
# pyright: reportUnknownMemberType=false, reportUnknownVariableType=false

from collections.abc import Awaitable, Callable, Iterator
from contextlib import nullcontext
from functools import cache
from itertools import filterfalse
from typing import Any, Self, cast

from graphql import (
    FieldNode,
    GraphQLEnumType,
    GraphQLInt,
    GraphQLList,
    GraphQLNonNull,
    GraphQLObjectType,
    GraphQLResolveInfo,
    GraphQLScalarType,
    GraphQLString,
    get_nullable_type,
    is_nullable_type,
    specified_rules,
)
from graphql.execution.collect_fields import CollectedFields, FieldDetailsList, GroupedFieldSet
from graphql.pyutils import Path
from strawberry.execution import optimized_is_awaitable
from strawberry.extensions import SchemaExtension
from strawberry.extensions.context import ExtensionContextManagerBase
from strawberry.extensions.runner import SchemaExtensionsRunner
from strawberry.schema.schema import StrawberryGraphQLCoreExecutionContext
from strawberry.types import ExecutionContext

from ..schema.api import Api
from ..schema.context import Context
from ..schema.describe import definition_of
from .bounded import BoundedExecutor

Writer = Callable[[Any], object]

_STANDARD_RULES = frozenset(specified_rules)
_NO_STAGE = nullcontext()

# Each entry holds its node, so that the id stays the node's, and with it the node's document.
_collected: dict[tuple[GraphQLObjectType, int], tuple[FieldNode, CollectedFields]] = {}
_MOST_COLLECTED = 256
_SHORT_DOCUMENT = 1000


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


class LeanApi(Api):
    def create_extensions_runner(
        self, execution_context: ExecutionContext, extensions: list[SchemaExtension]
    ) -> SchemaExtensionsRunner:
        return _LeanRunner(execution_context, extensions)


class _LeanRunner(SchemaExtensionsRunner):
    """Skips the stages that no extension hooks. Each would hold a kilobyte for a subscription."""

    def operation(self) -> Any:
        return _if_hooked(super().operation())

    def validation(self) -> Any:
        return _if_hooked(super().validation())

    def executing(self) -> Any:
        return _if_hooked(super().executing())

    def on_stream_result(self, result: Any) -> Any:
        return _if_hooked(super().on_stream_result(result))


def _if_hooked(stage: ExtensionContextManagerBase) -> object:
    return stage if stage.hooks else _NO_STAGE


class LeanExecutor(BoundedExecutor):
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

    def collect_subfields(
        self, return_type: GraphQLObjectType, field_details_list: FieldDetailsList
    ) -> CollectedFields:
        """Fragments are written out once for a short document that has no @skip or @include."""
        node = field_details_list[0].node
        text = node.loc.source.body if node.loc and len(field_details_list) == 1 else None
        if text is None or len(text) > _SHORT_DOCUMENT or "@" in text:
            return super().collect_subfields(return_type, field_details_list)
        key = return_type, id(node)
        if (kept := _collected.get(key)) is None:
            if len(_collected) >= _MOST_COLLECTED:
                _collected.clear()
            fields = super().collect_subfields(return_type, field_details_list)
            kept = _collected[key] = node, fields
        return kept[1]

    def execute_fields(
        self,
        parent_type: GraphQLObjectType,
        source_value: Any,
        path: Path | None,
        grouped_field_set: GroupedFieldSet,
        position_context: Any,
    ) -> Any:
        # An extension that wraps resolvers must see every field.
        plain = {} if self.middleware_manager else _plain_fields(parent_type)
        data: dict[str, Any] = dict.fromkeys(grouped_field_set)
        rest: GroupedFieldSet = {}
        for key, details in grouped_field_set.items():
            if field := plain.get(details[0].node.name.value):
                attribute, write, may_be_null = field
                value = getattr(source_value, attribute)
                if value is None and may_be_null:
                    continue
                if value is not None and write:
                    data[key] = write(value)
                    continue
            rest[key] = details
        if not rest:
            return data
        others = super().execute_fields(parent_type, source_value, path, rest, position_context)
        return data | others if isinstance(others, dict) else _joined(data, others)

    def complete_list_value(
        self,
        return_type: GraphQLList[Any],
        field_details_list: FieldDetailsList,
        info: GraphQLResolveInfo[Context],
        path: Path,
        result: Any,
        position_context: Any,
    ) -> Any:
        """A board's rows and a ghost's splits need not be completed item by item."""
        item_type = get_nullable_type(return_type.of_type)
        if item_type is GraphQLString and _is_list_of(str, result):
            return result
        if item_type is GraphQLInt and _is_list_of(int, result):
            return list(map(GraphQLInt.coerce_output_value, result))
        return super().complete_list_value(
            return_type, field_details_list, info, path, result, position_context
        )


def _is_list_of(kind: type, value: object) -> bool:
    return isinstance(value, list) and set(map(type, cast(list[object], value))) == {kind}


async def _joined(data: dict[str, Any], others: Awaitable[dict[str, Any]]) -> dict[str, Any]:
    return data | await others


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
        case GraphQLList(of_type=GraphQLNonNull(of_type=item)) if item is GraphQLString:
            return list
        case GraphQLList(of_type=GraphQLNonNull()):
            write = _writer(cast(Any, output_type).of_type)
            return write and (lambda items: [write(item) for item in items])
        case GraphQLScalarType() | GraphQLEnumType():
            return output_type.coerce_output_value
        case _:
            return None
