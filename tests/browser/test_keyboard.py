"""Playing without a pointer, and without sight."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import GARDEN, BoardPage
from tests.support.logic import safe_cells

CELL_NAME = re.compile(r"(?P<state>.+), row (?P<row>\d+), column (?P<column>\d+)")
HEARD_AS = {"hidden": ".", "flagged": "F", "blank": "0"}


class Listener:
    """Knows only what the browser's accessibility tree tells a screen reader."""

    def __init__(self, devtools):
        self._devtools = devtools

    async def listen(self) -> None:
        nodes = (await self._devtools.send("Accessibility.getFullAXTree"))["nodes"]
        self.text = " ".join(node.get("name", {}).get("value", "") for node in nodes)
        self.cursor = None
        cells = {}
        for node in nodes:
            if node.get("role", {}).get("value") != "gridcell":
                continue
            name = CELL_NAME.fullmatch(node["name"]["value"])
            place = int(name["column"]) - 1, int(name["row"]) - 1
            cells[place] = HEARD_AS.get(name["state"], name["state"])
            if any(trait["name"] == "focused" for trait in node["properties"]):
                self.cursor = place
        right, bottom = max(cells)
        self.rows = ["".join(cells[x, y] for x in range(right + 1)) for y in range(bottom + 1)]


async def walk(page, start, end):
    across, down = end[0] - start[0], end[1] - start[1]
    for key, times in [("Right", across), ("Left", -across), ("Down", down), ("Up", -down)]:
        for _ in range(times):
            await page.keyboard.press(f"Arrow{key}")


@pytest.fixture
async def board(page, site):
    board = await BoardPage.open(page, site.url, GARDEN)
    await page.keyboard.press("ArrowRight")
    await expect(board.cell(0, 0)).to_be_focused()
    return board


async def expect_said(board, words):
    await expect(board.spoken.locator("p").last).to_have_text(words)


async def test_a_game_is_won_by_keyboard_from_the_accessibility_tree_alone(page, site):
    board = await BoardPage.open(page, site.url)
    ear = Listener(await page.context.new_cdp_session(page))
    await ear.listen()
    mines = int(re.search(r"(\d+) mines left", ear.text)[1])
    for _ in range(30):
        await page.keyboard.press("Tab")
        await ear.listen()
        if ear.cursor:
            break

    while "Solved" not in ear.text:
        safe = sorted(safe_cells(ear.rows, mines))
        assert safe
        for start, end in zip([ear.cursor, *safe], safe, strict=False):
            await walk(page, start, end)
            await page.keyboard.press("Enter")
        await board.settled()
        await ear.listen()

    await expect(board.spoken).to_contain_text(re.compile(r"Solved\. .* moves?\.Your new best!"))
    await page.keyboard.press("Home")
    await page.keyboard.press("PageDown")
    await ear.listen()
    assert ear.cursor == (0, 8)
    assert "".join(ear.rows).count("F") == mines


async def test_the_grid_is_one_tab_stop_that_remembers_its_place(board, page):
    await walk(page, (0, 0), (2, 1))
    await page.keyboard.press("Tab")
    await expect(board.grid.locator(":focus")).to_have_count(0)
    await page.keyboard.press("Shift+Tab")
    await expect(board.cell(2, 1)).to_be_focused()
    await page.keyboard.press("Shift+Tab")
    await expect(board.button("Flag")).to_be_focused()


async def test_each_move_says_what_it_did_and_the_clock_says_nothing(board, page):
    for keys, words in [
        (["f"], "Flagged. 6 mines left."),
        (["ArrowRight", "Space"], "Opened 1 cell: 1."),
        (["Enter"], "Opened 4 cells."),
        (["Enter"], "Nothing changed."),
        (["f"], "Nothing changed: that cell is open."),
        (["a"], "Left: flagged. Right: 1. Down left: 2. Down: 2. Down right: 1."),
        (["s"], re.compile(r"6 mines left\. \d+ seconds?\.")),
        (["ArrowDown", "Enter"], "Nothing changed: this 2 has 1 flag beside it."),
        (["PageUp", "Home", "Enter"], "Nothing changed: that cell is flagged."),
        (["f"], "Flag removed. 7 mines left."),
    ]:
        for key in keys:
            await page.keyboard.press(key)
        await expect_said(board, words)

    await expect(board.clock).not_to_have_text(await board.clock.inner_text())
    await expect_said(board, "Flag removed. 7 mines left.")


async def test_j_jumps_between_the_numbers_with_undecided_neighbours(board, page):
    for key in ["f", "ArrowRight", "Enter", "Enter"]:
        await page.keyboard.press(key)
    await board.settled()

    for key, cell in [("j", (2, 0)), ("j", (0, 1)), ("Shift+J", (2, 0)), ("Shift+J", (2, 1))]:
        await page.keyboard.press(key)
        await expect(board.cell(*cell)).to_be_focused()


async def test_shortcuts_rest_under_a_modifier_in_a_dialog_and_while_typing(board, page):
    game = await board.game_id()
    for key in ["Control+f", "Alt+f", "Meta+f", "Control+F2", "Alt+n", "Meta+n"]:
        await page.keyboard.press(key)
    await page.keyboard.press("?")
    await expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Place or remove a flag")
    await page.keyboard.press("n")
    await page.keyboard.press("Escape")
    await expect(board.cell(0, 0)).to_be_focused()
    # The page has no text box of its own, but an extension or a user script may add one.
    await board.root.evaluate("(root) => root.appendChild(document.createElement('input')).focus()")
    await page.keyboard.type("nf?")
    await board.settled()
    assert (await board.game_id(), board.sent) == (game, [])

    for key in ["n", "F2"]:
        game = await board.game_id()
        await board.cell(0, 0).press(key)
        await expect(board.root).not_to_have_attribute("data-game", game)
        await board.settled()


async def test_a_screen_readers_bare_click_opens_a_cell(board):
    await board.cell(1, 0).dispatch_event("click")
    await expect(board.cell(1, 0)).to_have_text("1")


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_a_wrong_flag_looks_and_sounds_like_nothing_else(new_page, site, scheme):
    page = await new_page(color_scheme=scheme)
    board = await BoardPage.open(page, site.url, GARDEN)
    await board.flag(1, 0)
    await board.flag(3, 0)
    await board.click(0, 0)
    await expect_said(board, re.compile(r"You hit a mine\. .*, 3 moves\."))

    for cell, name in [
        ((0, 0), "exploded mine"),
        ((1, 0), "wrong flag"),
        ((3, 0), "flagged"),
        ((0, 2), "mine"),
    ]:
        await expect(board.cell(*cell)).to_have_accessible_name(re.compile(f"^{name}, row"))
        title = name.replace("flagged", "flag").replace(" ", "%20")
        picture = re.compile(f"title%3e{title}%3c", re.IGNORECASE)
        await expect(board.cell(*cell)).to_have_css("background-image", picture)
    await expect(page.get_by_role("region", name="Review")).to_be_visible()
    assert await axe_violations(page) == []
