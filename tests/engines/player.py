"""Someone at a window, who finds things by their names and presses them with the real mouse."""

import asyncio
import math
import time

from tests.browser.board_page import DEAL_LAYOUT, ENTER, TABLE
from tests.browser.cells import READ_CELLS, Point
from tests.support.logic import safe_cells

from .screen import click, key, move
from .window import Window, until

# The page takes a quick second press at the spot of a control for a slip.
SLIP_SECONDS = 1.1
SLIP_PIXELS = 60

RESULT = "[aria-label=Result]"
REVIEW = "[aria-label=Review]"
CONTROLS = "button, a, label"

MUTATE = """async (query, variables) => {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify({ query, variables });
  const { data } = await (await fetch("/graphql", { method: "POST", headers, body })).json();
  return Object.values(data)[0].refusal;
}"""

# The middle of the first match that can be pressed there, once it has stopped moving.
LOCATE = """async (selector, name) => {
  const middleOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const isOnTop = (element) => element.contains(document.elementFromPoint(...middleOf(element)));
  const matches = [...document.querySelectorAll(selector)].filter((element) =>
    element.checkVisibility() && !element.disabled &&
    (!name || (element.getAttribute("aria-label") ?? element.textContent).trim() === name));
  const found = matches.find(isOnTop);
  if (!found) return matches[0]?.scrollIntoView({ block: "center", behavior: "instant" });
  const before = middleOf(found);
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  return isOnTop(found) && String(middleOf(found)) === String(before) ? before : null;
}"""

READ_TEXT = """(selector) => [...document.querySelectorAll(selector)]
  .filter((element) => element.checkVisibility()).map((element) => element.innerText).join("\\n")"""


class Player:
    def __init__(self, window: Window, site):
        self.window = window
        self._site = site
        self._last_control: tuple[Point, float] = ((0, 0), -math.inf)

    async def arrive(self, layout: str | None = None, url: str | None = None) -> None:
        """Visits the play page; with a layout, as a new guest who has been dealt it."""
        url = url or self._site.url
        await self.window.forget(url)
        if layout:
            assert await self.window.run(MUTATE, ENTER, {}) is None
            assert await self.window.run(MUTATE, DEAL_LAYOUT, {"text": layout}) is None
        await self.window.visit(url)
        await self.settled()

    async def hook(self, name: str) -> str | None:
        """A `data-` attribute of the play page."""
        read = "(name) => document.querySelector('.play')?.dataset[name]"
        return await self.window.run(read, name)

    async def settled(self) -> None:
        """Waits until there is a board, and every deal and move has been answered."""
        await self.expect_count('.play[data-unanswered="0"][data-busy="false"] [role=grid]', 1)

    async def expect_status(self, status: str) -> None:
        await until(lambda: self.hook("status"), lambda seen: seen == status)

    async def expect_game_after(self, old_game: str) -> None:
        await until(lambda: self.hook("game"), lambda game: game not in (None, old_game))
        await self.settled()

    async def expect_count(self, selector: str, count: int) -> None:
        look = "(selector) => document.querySelectorAll(selector).length"
        await until(lambda: self.window.run(look, selector), lambda seen: seen == count)

    async def expect_text(self, selector: str, words: str) -> str:
        return await until(lambda: self.text(selector), lambda text: words in text)

    async def text(self, selector: str) -> str:
        return await self.window.run(READ_TEXT, selector)

    async def rows(self) -> list[str]:
        return await self.window.run(READ_CELLS, TABLE)

    async def mines(self) -> set[Point]:
        return await self._site.mines(await self.hook("game"))

    async def stored_clicks(self) -> list[tuple[str, int, int]]:
        """What the server has kept of the game on the page."""
        await self.settled()
        return await self._site.stored_clicks(await self.hook("game"))

    async def cell(self, x: int, y: int) -> Point:
        """Where to press that cell."""
        return await self._locate(f'.play-table [role=gridcell][data-x="{x}"][data-y="{y}"]')

    async def control(self, name: str) -> Point:
        """Where to press that button, link or label."""
        return await self._locate(CONTROLS, name)

    async def click(self, x: int, y: int, button: str = "left") -> None:
        await self.window.perform(move(*await self.cell(x, y)), *click(button))

    async def press(self, name: str) -> None:
        spot = await self.control(name)
        await self.window.perform(move(*spot), *click())
        self._last_control = spot, time.monotonic()

    async def keys(self, *names: str) -> None:
        await self.window.perform(*map(key, names))

    async def fill(self, label: str, text: str) -> None:
        await self.press(label)
        await self.keys(*("space" if letter == " " else letter for letter in text))

    async def win_by_logic(self, dig=None, mines: int = 10) -> None:
        """Digs only the cells that the numbers on the page prove safe."""
        while await self.hook("status") == "PLAYING":
            safe = safe_cells(await self.rows(), mines)
            assert safe, "The board needs a guess."
            await (dig or self.click)(*min(safe))
            await self.settled()
        await self.expect_status("WON")

    async def _locate(self, selector: str, name: str | None = None) -> Point:
        while True:
            spot = tuple(await until(lambda: self.window.run(LOCATE, selector, name)))
            last_spot, pressed_at = self._last_control
            too_soon_by = pressed_at + SLIP_SECONDS - time.monotonic()
            if too_soon_by <= 0 or math.dist(spot, last_spot) > SLIP_PIXELS:
                return spot
            await asyncio.sleep(too_soon_by)
