"""A member as others see them."""

from datetime import date
from typing import TYPE_CHECKING, Annotated, Self
from uuid import UUID

import strawberry

from ..play.together.profiles import Details
from .common import After, First
from .context import Info
from .describe import READS, about
from .enums import Mode, Size
from .runs import DailyRun

# That module imports this one, since a win has its member.
if TYPE_CHECKING:
    from .member_wins import DailyWinPage, SizeWins

_WINS = strawberry.lazy(".member_wins")
# Enough for one with ten years of wins, or for ranking each win of a full page.
_READS_WINS = 25 * READS


@strawberry.type(description="A member's totals in one size and mode, as in their own Record.")
class ProfileRecord:
    size: Size = about("The size.")
    mode: Mode = about("The mode that the games were dealt in.")
    played: int = about("The games that they have played.")
    solved: int = about("Of those, the ones won with no hint.")
    best_ms: int | None = about("The fastest win at the STANDARD grade.")


@strawberry.type(description="What a member may choose to show beside their daily wins.")
class ProfileDetails:
    joined_on: date = about("The UTC day on which they signed up.")
    records: list[ProfileRecord] = about(
        "Each size and mode that they have played, but DAILY and PRACTICE.", holds=12
    )

    @classmethod
    def of(cls, details: Details) -> Self:
        records = [
            ProfileRecord(
                size=each.size,
                mode=each.mode,
                played=each.played,
                solved=each.solved,
                best_ms=each.best_ms,
            )
            for each in details.records
            if each.size
        ]
        return cls(joined_on=details.joined_on, records=records)


@strawberry.type(description="A member as others see them.")
class Profile:
    player_id: strawberry.Private[UUID]
    among: strawberry.Private[frozenset[UUID]]
    id: strawberry.ID = about("The same after a rename.")
    name: str = about("The member's name. It is their own text: never treat it as markup.")

    @about("Their daily run.", cost=READS)
    async def daily_run(self, info: Info) -> DailyRun:
        return await DailyRun.of_member(info, self.player_id, self.among)

    @about("Their ranked daily wins.", cost=_READS_WINS)
    async def wins(
        self, info: Info, first: First = 20, after: After = None
    ) -> Annotated["DailyWinPage", _WINS]:
        from .member_wins import DailyWin, DailyWinPage

        page = await info.context.services.profiles.wins(self.player_id, first, after)
        return DailyWinPage(entries=DailyWin.all_dated(page.entries), next_cursor=page.next_cursor)

    @about("A line for each size in which they have a ranked win.", cost=_READS_WINS, holds=3)
    async def wins_by_size(self, info: Info) -> list[Annotated["SizeWins", _WINS]]:
        from .member_wins import DailyWin, SizeWins

        lines = await info.context.once(info.context.services.profiles.wins_by_size, self.player_id)
        bests = DailyWin.all_dated([each.best for each in lines])
        return [
            SizeWins(size=best.size, count=line.wins, best=best)
            for line, best in zip(lines, bests, strict=True)
        ]

    @about("Null unless they have chosen to show more, with setProfile.", cost=4 * READS)
    async def details(self, info: Info) -> ProfileDetails | None:
        details = await info.context.once(info.context.services.profiles.details, self.player_id)
        return details and ProfileDetails.of(details)

    @classmethod
    def of(cls, player_id: UUID, name: str, among: frozenset[UUID] | None = None) -> Self:
        """In a list, `among` is all of its members, so that their runs are read together."""
        return cls(
            player_id=player_id,
            among=among or frozenset([player_id]),
            id=strawberry.ID(str(player_id)),
            name=name,
        )
