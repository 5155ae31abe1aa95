"""A board's cells, on whichever page: real input in, and the board read back."""

from playwright.async_api import Locator, Page, expect

Point = tuple[int, int]

READ_CELLS = """(scope) => {
  const rows = [];
  for (const { dataset } of document.querySelectorAll(`${scope} [role=gridcell]`))
    (rows[dataset.y] ??= [])[dataset.x] = dataset.cell;
  return rows.map((row) => row.join(""));
}"""

FIND_CELL = """(selector) => {
  const cell = document.querySelector(selector);
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = cell.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


class Cells:
    def __init__(self, page: Page, scope: str):
        """`scope` selects an element that holds one board."""
        self.page = page
        self.grid = page.locator(scope).get_by_role("grid")
        self.spoken = page.get_by_role("log")
        self._scope = scope

    async def rows(self) -> list[str]:
        return await self.page.evaluate(READ_CELLS, self._scope)

    def cell(self, x: int, y: int) -> Locator:
        return self.page.locator(self._selector(x, y))

    async def centre(self, x: int, y: int) -> tuple[float, float]:
        """Scrolls the cell into view, and says where it is."""
        return tuple(await self.page.evaluate(FIND_CELL, self._selector(x, y)))

    async def hover(self, x: int, y: int) -> None:
        await self.page.mouse.move(*await self.centre(x, y))

    async def click(self, x: int, y: int, button: str = "left") -> None:
        await self.page.mouse.click(*await self.centre(x, y), button=button)

    async def flag(self, x: int, y: int) -> None:
        await self.click(x, y, "right")

    async def tap(self, x: int, y: int) -> None:
        await self.page.touchscreen.tap(*await self.centre(x, y))

    async def expect_said(self, words) -> None:
        await expect(self.spoken.locator("p").last).to_have_text(words)

    def _selector(self, x: int, y: int) -> str:
        return f'{self._scope} [data-x="{x}"][data-y="{y}"]'
