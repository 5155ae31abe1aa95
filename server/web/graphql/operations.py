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

from .documents import read_document
from .errors import BadRequest, Json, malformed


@dataclass(frozen=True, slots=True)
class Operation:
    document: DocumentNode
    definition: OperationDefinitionNode
    variables: Json | None
    extensions: Json | None = None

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


def read_operation(request: Json) -> Operation:
    query, name = request.get("query"), request.get("operationName")
    if not isinstance(query, str):
        raise malformed("`query` must be a string.")
    if not isinstance(name, str | None):
        raise malformed("`operationName` must be a string.")
    for part in ("variables", "extensions"):
        if request.get(part) is not None:
            as_object(request[part], f"`{part}`")
    document = read_document(query, request.get("variables"))
    definition = get_operation_ast(document, name or None)
    if definition is None:
        message = "`operationName` must name one of the document's operations."
        raise BadRequest("GRAPHQL_VALIDATION_FAILED", message)
    return Operation(document, definition, request.get("variables"), request.get("extensions"))
