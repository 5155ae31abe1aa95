"""Running one operation, or following one subscription."""

# graphql-core's executor is only partly typed.
# pyright: reportUnknownMemberType=false, reportUnknownVariableType=false

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any, cast

from graphql import (
    ExecutionResult,
    GraphQLError,
)
from graphql.execution import Executor, create_source_event_stream, execute_root_selection_set
from strawberry.execution import optimized_is_awaitable
from strawberry.utils.await_maybe import await_maybe

from ....resolvers import schema
from ....resolvers.lean import LeanExecutor
from ....schema.context import Context
from ....store.clock import SECOND
from ...metrics import OPERATION_SECONDS
from .errors import Json, present
from .operations import Operation


async def run(operation: Operation, context: Context) -> Json:
    """Runs a query or a mutation. The answer has no `data` if its variables were wrong."""
    answer = await _execute(operation, context)
    took_ms = context.services.clock.now() - context.arrived_at
    OPERATION_SECONDS.labels(operation.first_field).observe(took_ms / SECOND)
    return answer


async def stream(operation: Operation, context: Context) -> AsyncGenerator[Json]:
    """Runs a subscription. If it is refused, its one answer has no `data`."""
    events = await _subscribe(operation, context)
    if isinstance(events, list):
        yield {"errors": present(events)}
        return
    async with aclosing(events):
        # Each event gets an executor of its own, so that a waiting subscription holds none.
        async for event in events:
            yield await _execute(operation, context, event)


def _executor(
    operation: Operation, context: Context, event: object = None
) -> Executor[Context] | list[GraphQLError]:
    return LeanExecutor.build(
        schema,
        operation.document,
        root_value=event,
        context_value=context,
        raw_variable_values=operation.variables,
        operation_name=operation.name,
        is_awaitable=cast(Any, optimized_is_awaitable),
    )


async def _execute(operation: Operation, context: Context, event: object = None) -> Json:
    executor = _executor(operation, context, event)
    if isinstance(executor, list):
        return {"errors": present(executor)}
    return _answer(await await_maybe(execute_root_selection_set(executor)))


async def _subscribe(
    operation: Operation, context: Context
) -> AsyncGenerator[object] | list[GraphQLError]:
    executor = _executor(operation, context)
    if isinstance(executor, list):
        return executor
    events = await await_maybe(create_source_event_stream(executor))
    if isinstance(events, ExecutionResult):
        return events.errors or []
    return cast(AsyncGenerator[object], events)


def _answer(result: ExecutionResult) -> Json:
    if not result.errors:
        return {"data": result.data}
    answer: Json = {"errors": present(result.errors)}
    if result.data is not None or any(error.path for error in result.errors):
        answer["data"] = result.data
    return answer
