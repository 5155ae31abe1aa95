"""Measures an operation before it is validated or run, with its fragments written out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLField,
    GraphQLNamedType,
    GraphQLObjectType,
    GraphQLSchema,
    InlineFragmentNode,
    IntValueNode,
    OperationDefinitionNode,
    SelectionSetNode,
    VariableNode,
    get_named_type,
)

from ....play.paging import LARGEST_CLICK_PAGE, LARGEST_PAGE
from .. import limits
from .errors import past_limit

# About how many items each unpaged list holds, where that is more than a few.
_LIST_LENGTHS = {
    "Today.deals": 3,
    "Player.records": 12,
    "Player.solvedDays": 100,
    "Player.apiTokens": 20,
    "Analysis.safe": 1200,
    "Analysis.mines": 1200,
    "Proof.steps": 20,
    "ProofStep.clues": 5,
    "ProofStep.safe": 5,
    "ProofStep.mines": 5,
    "Review.wrongFlags": 5,
    "Click.changes": 3,
    # However short the page, one of its clicks may have opened the whole board.
    "Replay.clicks": LARGEST_CLICK_PAGE,
    "Subscription.bestTimes": 20,
    "__Schema.types": 30,
    "__Type.fields": 6,
}
_INTROSPECTION_COSTS = {"__schema": 5000, "__type": 500}
_LIST_OF_STRINGS_COST = 20


@dataclass(frozen=True, slots=True)
class Size:
    cost: int = 0
    aliases: int = 0
    depth: int = 0


def check_size(
    schema: GraphQLSchema, document: DocumentNode, variables: Mapping[str, object] | None = None
) -> bool:
    """Returns whether the size depends on the variables. Without them, their pages count as 1."""
    ruler = _Ruler(schema, document, variables)
    for definition in document.definitions:
        if isinstance(definition, OperationDefinitionNode):
            size = ruler.measure(
                definition.selection_set, schema.get_root_type(definition.operation)
            )
            for what, found, most, advice in (
                ("depth", size.depth, limits.DEPTH, ""),
                ("number of aliases", size.aliases, limits.ALIASES, ""),
                ("cost", size.cost, limits.COST, " Ask for fewer fields, or a smaller `first`."),
            ):
                if found > most:
                    raise past_limit(
                        f"The operation's {what}, {found:,}, is past the limit of {most:,}.{advice}"
                    )
    return ruler.met_variable


class _Ruler:
    def __init__(
        self, schema: GraphQLSchema, document: DocumentNode, variables: Mapping[str, object] | None
    ) -> None:
        self.met_variable = False
        self._variables = variables
        self._schema = schema
        self._fragments = {
            definition.name.value: definition
            for definition in document.definitions
            if isinstance(definition, FragmentDefinitionNode)
        }
        self._fragment_sizes: dict[str, Size] = {}

    def measure(self, selections: SelectionSetNode | None, on: GraphQLNamedType | None) -> Size:
        sizes: list[Size] = []
        for node in selections.selections if selections else ():
            if isinstance(node, FieldNode):
                sizes.append(self._field(node, on))
            elif isinstance(node, InlineFragmentNode):
                # The schema has no interfaces or unions, so a valid fragment is on this same type.
                sizes.append(self.measure(node.selection_set, on))
            elif isinstance(node, FragmentSpreadNode):
                sizes.append(self._fragment(node.name.value))
        return Size(
            cost=sum(size.cost for size in sizes),
            aliases=sum(size.aliases for size in sizes),
            depth=max((size.depth for size in sizes), default=0),
        )

    def _fragment(self, name: str) -> Size:
        """An unknown or circular fragment counts as empty. Validation refuses those."""
        if name not in self._fragment_sizes:
            self._fragment_sizes[name] = Size()
            if fragment := self._fragments.get(name):
                on = self._schema.get_type(fragment.type_condition.name.value)
                self._fragment_sizes[name] = self.measure(fragment.selection_set, on)
        return self._fragment_sizes[name]

    def _field(self, node: FieldNode, on: GraphQLNamedType | None) -> Size:
        name = node.name.value
        field = self._schema.get_field(on, name) if isinstance(on, GraphQLObjectType) else None
        inner = self.measure(node.selection_set, field and _named_type(field))
        cost = 1 + inner.cost
        if on and field:
            definition = field.extensions.get("strawberry-definition")
            holds = definition and definition.metadata.get("holds")
            repeats = (
                holds or _LIST_LENGTHS.get(f"{on.name}.{name}") or self._page_size(node, field)
            )
            cost = (_INTROSPECTION_COSTS.get(name) or _own_cost(field)) + repeats * inner.cost
        # Introspection's lists nest and vary too much for their repeats to be priced.
        if name in _INTROSPECTION_COSTS and inner.aliases:
            raise past_limit(f"The number of aliases inside {name} is past the limit of 0.")
        return Size(cost, inner.aliases + (node.alias is not None), inner.depth + 1)

    def _page_size(self, node: FieldNode, field: GraphQLField) -> int:
        """A size that is out of range, or whose variable is left out, counts as the largest."""
        if "first" not in field.args:
            return 1
        given = {argument.name.value: argument.value for argument in node.arguments or ()}
        size: object = None
        match given.get("first"):
            case None:
                size = field.args["first"].default_value
            case IntValueNode(value=digits) if len(digits) <= len(str(LARGEST_PAGE)):
                size = int(digits)
            case VariableNode(name=name):
                self.met_variable = True
                size = 1 if self._variables is None else self._variables.get(name.value)
            case _:
                pass
        return size if isinstance(size, int) and 0 < size < LARGEST_PAGE else LARGEST_PAGE


def _named_type(field: GraphQLField) -> GraphQLNamedType:
    return cast(GraphQLNamedType, get_named_type(cast(Any, field).type))


def _own_cost(field: GraphQLField) -> int:
    definition = field.extensions.get("strawberry-definition")
    cost = definition.metadata.get("cost", 1) if definition else 1
    is_strings = str(cast(Any, field).type).startswith("[String")
    return max(cost, _LIST_OF_STRINGS_COST) if is_strings else cost
