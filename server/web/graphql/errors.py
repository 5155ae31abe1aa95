"""GraphQL errors as clients get them: each with a code, and none with our insides."""

from collections.abc import Iterable
from typing import Any, TypeAlias
from uuid import uuid4

import structlog
from graphql import GraphQLError

from ....engine.refusal import Refused
from ....resolvers.bounded import AnswerTooHeavy
from ...metrics import ERRORS

Json: TypeAlias = dict[str, Any]

_LONGEST_MESSAGE = 500

log = structlog.get_logger()


class BadRequest(Exception):
    """A request that was not run. It is `malformed` if it is not even a GraphQL request."""

    def __init__(self, code: str, *errors: GraphQLError | str, malformed: bool = False) -> None:
        super().__init__(code)
        self.malformed = malformed
        self.errors = [
            _coded(error if isinstance(error, GraphQLError) else GraphQLError(error), code)
            for error in errors
        ]


def malformed(message: str) -> BadRequest:
    return BadRequest("BAD_REQUEST", message, malformed=True)


def past_limit(message: str) -> BadRequest:
    return BadRequest("LIMIT_EXCEEDED", message)


def present(errors: Iterable[GraphQLError]) -> list[Json]:
    return [_present(error) for error in errors]


def present_exception(error: Exception) -> Json:
    return _present(GraphQLError(str(error), original_error=error))


def _present(error: GraphQLError) -> Json:
    cause = error.original_error
    if isinstance(cause, Refused):
        refusal = cause.refusal
        retry = {"retryAfterMs": refusal.retry_after_ms} if refusal.retry_after_ms else {}
        return _coded(error, refusal.code, **retry)
    if isinstance(error, AnswerTooHeavy):
        return _coded(error, "LIMIT_EXCEEDED")
    if cause is None or isinstance(cause, GraphQLError):
        return _coded(error, "INVALID_INPUT")
    error_id = uuid4().hex
    log.error("internal error", error_id=error_id, path=error.path, exc_info=cause)
    message = f"Something went wrong on our side. The host can look it up by its id, {error_id}."
    return _coded(GraphQLError(message, error.nodes, path=error.path), "INTERNAL", id=error_id)


def _coded(error: GraphQLError, code: str, **more: object) -> Json:
    ERRORS.labels(code).inc()
    # A message may quote the input, which may be huge.
    message = error.message[:_LONGEST_MESSAGE]
    return {**error.formatted, "message": message, "extensions": {"code": code, **more}}
