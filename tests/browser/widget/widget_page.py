"""The page of `frontend/widget-page/`: the board alone, with no server behind it."""

from playwright.async_api import Page

from tests.browser.cells import Cells


class WidgetPage(Cells):
    @classmethod
    async def open(cls, page: Page, url: str, layout: str) -> "WidgetPage":
        await page.goto(f"{url}?layout={','.join(layout.split())}")
        return cls(page, "main")

    async def take_moves(self) -> list[tuple[str, int, int]]:
        """The moves that have reached the game's source since the last call."""
        moves = await self.page.evaluate("movesReceived.splice(0)")
        return [(move["kind"], move["x"], move["y"]) for move in moves]
