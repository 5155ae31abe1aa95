import strawberry


@strawberry.type
class MatchQueries:
    pass


@strawberry.type
class MatchMutations:
    pass
