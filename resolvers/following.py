import strawberry


@strawberry.type
class TogetherSubscriptions:
    pass
