from collections.abc import AsyncGenerator, AsyncIterator, Callable
from typing import Annotated, Any, TypeVar

import strawberry

from ..play.results.rankings import TOP
from ..schema.context import Info
from ..schema.describe import about, argument
from ..schema.feed import Feed
from ..schema.games import Game
from ..schema.players import Activity
from ..schema.rankings import BestTimes
from ..schema.times import Clock, IdleNotice
from .arguments import BoardSize, GameId, UnmarkedOnly, game_id
from .following import TogetherSubscriptions

S = TypeVar("S")
T = TypeVar("T")


def _subscription(description: str, holds: int | None = None) -> Any:
    return about(description, holds=holds, is_subscription=True)


def _each(
    info: Info, events: AsyncGenerator[S], present: Callable[[S], T], is_shared: bool = False
) -> Feed[T]:
    feed = info.context.feed = Feed(events, present, is_shared)
    return feed


@strawberry.type(
    description="Live updates, on the socket only. Holding a subscription to one's game counts as"
    " being present. Each of those completes when the game ends."
)
class Subscription(TogetherSubscriptions):
    @_subscription("Sends at once, then at each interval, and at once when the game ends.")
    def clock(
        self,
        info: Info,
        game: GameId,
        every_seconds: Annotated[int, argument("The interval, from 1 to 30.")] = 1,
    ) -> AsyncIterator[Clock]:
        services = info.context.services
        return _each(
            info,
            services.feeds.ticks(info.context.visit(), game_id(game), every_seconds),
            lambda stored: Clock(
                elapsed_ms=stored.game.elapsed_ms(services.clock.now()), status=stored.game.status
            ),
        )

    @_subscription("Sends at once, when the warning starts or is lifted, and when the game ends.")
    def idle_timeout(self, info: Info, game: GameId) -> AsyncIterator[IdleNotice]:
        return _each(
            info,
            info.context.services.feeds.idle_notices(info.context.visit(), game_id(game)),
            lambda notice: IdleNotice(
                remaining_ms=notice.remaining_ms, warning=notice.warning, status=notice.status
            ),
        )

    @_subscription("Sends the caller's game at once and after each change, made from any device.")
    def game(self, info: Info, id: GameId) -> AsyncIterator[Game]:
        changes = info.context.services.feeds.changes(
            info.context.visit(), game_id(id), own_too=True
        )
        return _each(info, changes, lambda stored: Game.of(info, stored))

    @_subscription(
        "Like game, but leaves out the changes made over this same socket, which their own"
        " answers bring. The ending is always sent."
    )
    def game_elsewhere(self, info: Info, id: GameId) -> AsyncIterator[Game]:
        changes = info.context.services.feeds.changes(
            info.context.visit(), game_id(id), own_too=False
        )
        return _each(info, changes, lambda stored: Game.of(info, stored))

    @_subscription(
        "Sends at once, and whenever a game of the caller's is dealt, ends or joins their account,"
        " on any device. It may send when nothing has changed. It does not count as being present."
    )
    def activity(self, info: Info) -> AsyncIterator[Activity]:
        return _each(
            info,
            info.context.services.activity.follow(info.context.require_session().player_id),
            lambda live: Activity(live_game=live and strawberry.ID(str(live))),
        )

    @_subscription(
        "Sends the top 20 of the current UTC day at once, when they or the caller's own entry"
        " change, and at midnight.",
        holds=TOP,
    )
    def best_times(
        self,
        info: Info,
        size: BoardSize,
        unmarked_only: UnmarkedOnly = False,
        every_win: Annotated[bool, argument("Also send when only total has changed.")] = False,
    ) -> AsyncIterator[BestTimes]:
        context = info.context
        standings = context.services.rankings.follow(
            size, unmarked_only, context.player_id, every_win
        )
        return _each(info, standings, BestTimes.as_followed, is_shared=True)
