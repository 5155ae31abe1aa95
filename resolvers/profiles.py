from datetime import date
from typing import Annotated

import strawberry

from ..play.starting.past_dailies import MOST_DAYS_LISTED
from ..schema.context import Info
from ..schema.daily_boards import PastDaily
from ..schema.describe import READS, about, argument
from ..schema.games import GameResult
from ..schema.profiles import Profile
from ..schema.refusing import refusable
from ..schema.sessions import AccountResult
from ..store.stored_game import DailyBoard
from .arguments import BoardSize, Key
from .game_mutations import game_mutation


@strawberry.type
class ProfileQueries:
    @about("Null if there is no such member, or they are banned. Anyone may read it.", cost=READS)
    async def member(
        self, info: Info, name: Annotated[str, argument("Their name, matched as signIn does.")]
    ) -> Profile | None:
        member = await info.context.services.profiles.named(name)
        return member and Profile.of(member.player_id, member.name)

    @about(
        f"The days whose boards can be practised, within at most {MOST_DAYS_LISTED} days.",
        cost=5 * READS,
        holds=MOST_DAYS_LISTED,
    )
    async def past_dailies(
        self,
        info: Info,
        first: Annotated[date, argument("The first day to include.", name="from")],
        last: Annotated[date, argument("The last day to include.", name="to")],
    ) -> list[PastDaily]:
        days = await info.context.services.past_dailies.between(first, last)
        return [PastDaily(day=day, sizes=sizes) for day, sizes in days.items()]


@strawberry.type
class ProfileMutations:
    @refusable("Chooses what the member's profile shows. An API token cannot.")
    async def set_profile(
        self,
        info: Info,
        shows_more: Annotated[bool, argument("Whether anyone may read Profile.details.")],
    ) -> AccountResult:
        context = info.context
        await context.services.profiles.set_shows_more(context.require_session(), shows_more)
        return AccountResult()

    @game_mutation(
        "Deals a past day's board as PRACTICE, which earns no rank or run. It is refused while that"
        " board is sealed, and if nobody was dealt it."
    )
    async def deal_past_daily(
        self,
        info: Info,
        size: BoardSize,
        day: Annotated[date, argument("The UTC day of the board.")],
        key: Key = None,
    ) -> GameResult:
        past_dailies, visit = info.context.services.past_dailies, info.context.visit()
        return GameResult.of(info, await past_dailies.deal(visit, DailyBoard(day, size), key))
