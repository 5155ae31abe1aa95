import strawberry


@strawberry.type
class GroupQueries:
    pass


@strawberry.type
class GroupMutations:
    pass
