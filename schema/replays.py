"""An ended game, click by click."""

from typing import Annotated, Self

import strawberry

from ..engine.rows import live_rows
from ..play.paging import LARGEST_CLICK_PAGE
from ..play.solving.study import ReplayedClick
from ..store.stored_game import StoredGame
from .common import NEXT_CURSOR, After
from .context import Info
from .describe import A_PAGE, SOLVES, about, argument
from .enums import ClickKind
from .proofs import AnalysisResult
from .refusing import refusable


@strawberry.type(description="One cell that a click changed.")
class CellChange:
    x: int = about("The column, from 0 at the left.")
    y: int = about("The row, from 0 at the top.")
    cell: str = about("Its new character, as in Game.rows.")


@strawberry.type(description="One click of a game, wasted or not.")
class Click:
    kind: ClickKind = about("What it came to.")
    x: int = about("The column, from 0 at the left.")
    y: int = about("The row, from 0 at the top.")
    at_ms: int = about("When it arrived, on the game's clock.")
    counted: bool = about("Whether it changed the board, and so was a move.")
    changes: list[CellChange] = about(
        "The cells that it opened, flagged, unflagged or set off.", holds=3
    )

    @classmethod
    def of(cls, replayed: ReplayedClick) -> Self:
        click = replayed.click
        return cls(
            kind=click.kind,
            x=click.x,
            y=click.y,
            at_ms=click.at_ms,
            counted=click.counted,
            changes=[CellChange(x=x, y=y, cell=cell) for x, y, cell in replayed.changes],
        )


@strawberry.type(description="A page of a game's clicks.")
class ClickPage:
    entries: list[Click] = about("The clicks, oldest first.", holds=A_PAGE)
    next_cursor: str | None = about(NEXT_CURSOR)


@strawberry.type(description="Apply each click's changes to startRows to watch the game again.")
class Replay:
    stored: strawberry.Private[StoredGame]

    @about("The board as it was dealt.")
    def start_rows(self) -> list[str]:
        return live_rows(self.stored.as_dealt)

    @about("How many clicks the game has.")
    def click_count(self) -> int:
        return self.stored.clicks

    # However short the page, one of its clicks may have opened the whole board.
    @about("The clicks, a page at a time.", cost=SOLVES, holds=LARGEST_CLICK_PAGE)
    async def clicks(
        self,
        info: Info,
        first: Annotated[int, argument("How many, from 1 to 500.")] = LARGEST_CLICK_PAGE,
        after: After = None,
    ) -> ClickPage:
        context = info.context
        page = await context.services.study.replay(context.student, self.stored, first, after)
        return ClickPage(entries=list(map(Click.of, page.entries)), next_cursor=page.next_cursor)

    @refusable("What could be known at one moment of the game.", cost=SOLVES)
    async def analysis(
        self,
        info: Info,
        after_clicks: Annotated[int, argument("How many clicks had been made, from 0.")],
    ) -> AnalysisResult:
        study, student = info.context.services.study, info.context.student
        await info.context.services.games.check_may_study(student.player_id, self.stored)
        position = await study.position_after(student, self.stored, after_clicks)
        return await AnalysisResult.of(info, position)
