"""The review, the hint and the proof as a test finds them, on whichever page they are."""

from playwright.async_api import Locator, Page, expect

from tests.browser.board_page import BoardPage
from tests.browser.cells import Point

# Opened at the bottom right, this leaves three cells down the left edge. It takes three steps to
# show that the top one is a mine.
LEDGE = "*...\n....\n*...\n....\n...."
LEDGE_MINES = {(0, 0), (0, 2)}

# This opens to a 1-2-1 along a wall, with one more mine somewhere in the row behind it.
WALL = "*....\n.*.*.\n.....\n....."

ARE_UNCOVERED = """async (selector) => {
  const uncovered = (cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    const isOnTopAt = (top) => document.elementFromPoint(x + width / 2, top) === cell;
    return isOnTopAt(y + 2) && isOnTopAt(y + height - 2);
  };
  for (let frame = 0; frame < 120; frame++) {
    const lit = [...document.querySelectorAll(selector)];
    if (lit.length && lit.every(uncovered)) return true;
    await new Promise(requestAnimationFrame);
  }
  return false;
}"""


async def opened_game(page: Page, site, layout: str) -> BoardPage:
    """A practice game on the layout, after a first click in its bottom right corner."""
    board = await BoardPage.open(page, site.url, layout)
    rows = layout.split()
    await board.click(len(rows[0]) - 1, len(rows) - 1)
    await board.settled()
    return board


class Teaching:
    def __init__(self, page: Page):
        self.page = page
        self.review = page.get_by_role("region", name="Review")
        self.verdict = self.review.get_by_role("heading").first
        self.dock = page.locator(".dock")

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def cell(self, x: int, y: int) -> Locator:
        return self.page.locator(f'[role=gridcell][data-x="{x}"][data-y="{y}"]')

    def figure(self, name: str) -> Locator:
        return self.review.locator(f"dt:text-is('{name}') + dd")

    async def expect_lit(self, tones: dict[Point, str]) -> None:
        """Expects just these hidden cells to be marked."""
        for cell, tone in tones.items():
            await expect(self.cell(*cell)).to_have_attribute("data-tone", tone)
        await expect(self.page.locator("[data-cell='.'][data-tone]")).to_have_count(len(tones))

    async def expect_lit_cells_uncovered(self) -> None:
        await self.expect_uncovered("[data-tone]:not([data-quiet], [data-tone=focus])")

    async def expect_uncovered(self, selector: str) -> None:
        """These cells are on the screen, with nothing in front of them."""
        assert await self.page.evaluate(ARE_UNCOVERED, selector)
