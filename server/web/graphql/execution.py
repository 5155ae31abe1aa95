"""Running one operation, or following one subscription."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

from strawberry.types.execution import ExecutionResult, PreExecutionError

from ....resolvers import api
from ....schema.context import Context
from ....store.clock import SECOND
from ...metrics import OPERATION_SECONDS
from .errors import Json, present
from .operations import Operation


async def run(operation: Operation, context: Context) -> Json:
    """Runs a query or a mutation. The answer has no `data` if its variables were wrong."""
    answer = _answer(await api.execute(**_arguments(operation, context)))
    took_ms = context.services.clock.now() - context.arrived_at
    OPERATION_SECONDS.labels(operation.first_field).observe(took_ms / SECOND)
    return answer


async def stream(operation: Operation, context: Context) -> AsyncGenerator[Json]:
    """Runs a subscription. If it is refused or fails, its last answer has no `data`."""
    async with aclosing(await api.subscribe(**_arguments(operation, context))) as results:
        async for result in results:
            yield _answer(result)


def _arguments(operation: Operation, context: Context) -> dict[str, Any]:
    context.document = operation.document
    return {
        "query": operation.text,
        "operation_name": operation.name,
        "variable_values": operation.variables,
        "operation_extensions": operation.extensions,
        "context_value": context,
    }


def _answer(result: ExecutionResult) -> Json:
    answer: Json = {"errors": present(result.errors)} if result.errors else {}
    if _has_run(result):
        answer["data"] = result.data
    if result.extensions:
        answer["extensions"] = result.extensions
    return answer


def _has_run(result: ExecutionResult) -> bool:
    if isinstance(result, PreExecutionError):
        return False
    return result.data is not None or not result.errors or any(e.path for e in result.errors)
