"""The guided first board as a test drives it."""

from playwright.async_api import Page, expect

from surefoot.engine.first_board import MOVES
from surefoot.engine.kinds import ClickKind
from tests.browser.cells import Cells

LEFT_TO_THE_PLAYER = [(5, 4), (5, 3), (5, 1)]


class FirstBoard(Cells):
    def __init__(self, page: Page):
        super().__init__(page, ".first-board")
        self.words = page.get_by_role("region", name="What to do")
        self.play = page.get_by_role("button", name="Play a real board")

    async def expect_step(self, step: int | str) -> None:
        await expect(self.page.locator(".first-board")).to_have_attribute("data-step", str(step))

    async def play_through(self) -> None:
        for step, move in enumerate(MOVES, 1):
            await self.expect_step(step)
            await self.click(*move.cell, "right" if move.kind is ClickKind.FLAG else "left")
        for cell in LEFT_TO_THE_PLAYER:
            await self.click(*cell)
        await self.expect_step("done")
