"""Turns a query's text into a document that is valid, and small enough to run."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cachetools import LRUCache, cached
from graphql import (
    DocumentNode,
    GraphQLError,
    GraphQLSyntaxError,
    Lexer,
    OverlappingFieldsCanBeMergedRule,
    Source,
    TokenKind,
    ValidationContext,
    parse,
    specified_rules,
    validate,
)
from graphql.validation.validate import ValidationAbortedError

from ....resolvers import schema
from .. import limits
from .cost import check_size
from .errors import BadRequest, Json, past_limit

# A parsed document takes about a hundred times the room of its text.
_CACHED_CHARACTERS = 200_000
_MOST_ERRORS = 10
# Far past the limit on depth, and short of where the parser gives up.
_MOST_OPEN_BRACKETS = 100
_BRACKETS = {
    TokenKind.BRACE_L: 1,
    TokenKind.BRACKET_L: 1,
    TokenKind.BRACE_R: -1,
    TokenKind.BRACKET_R: -1,
}


class _BoundedMerging(OverlappingFieldsCanBeMergedRule):
    """Fields of one name are compared in pairs. The stock budget lets 5 KB take a second."""

    def __init__(self, context: ValidationContext) -> None:
        super().__init__(context)
        self.rule_context.remaining_complexity_budget = limits.MERGING_STEPS


_RULES = [
    _BoundedMerging if rule is OverlappingFieldsCanBeMergedRule else rule
    for rule in specified_rules
]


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
    errors = validate(schema, document, _RULES, max_errors=_MOST_ERRORS)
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
        raise _why_unparsed(query, error) from None


def _why_unparsed(query: str, error: GraphQLError) -> BadRequest:
    """The parser reports its limits as syntax errors, so this measures what it had read."""
    read = list(_tokens(query, max(error.positions or [0])))
    if len(read) > limits.TOKENS:
        return past_limit(f"The operation's tokens are past the limit of {limits.TOKENS:,}.")
    if sum(_BRACKETS.get(kind, 0) for kind in read) > _MOST_OPEN_BRACKETS:
        return _too_deep()
    return BadRequest("GRAPHQL_PARSE_FAILED", error)


def _tokens(query: str, last: int) -> Iterator[TokenKind]:
    """Those that start up to position `last`. Comments are among them, as the parser counts."""
    lexer = Lexer(Source(query))
    token = lexer.token
    with suppress(GraphQLSyntaxError):
        while lexer.token.start <= last and lexer.advance().kind is not TokenKind.EOF:
            pass
    while (token := token.next) and token.kind is not TokenKind.EOF and token.start <= last:
        yield token.kind


def _too_deep() -> BadRequest:
    return past_limit(f"The operation's depth is past the limit of {limits.DEPTH}.")
