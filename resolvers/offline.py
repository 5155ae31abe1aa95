from typing import Annotated

import strawberry

from ..play.starting.offline_boards import MOST_BOARDS
from ..schema.context import Info
from ..schema.describe import SOLVES, about, argument
from ..schema.offline import OfflineBoard
from .arguments import BoardSize


@strawberry.type
class OfflineQueries:
    @about(
        "New boards to play with no network. The server keeps none of them, so none is ever a"
        " daily's or a match's. It needs no session. Send each ended game to POST /replays.",
        cost=2 * SOLVES,
        holds=MOST_BOARDS,
    )
    async def offline_boards(
        self,
        info: Info,
        size: BoardSize,
        count: Annotated[int, argument(f"How many, from 1 to {MOST_BOARDS}.")] = 10,
    ) -> list[OfflineBoard]:
        context, boards = info.context, list[OfflineBoard]()
        # By address, since a guest costs nothing to make.
        async for drawn in context.services.offline_boards.draw(context.address, size, count):
            boards.append(OfflineBoard.of(*drawn))
            if context.meter:
                await context.meter.pause()
        return boards
