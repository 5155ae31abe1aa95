"""The caller, and what they have played."""

from datetime import date, datetime
from enum import StrEnum
from typing import Annotated, Self, TypeAlias

import strawberry

from ..engine.streaks import Scope
from ..play.access import Access
from ..play.together.matches import MOST_LISTED
from ..store.clock import to_datetime
from ..store.history import HistoryFilter
from ..store.sessions import Session, SessionKind
from .common import After, First
from .context import Info
from .describe import READS, about, argument, publish_enum
from .enums import Grade, Mode, Size
from .games import Game, GamePage
from .groups import Group
from .matches import Match
from .records import CATCHES_UP, Record, RecordLine
from .runs import DailyRun as DailyRun  # it was here in 1.0.0

_SizeFilter: TypeAlias = Annotated[Size | None, argument("Only this size. Null means all.")]
_GradeFilter: TypeAlias = Annotated[
    Grade | None,
    argument("Only this grade. A board that was not graded counts as STANDARD. Null means all."),
]


class GameOrder(StrEnum):
    NEWEST = "NEWEST"
    FASTEST = "FASTEST"


publish_enum(
    GameOrder,
    "The order of a history.",
    NEWEST="The last to be dealt or imported comes first.",
    FASTEST="Solved games, then practice that was won, then the rest: each part shortest first."
    " Games that release 1.0.0 ended may be missing until gamesWaiting is 0.",
)


@strawberry.type(description="A day on which a daily board was solved.")
class SolvedDay:
    day: date = about("The UTC day of the deal.")
    sizes: list[Size] = about("The sizes that were solved.")


@strawberry.type(description="A named token for a third-party client.")
class ApiToken:
    id: strawberry.ID = about("Pass it to revokeApiToken.")
    name: str = about("What its owner calls it.")
    read_only: bool = about("Whether it can only read. Any other can play too.")
    created_at: datetime = about("When it was made.")
    expires_at: datetime = about("When it stops working.")

    @classmethod
    def of(cls, session: Session) -> Self:
        return cls(
            id=strawberry.ID(str(session.id)),
            name=session.name or "",
            read_only=session.read_only,
            created_at=to_datetime(session.created_at),
            expires_at=to_datetime(session.expires_at),
        )


@strawberry.type(description="News that the caller's games, and so their records, have changed.")
class Activity:
    live_game: strawberry.ID | None = about("The id of their live game, if they have one.")


