"""Turns a query's text into a document that is valid, and small enough to run."""

from dataclasses import dataclass
from typing import Any

from cachetools import LRUCache, cached
from graphql import DocumentNode, GraphQLError, parse, validate
from graphql.validation.rules import overlapping_fields_can_be_merged
from graphql.validation.validate import ValidationAbortedError

from ....resolvers import schema
from .. import limits
from .cost import check_size
from .errors import BadRequest, Json, past_limit

# A parsed document takes about a hundred times the room of its text.
_CACHED_CHARACTERS = 200_000
_MOST_ERRORS = 10

# Fields of one name are compared in pairs. The stock budget lets 5 KB of them take a second.
overlapping_fields_can_be_merged.MAX_COMPLEXITY_BUDGET = limits.MERGING_STEPS


@dataclass(frozen=True, slots=True)
class _Checked:
    document: DocumentNode
    length: int
    size_varies: bool


def read_document(query: str, variables: Json | None = None) -> DocumentNode:
    checked = _checked(query)
    if checked.size_varies:
        check_size(schema, checked.document, variables or {})
    return checked.document


# Parsing and validating a move's operation costs several times as much as running it.
@cached(LRUCache[Any, _Checked](_CACHED_CHARACTERS, getsizeof=lambda entry: entry.length))
def _checked(query: str) -> _Checked:
    try:
        document = _parse(query)
        size_varies = check_size(schema, document)
    except RecursionError:
        raise _too_deep() from None
    errors = validate(schema, document, max_errors=_MOST_ERRORS)
    if errors and isinstance(errors[0], ValidationAbortedError):
        raise past_limit(
            "Merging the operation's fragments and repeated fields is past the limit of"
            f" {limits.MERGING_STEPS:,} steps."
        )
    if errors:
        raise BadRequest("GRAPHQL_VALIDATION_FAILED", *errors)
    return _Checked(document, len(query), size_varies)


def _parse(query: str) -> DocumentNode:
    # Each error is located by counting the lines before it.
    if max(query.count("\n"), query.count("\r")) > limits.LINES:
        raise past_limit(f"The operation's lines are past the limit of {limits.LINES:,}.")
    try:
        return parse(query, max_tokens=limits.TOKENS, allow_empty_selection_sets=False)
    except GraphQLError as error:
        # The parser tells its limits from a syntax error only by the message.
        if error.message.endswith("tokens. Parsing aborted."):
            message = f"The operation's tokens are past the limit of {limits.TOKENS:,}."
            raise past_limit(message) from None
        if error.message.endswith("too deeply. Parsing aborted."):
            raise _too_deep() from None
        raise BadRequest("GRAPHQL_PARSE_FAILED", error) from None


def _too_deep() -> BadRequest:
    return past_limit(f"The operation's depth is past the limit of {limits.DEPTH}.")
