"""What is the same each time that a document runs, worked out once for `LeanExecutor`."""

# graphql-core's types are only partly typed.
# pyright: reportUnknownMemberType=false, reportUnknownVariableType=false

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple, Self, cast

from graphql import (
    FragmentDefinitionNode,
    GraphQLBoolean,
    GraphQLEnumType,
    GraphQLList,
    GraphQLNonNull,
    GraphQLObjectType,
    GraphQLScalarType,
    GraphQLString,
    OperationDefinitionNode,
    get_nullable_type,
    is_nullable_type,
)
from graphql.execution import Executor
from graphql.execution.collect_fields import FieldDetailsList, FragmentDetails, GroupedFieldSet
from graphql.execution.values import VariableValues, VariableValueSource

from ..schema.describe import definition_of

Writer = Callable[[Any], object]


@dataclass(frozen=True, slots=True)
class Plan:
    """An operation, its fragments, and how to read each of its variables."""

    operation: OperationDefinitionNode
    fragment_definitions: dict[str, FragmentDefinitionNode]
    fragments: dict[str, FragmentDetails]
    variables: list[tuple[Any, Callable[[Any], object]]]

    @classmethod
    def of(cls, built: Executor[Any]) -> Self | None:
        """From an executor that graphql-core has built. None unless all variables are plain."""
        variables: list[tuple[Any, Callable[[Any], object]]] = []
        for signature, _ in built.variable_values.sources.values():
            kind = get_nullable_type(signature.type)
            if not isinstance(kind, GraphQLScalarType | GraphQLEnumType):
                return None
            variables.append((signature, kind.coerce_input_value))
        return cls(built.operation, built.fragment_definitions, built.fragments, variables)

    def read(self, given: Mapping[str, object]) -> VariableValues | None:
        """None if a variable is missing, null or wrong. graphql-core knows what to do then."""
        sources: dict[str, VariableValueSource] = {}
        coerced: dict[str, object] = {}
        for signature, coerce in self.variables:
            if (value := given.get(signature.name)) is None:
                return None
            try:
                coerced[signature.name] = coerce(value)
            except Exception:
                return None
            sources[signature.name] = VariableValueSource(signature, value)
        return VariableValues(sources, coerced)


class _Plain(NamedTuple):
    """A field that has no resolver."""

    attribute: str
    # None for an object, which has fields of its own to run.
    write: Writer | None
    may_be_null: bool


class Selection(dict[str, FieldDetailsList]):
    """The fields that are asked of one object, each with the way to read it if it is plain."""

    __slots__ = ("steps",)

    def __init__(self, parent_type: GraphQLObjectType, fields: GroupedFieldSet) -> None:
        super().__init__(fields)
        plain = _plain_fields(parent_type)
        self.steps = [(key, plain.get(each[0].node.name.value)) for key, each in fields.items()]

    def read(self, source: object) -> tuple[dict[str, Any], GroupedFieldSet]:
        """The answer with its plain values filled in, and the fields that are still to run."""
        data: dict[str, Any] = dict.fromkeys(self)
        rest: GroupedFieldSet = {}
        for key, plain in self.steps:
            if plain:
                attribute, write, may_be_null = plain
                value = getattr(source, attribute)
                if value is None and may_be_null:
                    continue
                if value is not None and write:
                    data[key] = write(value)
                    continue
            rest[key] = self[key]
        return data, rest


@cache
def _plain_fields(parent_type: GraphQLObjectType) -> dict[str, _Plain]:
    return {
        name: _Plain(definition.python_name, _writer(field.type), is_nullable_type(field.type))
        for name, field in parent_type.fields.items()
        if (definition := definition_of(field)) and definition.is_basic_field
    }


def _writer(output_type: Any) -> Writer | None:
    """For a scalar, an enum, or a list of those that holds no null."""
    match output_type:
        case GraphQLNonNull():
            return _writer(cast(Any, output_type).of_type)
        case GraphQLList(of_type=GraphQLNonNull(of_type=item)) if item is GraphQLString:
            return list
        case GraphQLList(of_type=GraphQLNonNull()):
            write = _writer(cast(Any, output_type).of_type)
            return write and (lambda items: [write(item) for item in items])
        case _ if isinstance(output_type, GraphQLEnumType) or output_type is GraphQLBoolean:
            # They have few values, and Strawberry searches an enum for each.
            return lru_cache(typed=True)(output_type.coerce_output_value)
        case GraphQLScalarType():
            return output_type.coerce_output_value
        case _:
            return None
