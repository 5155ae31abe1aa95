"""Strawberry's `Schema`, with this project's conventions."""

from typing import Any, cast

import strawberry
from graphql import GraphQLError, GraphQLObjectType, GraphQLSchema, specified_directives
from strawberry.types import ExecutionContext
from strawberry.types.base import StrawberryObjectDefinition
from strawberry.types.field import StrawberryField

from .read_only import guard


class Api(strawberry.Schema):
    def get_fields(self, type_definition: StrawberryObjectDefinition) -> list[StrawberryField]:
        for field in type_definition.fields:
            if type_definition.origin is self.mutation:
                guard(field)
            for argument in field.arguments:
                # Or Strawberry would work the name out again at every call.
                argument.graphql_name = self.config.name_converter.from_argument(argument)
                # Python's `= None` only means that it may be left out. It is no default of null.
                if argument.default is None:
                    argument.default = strawberry.UNSET
        return type_definition.fields

    def process_errors(
        self, errors: list[GraphQLError], execution_context: ExecutionContext | None = None
    ) -> None:
        """Logs nothing. Most errors are the caller's, and the server logs its own with an id."""

    def as_graphql_schema(self) -> GraphQLSchema:
        converter: Any = self.schema_converter
        own_directives = map(converter.from_directive, cast(Any, self).directives)
        types: dict[str, Any] = {
            name: each.implementation for name, each in converter.type_map.items()
        }
        return GraphQLSchema(
            query=types["Query"],
            mutation=types.get("Mutation"),
            subscription=types.get("Subscription"),
            # No field need lead to these.
            types=[
                each
                for each in types.values()
                if isinstance(each, GraphQLObjectType) and each.interfaces
            ],
            directives=[*specified_directives, *own_directives],
        )
