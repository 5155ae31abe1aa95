"""Running one operation, or following one subscription, each time in its caller's turn."""

from collections.abc import AsyncGenerator
from typing import Any

from strawberry.types.execution import ExecutionResult, PreExecutionError

from ....auth.pace import Lane, Lanes
from ....resolvers import api
from ....schema.context import Context
from ....store.clock import SECOND
from ...metrics import OPERATION_SECONDS, REFUSALS
from .. import limits
from .errors import Json, present
from .operations import Operation
from .sharing import SharedAnswers

# A tenth or so of what a field takes, if every list holds what it is priced at.
_LEAST_SECONDS_A_COST = 0.5e-6


async def run(operation: Operation, context: Context) -> Json:
    """Runs a query or a mutation. The answer has no `data` if its variables were wrong."""
    if context.meter:
        await context.meter.go_on_in(_lane(operation), operation.price * _LEAST_SECONDS_A_COST)
    answer = _answer(await api.execute(**_arguments(operation, context)), context)
    took_ms = context.services.clock.now() - context.arrived_at
    OPERATION_SECONDS.labels(operation.first_field).observe(took_ms / SECOND)
    return answer


async def stream(operation: Operation, context: Context) -> AsyncGenerator[Json]:
    """Runs a subscription. If it is refused or fails, its last answer has no `data`.

    An answer is good only until the next is asked for.
    """
    if context.meter:
        await context.meter.turn(_lane(operation), operation.price * _LEAST_SECONDS_A_COST)
    results = await api.subscribe(**_arguments(operation, context))
    shared: SharedAnswers | None = None
    event: object = None
    try:
        async for result in results:
            answer = _answer(result, context)
            if not shared and context.feed and context.feed.is_shared:
                shared = SharedAnswers(operation)
            if shared:
                answer = shared.worked_out(answer, context.is_personal)
                if shared.is_news(event, answer):
                    yield answer
            else:
                yield answer
                # It has been sent, and Strawberry's frames would hold it until the next event.
                if result.data:
                    result.data.clear()
            if "data" not in answer:
                _drop_tracebacks(result)
                return
            # Strawberry is asked only for an answer that no other reader has worked out.
            while context.feed:
                event = None  # It may be large, and the next may be long in coming.
                event = await context.feed.peek()
                if context.meter:
                    await context.meter.turn(_lane(operation))
                if not (shared and event and (answer := await shared.wait_for(event))):
                    break
                context.feed.skip()
                if shared.is_news(event, answer):
                    yield answer
            context.is_personal = False
    finally:
        if shared:
            shared.give_way()
        context.feed = None  # It leads back to the context, in a cycle.
        await results.aclose()


def _drop_tracebacks(result: ExecutionResult) -> None:
    """They lead to the frame in Strawberry that holds the result, in a cycle."""
    for error in result.errors or ():
        error.__traceback__ = None
        if error.original_error:
            error.original_error.__traceback__ = None


def _lane(operation: Operation) -> Lane:
    return Lanes.LIGHT if operation.price <= limits.LIGHT_COST else Lanes.HEAVY


def _arguments(operation: Operation, context: Context) -> dict[str, Any]:
    context.document = operation.document
    return {
        "query": operation.text,
        "operation_name": operation.name,
        "variable_values": operation.variables,
        "operation_extensions": operation.extensions,
        "context_value": context,
    }


def _answer(result: ExecutionResult, context: Context) -> Json:
    for code in context.refused:
        REFUSALS.labels(code).inc()
    context.refused, context.reading = (), None
    context.forget_reads()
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
