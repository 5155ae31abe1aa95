from collections.abc import AsyncGenerator, AsyncIterator, Callable
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Self, TypeVar

import strawberry

from ..play.results.rankings import TOP
from ..schema.context import Info
from ..schema.describe import about, argument
from ..schema.games import Game
from ..schema.players import Activity
from ..schema.rankings import BestTimes
from ..schema.times import Clock, IdleNotice
from .arguments import BoardSize, GameId, UnmarkedOnly, game_id

S = TypeVar("S")
T = TypeVar("T")


def _subscription(description: str, holds: int | None = None) -> Any:
    return about(description, holds=holds, is_subscription=True)


@dataclass(frozen=True, slots=True)
class _Each(Generic[S, T]):
    """Presents each item of a feed. It takes less room than a generator, and holds no item."""

    feed: AsyncGenerator[S]
    present: Callable[[S], T]

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> T:
        return self.present(await anext(self.feed))

    async def aclose(self) -> None:
        await self.feed.aclose()


@strawberry.type(
    description="Live updates, on the socket only. Holding a subscription to one's game counts as"
    " being present. Each of those completes when the game ends."
)
class Subscription:
    @_subscription("Sends at once, then at each interval, and at once when the game ends.")
    def clock(
        self,
        info: Info,
        game: GameId,
        every_seconds: Annotated[int, argument("The interval, from 1 to 30.")] = 1,
    ) -> AsyncIterator[Clock]:
        services = info.context.services
        return _Each(
            services.feeds.ticks(info.context.visit(), game_id(game), every_seconds),
            lambda stored: Clock(
                elapsed_ms=stored.game.elapsed_ms(services.clock.now()), status=stored.game.status
            ),
        )

    @_subscription("Sends at once, when the warning starts or is lifted, and when the game ends.")
    def idle_timeout(self, info: Info, game: GameId) -> AsyncIterator[IdleNotice]:
        return _Each(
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
        return _Each(changes, lambda stored: Game.of(info, stored))

    @_subscription(
        "Like game, but leaves out the changes made over this same socket, which their own"
        " answers bring. The ending is always sent."
    )
    def game_elsewhere(self, info: Info, id: GameId) -> AsyncIterator[Game]:
        changes = info.context.services.feeds.changes(
            info.context.visit(), game_id(id), own_too=False
        )
        return _Each(changes, lambda stored: Game.of(info, stored))

    @_subscription(
        "Sends at once, and whenever a game of the caller's is dealt, ends or joins their account,"
        " on any device. It may send when nothing has changed. It does not count as being present."
    )
    def activity(self, info: Info) -> AsyncIterator[Activity]:
        return _Each(
            info.context.services.activity.follow(info.context.require_session().player_id),
            lambda live: Activity(live_game=live and strawberry.ID(str(live))),
        )

    @_subscription(
        "Sends the top 20 of the current UTC day at once, on change, and at midnight.", holds=TOP
    )
    def best_times(
        self, info: Info, size: BoardSize, unmarked_only: UnmarkedOnly = False
    ) -> AsyncIterator[BestTimes]:
        return _Each(info.context.services.rankings.follow(size, unmarked_only), BestTimes.of)
