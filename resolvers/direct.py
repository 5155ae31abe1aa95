"""Calls a resolver without converting its arguments, where that would leave them as they are.

For each call, Strawberry examines every argument's type and chains the field's extensions anew.
"""

# graphql-core's types are only partly typed.
# pyright: reportUnknownMemberType=false, reportUnknownVariableType=false
# pyright: reportUnknownArgumentType=false

from collections.abc import Callable
from functools import partial
from typing import Any

from graphql import GraphQLField, GraphQLResolveInfo, get_nullable_type, is_leaf_type
from strawberry import Info
from strawberry.extensions import FieldExtension
from strawberry.extensions.field_extension import build_field_extension_resolvers
from strawberry.types.field import StrawberryField

from ..schema.describe import definition_of


def direct_resolver(field: GraphQLField) -> Callable[..., Any] | None:
    """None unless the resolver is a method that takes only scalars, enums and `info`."""
    definition = definition_of(field)
    if not (definition and definition.base_resolver and _is_simple(field, definition)):
        return None
    method: Any = definition.base_resolver.wrapped_func
    info_parameter = definition.base_resolver.info_parameter
    python_names = {each.graphql_name: each.python_name for each in definition.arguments}

    def call_method(source: object, info: Info, /, **arguments: object) -> object:
        if info_parameter:
            arguments[info_parameter.name] = info
        return method(source, **arguments)

    call: Callable[..., Any] = call_method
    for extension in build_field_extension_resolvers(definition):
        call = partial(extension, call)

    def resolve(source: object, info: GraphQLResolveInfo[Any], /, **given: object) -> object:
        arguments: dict[Any, object] = {python_names[name]: given[name] for name in given}
        return call(source, Info(info, definition), **arguments)

    return resolve


def _is_simple(field: GraphQLField, definition: StrawberryField) -> bool:
    resolver = definition.base_resolver
    return bool(
        resolver
        and resolver.self_parameter
        and not (resolver.root_parameter or resolver.parent_parameter or definition.is_subscription)
        and all(is_leaf_type(get_nullable_type(each.type)) for each in field.args.values())
        and all(
            type(each).map_arguments is FieldExtension.map_arguments
            for each in definition.extensions
        )
    )
