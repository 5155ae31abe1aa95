"""The keys, and what a screen reader is told of each move."""

import pytest
from playwright.async_api import expect

from tests.browser.board_page import GARDEN
from tests.browser.hands import walk
from tests.browser.widget.widget_page import WidgetPage


@pytest.fixture
async def board(page, widget_url):
    board = await WidgetPage.open(page, widget_url, GARDEN)
    await board.cell(0, 0).focus()
    return board


async def test_the_grid_is_one_tab_stop_that_remembers_its_place(board, page):
    await walk(page, (0, 0), (2, 1))
    await page.keyboard.press("Tab")
    await expect(board.grid.locator(":focus")).to_have_count(0)
    await page.keyboard.press("Shift+Tab")
    await expect(board.cell(2, 1)).to_be_focused()
    await page.keyboard.press("Shift+Tab")
    await expect(page.get_by_role("button", name="Before")).to_be_focused()


async def test_each_move_says_what_it_did(board, page):
    for keys, words in [
        (["f"], "Flagged. 6 mines left."),
        (["ArrowRight", "Space"], "Opened 1 cell: 1."),
        (["Enter"], "Opened 4 cells."),
        (["Enter"], "Nothing changed."),
        (["f"], "Nothing changed: that cell is open."),
        (["a"], "Left: flagged. Right: 1. Down left: 2. Down: 2. Down right: 1."),
        (["ArrowDown", "Enter"], "Nothing changed: this 2 has 1 flag beside it."),
        (["PageUp", "Home", "Enter"], "Nothing changed: that cell is flagged."),
        (["f"], "Flag removed. 7 mines left."),
    ]:
        for key in keys:
            await page.keyboard.press(key)
        await board.expect_said(words)


async def test_j_jumps_between_the_numbers_with_undecided_neighbours(board, page):
    for key in ["f", "ArrowRight", "Enter", "Enter"]:
        await page.keyboard.press(key)

    for key, cell in [("j", (2, 0)), ("j", (0, 1)), ("Shift+J", (2, 0)), ("Shift+J", (2, 1))]:
        await page.keyboard.press(key)
        await expect(board.cell(*cell)).to_be_focused()


async def test_a_screen_readers_bare_click_opens_a_cell(board):
    await board.cell(1, 0).dispatch_event("click")
    await expect(board.cell(1, 0)).to_have_text("1")
