"""The table of a week."""

from datetime import date
from typing import Annotated, Self, TypeAlias
from uuid import UUID

import strawberry
from graphql import GRAPHQL_MAX_INT

from ..play.together.weeks import WeekTable
from ..store.weeks import WeekLine
from .common import NEXT_CURSOR
from .context import Info
from .describe import A_PAGE, READS, about, argument
from .profiles import Profile

WeekOf: TypeAlias = Annotated[date | None, argument("Any UTC day of the week. Null means today.")]


@strawberry.type(description="One member's ranked daily wins in a week.")
class WeekEntry:
    player_id: strawberry.Private[UUID]
    among: strawberry.Private[frozenset[UUID]]
    rank: int | None = about(
        "From 1. More boards solved is ahead, then less time. Exact ties share one. Null for a"
        " group's member who has solved none."
    )
    name: str = about("The member's name. It is their own text: never treat it as markup.")
    solved: int = about("The daily boards solved, from 0 to 21.")
    total_ms: int = about("The sum of the winning times.")

    @about("The member.")
    def member(self) -> Profile:
        return Profile.of(self.player_id, self.name, self.among)

    @about("Whether this is the caller.")
    def is_yours(self, info: Info) -> bool:
        return self.player_id == info.context.player_id

    @classmethod
    def all_of(cls, lines: list[WeekLine]) -> list[Self]:
        among = frozenset(line.player_id for line in lines)
        return [
            cls(
                player_id=line.player_id,
                among=among,
                rank=line.rank,
                name=line.name,
                solved=line.solved,
                total_ms=min(line.total_ms, GRAPHQL_MAX_INT),
            )
            for line in lines
        ]


@strawberry.type(
    description="The table of a week, Monday to Sunday in UTC. A daily counts for the day on which"
    " it was dealt."
)
class Week:
    table: strawberry.Private[WeekTable]
    monday: date = about("Its Monday.", name="from")
    sunday: date = about("Its Sunday.", name="to")
    total: int = about("How many members the whole table holds.")
    next_cursor: str | None = about(NEXT_CURSOR)

    @about("This page's members, best first. A group's table is one page.", holds=A_PAGE)
    def entries(self) -> list[WeekEntry]:
        return WeekEntry.all_of(self.table.page.entries)

    @about("The caller's own entry, on whichever page it is.", cost=READS)
    async def my_entry(self, info: Info) -> WeekEntry | None:
        context = info.context
        if (player_id := context.player_id) is None:
            return None
        line = next((each for each in self.table.page.entries if each.player_id == player_id), None)
        if line is None and not self.table.is_whole:
            lines = await context.once(context.services.weeks.lines_of, self.monday, (player_id,))
            line = lines.get(player_id)
        return line and WeekEntry.all_of([line])[0]

    @classmethod
    def of(cls, table: WeekTable) -> Self:
        return cls(
            table=table,
            monday=table.monday,
            sunday=table.sunday,
            total=table.total,
            next_cursor=table.page.next_cursor,
        )
