from typing import Annotated

import strawberry

from ..schema.context import Info
from ..schema.describe import READS, about, argument
from ..schema.profiles import Profile


@strawberry.type
class ProfileQueries:
    @about("Null if there is no such member, or they are banned. Anyone may read it.", cost=READS)
    async def member(
        self, info: Info, name: Annotated[str, argument("Their name, matched as signIn does.")]
    ) -> Profile | None:
        member = await info.context.services.profiles.named(name)
        return member and Profile.of(member.player_id, member.name)


@strawberry.type
class ProfileMutations:
    pass
