"""A seeded player in a hurry. The server must store just the clicks that they meant."""

from itertools import product
from random import Random

import pytest
from playwright.async_api import expect

from surefoot.engine.clicks import apply_click
from surefoot.engine.kinds import ClickKind
from surefoot.engine.reading import read_layout
from surefoot.engine.rows import live_rows
from tests.browser.board_page import BoardPage, cells_showing
from tests.browser.hands import LAPTOP, PHONE, both_buttons, centre_of, double_press, pause

WIDTH, HEIGHT, MINES = 30, 16, 99
MOVES_BEFORE_A_QUESTION = 10


class Hurried:
    """Knows the mines, so that any loss is the page's doing. Each habit notes what it meant."""

    def __init__(self, board, relay, rng, layout, by_touch):
        self.board, self.page, self.relay, self.rng = board, board.page, relay, rng
        self.by_touch = by_touch
        self.model = read_layout(layout)
        self.mines = set(self.model.grid.points(self.model.mines))
        self.meant = []
        self.press = board.tap if by_touch else board.click

    def mean(self, kind, cell):
        self.model = apply_click(self.model, ClickKind(kind.upper()), *cell)
        self.meant.append((kind, *cell))

    def hidden(self, *, mine):
        cells = cells_showing(live_rows(self.model), ".")
        return self.rng.choice([cell for cell in cells if (cell in self.mines) == mine])

    async def number(self):
        return self.rng.choice(cells_showing(await self.board.rows(), "12345678"))

    async def press_button(self, name):
        button = self.board.button(name)
        await (button.tap() if self.by_touch else button.click())

    async def dig(self):
        cell = self.hidden(mine=False)
        await self.press(*cell)
        self.mean("open", cell)

    async def dig_twice(self):
        cell = self.hidden(mine=False)
        await double_press(self.page, await self.board.centre(*cell), by_touch=self.by_touch)
        self.mean("open", cell)
        self.mean("chord", cell)

    async def chord(self):
        cell = await self.number()
        await self.press(*cell)
        self.mean("chord", cell)

    async def flag(self):
        cell = self.hidden(mine=True)
        await self.board.flag(*cell)
        self.mean("flag", cell)

    async def overlap_buttons(self):
        over_a_mine = self.rng.random() < 0.5
        cell = self.hidden(mine=True) if over_a_mine else await self.number()
        # On a hidden cell, the right button first would mean a flag.
        presses = ["left", "right"] if over_a_mine else self.rng.sample(["left", "right"], 2)
        await self.board.hover(*cell)
        await pause(self.page)
        await both_buttons(self.page, presses, self.rng.sample(["left", "right"], 2))
        self.mean("chord", cell)

    async def flag_by_button_across_a_reload(self):
        await self.press_button("Flag")
        await self.board.reload()
        cell = self.hidden(mine=True)
        await self.press(*cell)
        self.mean("flag", cell)
        await self.press_button("Flag")

    async def think_better_of_a_new_game(self):
        dialog = self.page.get_by_role("dialog")
        await self.press_button("New game")
        await pause(self.page)
        place = await centre_of(dialog.get_by_role("button", name="Keep playing"))
        gone = expect(dialog).to_be_hidden
        await double_press(self.page, place, by_touch=self.by_touch, between=gone)
        await pause(self.page)

    async def dig_and_reload(self):
        await self.dig()
        await self.board.reload()

    async def play_through_a_cut(self):
        self.relay.cut()
        await self.dig()
        await self.dig_twice()
        self.relay.mend()

    async def leave_during_a_cut(self):
        self.relay.cut()
        await self.dig()
        await self.dig()
        await self.page.goto("about:blank")
        self.relay.mend()
        await self.page.goto(self.relay.url)
        await self.board.ready()

    async def turn_the_phone(self):
        size = self.page.viewport_size
        await self.page.set_viewport_size({"width": size["height"], "height": size["width"]})
        rows = WIDTH if size["width"] > size["height"] else HEIGHT
        await expect(self.board.grid.get_by_role("row")).to_have_count(rows)

    def habits(self):
        own = [self.turn_the_phone] if self.by_touch else [self.flag, self.overlap_buttons] * 2
        quick = [self.dig, self.dig_twice, self.chord, self.think_better_of_a_new_game, *own]
        slow = [self.flag_by_button_across_a_reload, self.dig_and_reload]
        habits = 3 * quick + slow + [self.play_through_a_cut, self.leave_during_a_cut]
        return self.rng.sample(habits, len(habits))


@pytest.mark.parametrize(("device", "seed"), [(LAPTOP, 1), (PHONE, 2)], ids=["laptop", "phone"])
async def test_the_stored_clicks_are_those_that_were_meant(new_page, site, relay, device, seed):
    rng = Random(seed)
    mines = rng.sample(list(product(range(WIDTH), range(HEIGHT))), MINES)
    layout = "\n".join(
        "".join("*" if (x, y) in mines else "." for x in range(WIDTH)) for y in range(HEIGHT)
    )
    page = await new_page(**device)
    await page.clock.install()
    board = await BoardPage.open(page, relay.url, layout)
    player = Hurried(board, relay, rng, layout, by_touch=device is PHONE)
    for _ in range(MOVES_BEFORE_A_QUESTION):
        await player.dig()
    await board.settled()
    relay.delay = 0.02

    for habit in player.habits():
        await habit()

    assert await board.stored_clicks(site) == player.meant
    assert await board.rows() == live_rows(player.model)
