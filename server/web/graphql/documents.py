"""Turns a query's text into a document that is valid, and small enough to run."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from cachetools import LRUCache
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
from .cost import Price, checked_price
from .errors import BadRequest, Json, past_limit

# A parsed document takes about a hundred times the room of its text.
_CACHED_CHARACTERS = 200_000
_SHORT_DOCUMENT = 2000
_STEADY_USES = 20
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


@dataclass(slots=True)
class _Checked:
    document: DocumentNode
    length: int
    price: Price
    uses: int = 0


# Parsing and validating a move's operation costs several times as much as running it. Short
# documents in steady use are kept apart, or one caller's long ones could push them out.
_recent, _steady = (
    LRUCache[str, _Checked](_CACHED_CHARACTERS, getsizeof=lambda entry: entry.length)
    for _ in range(2)
)


def is_known(query: str) -> bool:
    return query in _steady or query in _recent


def read_document(query: str, variables: Json | None = None) -> DocumentNode:
    return read_priced(query, variables)[0]


def read_priced(query: str, variables: Json | None = None) -> tuple[DocumentNode, int]:
    checked = _steady.get(query) or _recently_checked(query)
    price = checked.price
    if price.depends_on_variables:
        price = checked_price(schema, checked.document, variables or {})
    return checked.document, price.cost


def _recently_checked(query: str) -> _Checked:
    if (checked := _recent.get(query)) is None:
        checked = _recent[query] = _checked(query)
    checked.uses += 1
    if checked.uses >= _STEADY_USES and len(query) <= _SHORT_DOCUMENT:
        _steady[query] = _recent.pop(query)
    return checked


def _checked(query: str) -> _Checked:
    try:
        document = _parse(query)
        price = checked_price(schema, document)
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
    return _Checked(document, len(query), price)


def _parse(query: str) -> DocumentNode:
    # Each error is located by counting the lines before it.
    if max(query.count("\n"), query.count("\r")) > limits.LINES:
        raise past_limit(f"The operation's lines are past the limit of {limits.LINES:,}.")
    try:
        document = parse(query, max_tokens=limits.TOKENS, allow_empty_selection_sets=False)
    except GraphQLError as error:
        raise _why_unparsed(query, error) from None
    # Tokens link both ways. Such cycles would pile up until a full collection paused everyone.
    token = document.loc and document.loc.start_token
    while token:
        token.prev, token.next, token = None, None, token.next
    return document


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
