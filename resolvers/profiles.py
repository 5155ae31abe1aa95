import strawberry


@strawberry.type
class ProfileQueries:
    pass


@strawberry.type
class ProfileMutations:
    pass