@strawberry.type(description="A guest or a member. Only they themselves can read this.")
class Player:
    session: strawberry.Private[Session]
    id: strawberry.ID = about("It stays the same when a guest signs up.")
    name: str | None = about("Null for a guest.")
    is_member: bool = about("Whether they have signed up.")

    @about("Their totals. No imported game is in them.", cost=READS)
    async def record(
        self,
        info: Info,
        size: _SizeFilter = None,
        mode: Annotated[
            Mode | None, argument("Only this mode. Null means all but PRACTICE.")
        ] = None,
        grade: _GradeFilter = None,
    ) -> Record:
        player_id = self.session.player_id
        total = await info.context.services.records.total(player_id, size, mode, grade)
        return Record(
            player_id=player_id,
            scope=Scope(size, mode, grade),
            played=total.played,
            solved=total.solved,
            best_ms=total.best_ms,
        )

    @about(
        "Their totals for each size and mode that they have played, but PRACTICE.",
        cost=READS,
        holds=33,
    )
    async def records(
        self,
        info: Info,
        by_grade: Annotated[bool, argument("Give each grade a line of its own.")] = False,
    ) -> list[RecordLine]:
        records, player_id = info.context.services.records, self.session.player_id
        read = records.by_grade if by_grade else records.by_size_and_mode
        return [
            RecordLine(
                player_id=player_id,
                scope=Scope(each.size, each.mode, each.grade if by_grade else None),
                size=each.size,
                mode=each.mode,
                played=each.played,
                solved=each.solved,
                best_ms=each.best_ms,
            )
            for each in await read(player_id)
            if each.size and each.mode.traits.in_totals
        ]

    @about(
        "About how many of their ended games are still to be assessed or counted, up to 1,000."
        " Until it is 0, ask again for streaks, assessments and training.",
        cost=CATCHES_UP,
    )
    async def games_waiting(self, info: Info) -> int:
        context = info.context
        progress = await context.once(context.services.assessor.progress, self.session.player_id)
        return progress.games_waiting

    @about("Their daily run.", cost=READS)
    async def daily_run(self, info: Info) -> DailyRun:
        return DailyRun.of(await info.context.services.records.daily_run(self.session.player_id))

    @about("Whether their profile shows its details. Never for a guest.", cost=READS)
    async def profile_shows_more(self, info: Info) -> bool:
        return await info.context.services.profiles.shows_more(self.session.player_id)

    @about(
        "The days on which they solved a daily, within at most 400 days.",
        cost=10 * READS,
        holds=100,
    )
    async def solved_days(
        self,
        info: Info,
        first: Annotated[date, argument("The first day to include.", name="from")],
        last: Annotated[date, argument("The last day to include.", name="to")],
    ) -> list[SolvedDay]:
        days = await info.context.services.records.solved_days(self.session.player_id, first, last)
        return [SolvedDay(day=each.day, sizes=list(each.solved_sizes)) for each in days]

    @about(
        "Their ended games. It leaves out those that never left READY, and any but a daily that was"
        " replaced or timed out before its first move. It lists imported games, as PRACTICE, though"
        " no record counts them.",
        cost=10 * READS,
    )
    async def games(
        self,
        info: Info,
        size: _SizeFilter = None,
        mode: Annotated[
            Mode | None, argument("Only this mode, with hinted games as PRACTICE. Null means all.")
        ] = None,
        won_only: Annotated[
            bool, argument("Only the games that count as solved: won with no hint.")
        ] = False,
        first: First = 20,
        after: After = None,
        grade: _GradeFilter = None,
        order: Annotated[
            GameOrder, argument("A cursor holds for one order only.")
        ] = GameOrder.NEWEST,
    ) -> GamePage:
        records, only = (
            info.context.services.records,
            HistoryFilter(size, mode, won_only, grade=grade),
        )
        read = records.fastest if order is GameOrder.FASTEST else records.history
        page = await read(self.session.player_id, only, first, after)
        # The viewer is whoever holds this session, which on a socket may be newer than its own.
        viewer = self.session.player_id
        entries = [Game.through(info, Access(viewer, stored)) for stored in page.entries]
        return GamePage(entries=entries, next_cursor=page.next_cursor)

    @about(
        "The groups that they are in, in the order joined: at most 50.", cost=10 * READS, holds=5
    )
    async def groups(self, info: Info) -> list[Group]:
        context = info.context
        groups = await context.once(context.services.groups.of_player, self.session.player_id)
        return [Group.of(info, each) for each in groups]

    @about(
        f"The last {MOST_LISTED} matches that they made or have a place in: open ones first, and"
        " each part newest first.",
        cost=5 * READS,
        holds=MOST_LISTED,
    )
    async def matches(self, info: Info) -> list[Match]:
        context = info.context
        found = await context.once(context.services.matches.of_player, self.session.player_id)
        return [Match.of(each) for each in found]

    @about(
        "Their API tokens. Null unless this session may manage the account.", cost=READS, holds=20
    )
    async def api_tokens(self, info: Info) -> list[ApiToken] | None:
        if self.session.kind is not SessionKind.MEMBER:
            return None
        tokens = await info.context.services.api_tokens.of_player(self.session.player_id)
        return list(map(ApiToken.of, tokens))

    @classmethod
    def of(cls, session: Session, name: str | None) -> Self:
        player_id = strawberry.ID(str(session.player_id))
        return cls(session=session, id=player_id, name=name, is_member=name is not None)
