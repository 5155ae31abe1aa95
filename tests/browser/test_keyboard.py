"""Playing without a pointer, and without sight."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import GARDEN, BoardPage
from tests.browser.hands import walk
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


@pytest.fixture
async def board(page, site):
    board = await BoardPage.open(page, site.url, GARDEN)
    await page.keyboard.press("ArrowRight")
    await expect(board.cell(0, 0)).to_be_focused()
    return board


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
    await page.keyboard.press("Shift+Tab")
    await expect(board.button("Flag")).to_be_focused()
    await page.keyboard.press("Tab")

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


async def test_the_servers_answers_and_the_status_are_said_and_the_clock_says_nothing(board, page):
    for key, words in [
        ("f", "Flagged. 6 mines left."),
        ("Enter", "Nothing changed: that cell is flagged."),
        ("s", re.compile(r"6 mines left\. \d+ seconds?\.")),
        ("f", "Flag removed. 7 mines left."),
    ]:
        await page.keyboard.press(key)
        await board.expect_said(words)
    for key in ("ArrowRight", "Space"):
        await page.keyboard.press(key)
    await board.expect_said("Opened 1 cell: 1.")

    await expect(board.clock).not_to_have_text(await board.clock.inner_text())
    await board.expect_said("Opened 1 cell: 1.")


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


async def test_a_wrong_flag_looks_and_sounds_like_nothing_else(page, site):
    board = await BoardPage.open(page, site.url, GARDEN)
    await board.flag(1, 0)
    await board.flag(3, 0)
    await board.click(0, 0)
    await board.expect_said(re.compile(r"You hit a mine\. .*, 3 moves\."))
    await expect(page.get_by_role("region", name="Review")).to_be_visible()
    names = {(0, 0): "exploded mine", (1, 0): "wrong flag", (3, 0): "flagged", (0, 2): "mine"}

    for scheme, look in (("light", "day"), ("dark", "night")):
        await page.emulate_media(color_scheme=scheme)
        await expect(page.locator("html")).to_have_attribute("data-theme", look)
        for cell, name in names.items():
            await expect(board.cell(*cell)).to_have_accessible_name(re.compile(f"^{name}, row"))
            title = name.replace("flagged", "flag").replace(" ", "%20")
            picture = re.compile(f"title%3e{title}%3c", re.IGNORECASE)
            await expect(board.cell(*cell)).to_have_css("background-image", picture)
        assert await axe_violations(page) == []
