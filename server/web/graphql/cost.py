"""Measures an operation before it is validated or run, with its fragments written out.

Which member of a union or an interface will answer is not known yet. So every fragment counts, and
a field of an interface costs what it does on its dearest implementation.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLField,
    GraphQLInterfaceType,
    GraphQLNamedType,
    GraphQLObjectType,
    GraphQLSchema,
    GraphQLUnionType,
    InlineFragmentNode,
    IntValueNode,
    OperationDefinitionNode,
    SelectionSetNode,
    VariableNode,
    get_named_type,
)

from ....play.paging import LARGEST_PAGE
from ....schema.describe import CHARACTERS_A_COST, cost_of, holds_of
from .. import limits
from .errors import past_limit

# Introspection's fields are graphql-core's, so they cannot declare what they hold or cost. These
# do not follow the schema, so a client's standard query is admitted however that grows.
_INTROSPECTION_HOLDS = {"__Schema.types": 15, "__Type.fields": 6}
_INTROSPECTION_COSTS = {"__schema": 5000, "__type": 500}
_TO_COST_LESS = " Ask for fewer fields, with short aliases, or a smaller `first`."


@dataclass(frozen=True, slots=True)
class Size:
    cost: int = 0
    aliases: int = 0
    depth: int = 0


@dataclass(frozen=True, slots=True)
class Price:
    # Of the document's dearest operation.
    cost: int
    depends_on_variables: bool


def check_size(
    schema: GraphQLSchema, document: DocumentNode, variables: Mapping[str, object] | None = None
) -> bool:
    """Returns whether the size depends on the variables."""
    return checked_price(schema, document, variables).depends_on_variables


def checked_price(
    schema: GraphQLSchema, document: DocumentNode, variables: Mapping[str, object] | None = None
) -> Price:
    """Without the variables, a page whose size is one of them counts as 1."""
    ruler, dearest = _Ruler(schema, document, variables), 0
    for definition in document.definitions:
        if isinstance(definition, OperationDefinitionNode):
            size = ruler.measure(
                definition.selection_set, schema.get_root_type(definition.operation)
            )
            for what, found, most, advice in (
                ("depth", size.depth, limits.DEPTH, ""),
                ("number of aliases", size.aliases, limits.ALIASES, ""),
                ("cost", size.cost, limits.COST, _TO_COST_LESS),
            ):
                if found > most:
                    raise past_limit(
                        f"The operation's {what}, {found:,}, is past the limit of {most:,}.{advice}"
                    )
            dearest = max(dearest, size.cost)
    return Price(dearest, ruler.met_variable)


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
                condition = node.type_condition
                narrowed = self._schema.get_type(condition.name.value) if condition else on
                sizes.append(self.measure(node.selection_set, narrowed))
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
        fields = self._candidates(name, on)
        inner = self.measure(node.selection_set, _named_type(fields[0]) if fields else None)
        repeats = _INTROSPECTION_HOLDS.get(f"{on}.{name}") or max(
            (holds_of(field) or self._page_size(node, field) for field in fields), default=1
        )
        own = _INTROSPECTION_COSTS.get(name) or max(map(cost_of, fields), default=1)
        own += len(node.alias.value) // CHARACTERS_A_COST if node.alias else 0
        # Introspection's lists nest and vary too much for their repeats to be priced.
        if name in _INTROSPECTION_COSTS and inner.aliases:
            raise past_limit(f"The number of aliases inside {name} is past the limit of 0.")
        aliases = inner.aliases + (node.alias is not None)
        return Size(own + repeats * inner.cost, aliases, inner.depth + 1)

    def _candidates(self, name: str, on: GraphQLNamedType | None) -> list[GraphQLField]:
        """The field as `on` declares it, and then as each type that may stand for `on` does."""
        if not isinstance(on, GraphQLObjectType | GraphQLInterfaceType | GraphQLUnionType):
            return []
        others = self._schema.get_possible_types(on) if isinstance(on, GraphQLInterfaceType) else []
        return [field for each in (on, *others) if (field := self._schema.get_field(each, name))]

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
