"""The shortcuts that keep a move within its benchmark, three times the CPU of a no-op.

They use Strawberry's own ways in: the runner of extensions, an executor, and a field's resolver.
A plain `Api` of the same types has none of them, and gives the same answers.
"""

# graphql-core's executor is only partly typed.
# pyright: reportUnknownMemberType=false, reportUnknownVariableType=false

from collections.abc import Awaitable
from contextlib import nullcontext
from typing import Any, Self, TypeVar, cast

from graphql import (
    DocumentNode,
    FieldNode,
    GraphQLError,
    GraphQLInt,
    GraphQLList,
    GraphQLObjectType,
    GraphQLResolveInfo,
    GraphQLSchema,
    GraphQLString,
    Node,
    default_field_resolver,
    default_type_resolver,
    get_nullable_type,
)
from graphql.execution.collect_fields import CollectedFields, FieldDetailsList, GroupedFieldSet
from graphql.pyutils import Path
from strawberry.execution import optimized_is_awaitable
from strawberry.extensions import SchemaExtension
from strawberry.extensions.runner import SchemaExtensionsRunner
from strawberry.schema.schema import StrawberryGraphQLCoreExecutionContext
from strawberry.types import ExecutionContext

from ..schema.api import Api
from ..schema.context import Context
from .bounded import BoundedExecutor
from .direct import direct_resolver
from .plans import Plan, Selection
from .plans import Writer as Writer  # it was here in 1.0.0

K = TypeVar("K")
V = TypeVar("V")

_NO_STAGE = nullcontext()

# Each entry holds the node whose id is in its key, so that the id stays the node's.
_plans: dict[tuple[GraphQLSchema, int, str | None], tuple[DocumentNode, Plan | None]] = {}
_collected: dict[tuple[GraphQLObjectType, int], tuple[FieldNode, CollectedFields]] = {}
_MOST_KEPT = 256
_SHORT_DOCUMENT = 1000


class LeanApi(Api):
    def __init__(self, *types: Any, **options: Any) -> None:
        super().__init__(*types, execution_context_class=LeanExecutor, **options)
        for each in self._schema.type_map.values():
            for field in each.fields.values() if isinstance(each, GraphQLObjectType) else ():
                field.resolve = direct_resolver(field) or field.resolve

    def create_extensions_runner(
        self, execution_context: ExecutionContext, extensions: list[SchemaExtension]
    ) -> SchemaExtensionsRunner:
        # The server keeps it parsed and validated. Doing both again would cost several times as
        # much as the move. A rule that an extension adds is still applied.
        if document := getattr(execution_context.context, "document", None):
            execution_context.graphql_document = document
            execution_context.validation_rules = ()
        runner = SchemaExtensionsRunner if extensions else _NothingToRun
        return runner(execution_context, extensions)


class _NothingToRun(SchemaExtensionsRunner):
    """Each stage would look for hooks, and hold a kilobyte for a subscription."""

    def _skip(self, *_: object, **_named: object) -> Any:
        return _NO_STAGE

    operation = parsing = validation = executing = on_stream_result = _skip


class LeanExecutor(BoundedExecutor):
    """Follows a plan, reads plain fields directly, and leaves nothing to the garbage collector.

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

    @classmethod
    def build(  # pyright: ignore[reportIncompatibleMethodOverride]
        cls,
        schema: GraphQLSchema,
        document: DocumentNode,
        root_value: Any,
        context_value: Context,
        variables: dict[str, Any] | None,
        operation_name: str | None,
        field_resolver: Any,
        type_resolver: Any,
        subscribe_field_resolver: Any,
        max_coercion_errors: int,
        enable_early_execution: bool,
        middleware: Any,
        *more: Any,
        **options: Any,
    ) -> list[GraphQLError] | Self:
        """A short document's first run leaves a plan, which the later ones follow."""
        key = schema, id(document), operation_name
        _, plan = _plans.get(key, (None, None))
        if plan and (values := plan.read(variables or {})):
            return cls(
                schema,
                plan.fragment_definitions,
                plan.fragments,
                root_value,
                context_value,
                plan.operation,
                values,
                field_resolver or default_field_resolver,
                type_resolver or default_type_resolver,
                subscribe_field_resolver or default_field_resolver,
                enable_early_execution,
                middleware,
                is_awaitable=optimized_is_awaitable,
                operation_extensions=options.get("operation_extensions"),
            )
        built = super().build(
            schema,
            document,
            root_value,
            context_value,
            variables,
            operation_name,
            field_resolver,
            type_resolver,
            subscribe_field_resolver,
            max_coercion_errors,
            enable_early_execution,
            middleware,
            *more,
            **options,
        )
        if key not in _plans and not isinstance(built, list) and _is_worth_keeping(document):
            _keep(_plans, key, (document, Plan.of(cast(Any, built))))
        return cast(Any, built)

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
        """Fragments are written out once."""
        if len(field_details_list) > 1:
            return super().collect_subfields(return_type, field_details_list)
        node = field_details_list[0].node
        key = return_type, id(node)
        if kept := _collected.get(key):
            return kept[1]
        fields = super().collect_subfields(return_type, field_details_list)
        if _is_worth_keeping(node):
            fields = fields._replace(grouped_field_set=Selection(return_type, fields[0]))
            _keep(_collected, key, (node, fields))
        return fields

    def execute_fields(
        self,
        parent_type: GraphQLObjectType,
        source_value: Any,
        path: Path | None,
        grouped_field_set: GroupedFieldSet,
        position_context: Any,
    ) -> Any:
        # An extension that wraps resolvers must see every field, and a root has no plain ones.
        if self.middleware_manager or path is None:
            return super().execute_fields(
                parent_type, source_value, path, grouped_field_set, position_context
            )
        if not isinstance(grouped_field_set, Selection):
            grouped_field_set = Selection(parent_type, grouped_field_set)
        data, rest = grouped_field_set.read(source_value)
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


def _is_worth_keeping(node: Node) -> bool:
    """Whether its document is short, and has no @skip or @include for a variable to change."""
    text = node.loc and node.loc.source.body
    return text is not None and len(text) <= _SHORT_DOCUMENT and "@" not in text


def _keep(kept: dict[K, V], key: K, value: V) -> None:
    if len(kept) >= _MOST_KEPT:
        kept.clear()
    kept[key] = value
