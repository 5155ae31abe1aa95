"""Reading one GraphQL operation, whichever way it came."""

import json
from dataclasses import dataclass
from typing import cast

from graphql import (
    DocumentNode,
    FieldNode,
    OperationDefinitionNode,
    OperationType,
    get_operation_ast,
    print_ast,
)

from ....auth.pace import Lanes, Meter
from .documents import is_known, read_priced
from .errors import BadRequest, Json, malformed


@dataclass(frozen=True, slots=True)
class Operation:
    document: DocumentNode
    definition: OperationDefinitionNode
    variables: Json | None
    extensions: Json | None = None
    price: int = 0

    @property
    def text(self) -> str:
        location = self.document.loc
        return location.source.body if location else print_ast(self.document)

    @property
    def kind(self) -> OperationType:
        return self.definition.operation

    @property
    def name(self) -> str | None:
        return self.definition.name and self.definition.name.value

    @property
    def first_field(self) -> str:
        first = self.definition.selection_set.selections[0]
        return first.name.value if isinstance(first, FieldNode) else "fragment"


def read_object(text: str | bytes, what: str) -> Json:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        raise malformed(f"{what} is not valid JSON, or is nested too deeply.") from None
    return as_object(value, what)


def as_object(value: object, what: str) -> Json:
    if not isinstance(value, dict):
        raise malformed(f"{what} must be a JSON object.")
    return cast(Json, value)


async def read_in_turn(request: Json, meter: Meter | None) -> Operation:
    """A document that has not been seen can take far longer to check than to run."""
    query = request.get("query")
    if meter and isinstance(query, str) and not is_known(query):
        await meter.turn(Lanes.HEAVY)
    return read_operation(request)


def read_operation(request: Json) -> Operation:
    query, name = request.get("query"), request.get("operationName")
    if query is None and _is_persisted(request):
        # Clients know it by these very words, and then send the whole query.
        raise BadRequest("PERSISTED_QUERY_NOT_SUPPORTED", "PersistedQueryNotSupported")
    if not isinstance(query, str):
        raise malformed("`query` must be a string.")
    if not isinstance(name, str | None):
        raise malformed("`operationName` must be a string.")
    for part in ("variables", "extensions"):
        if request.get(part) is not None:
            as_object(request[part], f"`{part}`")
    variables, extensions = request.get("variables"), request.get("extensions")
    document, price = read_priced(query, variables)
    definition = get_operation_ast(document, name or None)
    if definition is None:
        message = "`operationName` must name one of the document's operations."
        raise BadRequest("GRAPHQL_VALIDATION_FAILED", message)
    return Operation(document, definition, variables, extensions, price)


def _is_persisted(request: Json) -> bool:
    extensions = request.get("extensions")
    return isinstance(extensions, dict) and "persistedQuery" in extensions
