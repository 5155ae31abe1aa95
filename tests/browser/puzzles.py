"""A puzzle of the Training page as a test drives it."""

from playwright.async_api import Locator, Page, expect

from surefoot.engine.training.puzzle import Answer
from surefoot.store.training import puzzle_json
from tests.browser.cells import Cells


class PuzzlePage(Cells):
    def __init__(self, page: Page, site):
        super().__init__(page, ".puzzle")
        self.root = page.locator(".puzzle")
        self.side = page.locator(".puzzle-side")
        self._site = site

    def button(self, name: str) -> Locator:
        return self.root.get_by_role("button", name=name, exact=True)

    async def id(self) -> str:
        return await self.root.get_attribute("data-puzzle")

    async def right_answer(self) -> Answer:
        query = "SELECT puzzle FROM training_puzzles WHERE id = $1"
        [row] = await self._site.sql(query, await self.id())
        return puzzle_json.read(row["puzzle"]).answers[0]

    async def answer(self, *, rightly: bool = True) -> None:
        right = await self.right_answer()
        # The cell may lie just where the last click was, and this one would pass for its double.
        await self.page.get_by_role("heading", level=1).click()
        await self.click(*right.cell, "right" if right.is_mine == rightly else "left")

    async def solve(self) -> None:
        await self.answer()
        await self.expect_verdict("RIGHT")

    async def expect_verdict(self, verdict: str) -> None:
        await expect(self.root).to_have_attribute("data-verdict", verdict)

    async def go_on(self) -> None:
        """By keyboard, since a click that came at once after another might pass for its double."""
        answered = await self.id()
        await self.button("Next puzzle").press("Enter")
        await expect(self.root).not_to_have_attribute("data-puzzle", answered)
