"""Today's best."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Annotated, Self
from uuid import UUID

import strawberry

from ..play.results.rankings import Standings
from ..store.best_times import Entry, Ranking
from ..store.stored_game import DailyBoard as BoardOfDay
from .common import NEXT_CURSOR
from .context import Info
from .daily_boards import DailyBoard, TimeBand
from .describe import A_PAGE, READS, about
from .enums import Size
from .profiles import Profile

if TYPE_CHECKING:
    from .games import Game


@dataclass(frozen=True, slots=True)
class Listed:
    """The wins of one list, and their members. A field reads what all of them need at once."""

    wins: frozenset[int]
    members: frozenset[UUID]

    @classmethod
    def of(cls, entries: Sequence[Entry]) -> Self:
        return cls(
            frozenset(each.place.id for each in entries),
            frozenset(each.player_id for each in entries),
        )


@strawberry.type(description="One member's win of a daily board.")
class BestTime:
    player_id: strawberry.Private[UUID]
    win_id: strawberry.Private[int]
    listed: strawberry.Private[Listed]
    # Whether it is the reader's, if that is known without asking who they are.
    is_readers: strawberry.Private[bool | None] = None
    rank: int = about("From 1. The faster win is ahead, then fewer moves. Exact ties share one.")
    name: str = about("The member's name. It is their own text: never treat it as markup.")
    elapsed_ms: int = about("The winning time.")
    moves: int = about("The moves that it took.")
    dealt_again: bool = about("A mark: the board had been seen before, in a game cut short.")
    too_fast: bool = about("A mark: over 15 moves a second, across 20 moves or more.")

    @about("Whether this is the caller's win.")
    def is_yours(self, info: Info) -> bool:
        if self.is_readers is not None:
            return self.is_readers
        return self.player_id == info.context.player_id

    @about("Who won it.")
    def member(self) -> Profile | None:
        return Profile.of(self.player_id, self.name, self.listed.members)

    @about(
        "The game, with its replay. Null until the caller may see it: once their own attempt at"
        " this board has ended with the mines shown, or the board is no longer sealed.",
        cost=2 * READS,
    )
    async def game(self, info: Info) -> Annotated["Game", strawberry.lazy(".games")] | None:
        from .games import Game  # which imports this module

        games = await info.context.once(info.context.services.rankings.games_of, self.listed.wins)
        stored = games.get(self.win_id)
        return stored and await Game.if_visible(info, stored)

    @classmethod
    def of(cls, entry: Entry, is_readers: bool | None = None, listed: Listed | None = None) -> Self:
        return cls(
            player_id=entry.player_id,
            win_id=entry.place.id,
            listed=listed or Listed.of([entry]),
            is_readers=is_readers,
            rank=entry.rank,
            name=entry.name,
            elapsed_ms=entry.win.elapsed_ms,
            moves=entry.win.moves,
            dealt_again=entry.win.dealt_again,
            too_fast=entry.win.too_fast,
        )

    @classmethod
    def all_of(cls, entries: Sequence[Entry]) -> list[Self]:
        listed = Listed.of(entries)
        return [cls.of(each, listed=listed) for each in entries]


@strawberry.type(description="A page of the ranking of one day and size.")
class BestTimes:
    ranking: strawberry.Private[Ranking]
    # In a subscription. It tells all that differs between readers, so those with none can share.
    followed: strawberry.Private[Standings | None] = None
    day: date = about("The UTC day.")
    size: Size = about("The size of the board.")
    total: int = about("How many wins the whole ranking holds.")
    entries: list[BestTime] = about("This page's wins, best first.", holds=A_PAGE)
    next_cursor: str | None = about(NEXT_CURSOR)

    @about("The caller's own entry, on whichever page it is.", cost=READS)
    async def my_entry(self, info: Info) -> BestTime | None:
        if self.followed:
            return self.followed.own and BestTime.of(self.followed.own, is_readers=True)
        player_id = info.context.player_id
        entry = player_id and await info.context.services.rankings.entry_of(self.ranking, player_id)
        return entry and BestTime.of(entry)

    @about(
        "How many wins fall in each band of time, from the fastest win's band to the slowest's."
        " The bands widen as the times grow, and there are 22 at most.",
        cost=10 * READS,
        holds=12,
    )
    async def spread(self, info: Info) -> list[TimeBand]:
        bands = await info.context.once(info.context.services.rankings.spread, self.ranking)
        return [TimeBand(**band._asdict()) for band in bands]

    @about("How many wins took longer than the caller's. Null if myEntry is.", cost=2 * READS)
    async def slower_than_mine(self, info: Info) -> int | None:
        rankings, player_id = info.context.services.rankings, info.context.player_id
        return player_id and await rankings.slower_than(self.ranking, player_id)

    @about("Whether the caller may see the games of these wins.", cost=2 * READS)
    async def can_watch(self, info: Info) -> bool:
        view = await info.context.view(BoardOfDay(self.day, self.size))
        return view.has_finished or not view.sealed

    @about("The board itself. Null while it is sealed, and if nobody was dealt it.", cost=2 * READS)
    async def board(self, info: Info) -> DailyBoard | None:
        board = await info.context.services.past_dailies.board(BoardOfDay(self.day, self.size))
        return board and DailyBoard.of(board)

    @classmethod
    def of(cls, standings: Standings) -> Self:
        return cls._with(standings, BestTime.all_of(standings.page.entries))

    @classmethod
    def as_followed(cls, standings: Standings) -> Self:
        reader = standings.own and standings.own.player_id
        top, listed = standings.page.entries, Listed.of(standings.page.entries)
        entries = [BestTime.of(each, each.player_id == reader, listed) for each in top]
        return cls._with(standings, entries, followed=standings)

    @classmethod
    def _with(
        cls, standings: Standings, entries: list[BestTime], followed: Standings | None = None
    ) -> Self:
        return cls(
            ranking=standings.ranking,
            followed=followed,
            day=standings.ranking.day,
            size=standings.ranking.size,
            total=standings.total,
            entries=entries,
            next_cursor=standings.page.next_cursor,
        )
