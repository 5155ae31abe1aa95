"""The queries, mutations and subscriptions, joined into the schema."""

import strawberry
from graphql import GraphQLObjectType, GraphQLSchema, Undefined

from .account_mutations import AccountMutations
from .game_mutations import GameMutations
from .queries import Query
from .subscriptions import Subscription


@strawberry.type(description="Changes. An expected failure is the `refusal` of the result.")
class Mutation(GameMutations, AccountMutations):
    pass


def _build() -> GraphQLSchema:
    built = strawberry.Schema(Query, Mutation, Subscription)._schema  # pyright: ignore[reportPrivateUsage]
    # Python's `= None` only means that an argument may be left out. It is no default of null.
    for named_type in built.type_map.values():
        if isinstance(named_type, GraphQLObjectType):
            for field in named_type.fields.values():
                for argument in field.args.values():
                    if argument.default_value is None:
                        argument.default_value = Undefined
    return built


schema = _build()
