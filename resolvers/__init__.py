"""The queries, mutations and subscriptions, joined into the schema.

`api` runs every operation. `schema` is the same types as graphql-core has them, for validating
and printing.
"""

import strawberry

from .account_mutations import AccountMutations
from .game_mutations import GameMutations
from .groups import GroupMutations
from .lean import LeanApi
from .matches import MatchMutations
from .profiles import ProfileMutations
from .queries import Query
from .subscriptions import Subscription
from .training_mutations import TrainingMutations


@strawberry.type(description="Changes. An expected failure is the `refusal` of the result.")
class Mutation(
    GameMutations,
    AccountMutations,
    TrainingMutations,
    GroupMutations,
    MatchMutations,
    ProfileMutations,
):
    pass


api = LeanApi(Query, Mutation, Subscription, extensions=[])
schema = api.as_graphql_schema()
