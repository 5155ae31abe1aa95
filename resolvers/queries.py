from datetime import date
from typing import Annotated

import strawberry

from ..schema.common import After, First, parse_id
from ..schema.context import Info
from ..schema.describe import READS, SOLVES, about, argument
from ..schema.first_board import FirstBoard
from ..schema.games import Game
from ..schema.players import Player
from ..schema.proofs import AnalysisResult
from ..schema.rankings import BestTimes
from ..schema.refusing import refusable
from ..schema.sign_up import SignUpRules
from ..schema.times import DailyDeal, Timeouts, Today
from ..schema.training import REPORTS, Training
from ..store.best_times import Ranking
from ..store.clock import day_of, next_midnight, to_datetime
from .arguments import BoardSize, GameId, UnmarkedOnly
from .groups import GroupQueries
from .matches import MatchQueries
from .offline import OfflineQueries
from .profiles import ProfileQueries
from .readings import ReadingQueries


@strawberry.type(description="Reading. A query that is refused answers with a coded error.")
class Query(GroupQueries, MatchQueries, OfflineQueries, ProfileQueries, ReadingQueries):
    @about("The caller. Null without a valid token.", cost=READS)
    async def me(self, info: Info) -> Player | None:
        if (session := info.context.session) is None:
            return None
        member = await info.context.services.accounts.member(session.player_id)
        return Player.of(session, member and member.name)

    @about("Null if there is no such game, or the caller may not see it.", cost=5 * READS)
    async def game(self, info: Info, id: GameId) -> Game | None:
        context, game_id = info.context, parse_id(id)
        visit = context.session and context.visit()
        access = game_id and await context.services.games.access(visit, game_id)
        return access and Game.through(info, access)

    @about("The caller's live game. Asking for it counts as being present.", cost=5 * READS)
    async def current_game(self, info: Info) -> Game | None:
        context = info.context
        stored = context.session and await context.services.games.current(context.visit())
        return stored and Game.of(info, stored)

    @about("Today's deal. Asking for it does not count as being present.", cost=5 * READS)
    async def today(self, info: Info) -> Today:
        services = info.context.services
        now = services.clock.now()
        deals = [
            DailyDeal(
                size=state.size,
                can_deal=state.can_deal,
                spent=state.is_spent,
                game=state.latest_attempt and Game.of(info, state.latest_attempt),
            )
            for state in await services.deals.dailies(info.context.player_id, day_of(now))
        ]
        return Today(
            day=day_of(now),
            now=to_datetime(now),
            next_deal_at=to_datetime(next_midnight(now)),
            deals=deals,
        )

    @about("The ranking of a daily board. Anyone may read it.", cost=10 * READS)
    async def best_times(
        self,
        info: Info,
        size: BoardSize,
        day: Annotated[date | None, argument("The UTC day. Null means today.")] = None,
        unmarked_only: UnmarkedOnly = False,
        first: First = 20,
        after: After = None,
    ) -> BestTimes:
        services = info.context.services
        ranking = Ranking(day or day_of(services.clock.now()), size, unmarked_only)
        return BestTimes.of(await services.rankings.page(ranking, first, after))

    @refusable("Solves any position. Not allowed during the caller's daily game.", cost=SOLVES)
    async def analyse(
        self,
        info: Info,
        rows: Annotated[
            list[str],
            argument("The position, as in a live Game's rows, or the lines of any other notation."),
        ],
        mines: Annotated[
            int | None, argument("The board's total of mines. Needed unless the rows state it.")
        ] = None,
    ) -> AnalysisResult:
        position = await info.context.services.study.read(info.context.student, rows, mines)
        return await AnalysisResult.of(info, position)

    @about("The caller's training. Null without a valid token.", cost=REPORTS)
    async def training(self, info: Info) -> Training | None:
        return info.context.session and await Training.of_caller(info)

    @about("The guided board for a newcomer. Anyone may read it.")
    def first_board(self) -> FirstBoard:
        return FirstBoard()

    @about("This server's time limits.")
    def timeouts(self, info: Info) -> Timeouts:
        limits = info.context.services.timeouts
        return Timeouts(idle_ms=limits.idle, warning_ms=limits.warning, absence_ms=limits.absence)

    @about("Who may become a member of this site.")
    def sign_up_rules(self, info: Info) -> SignUpRules:
        return SignUpRules(policy=info.context.services.accounts.rules.policy)
