"""The mouse, by real button events."""

import pytest
from playwright.async_api import expect

from tests.browser.board_page import GARDEN
from tests.browser.widget.widget_page import WidgetPage

CHORDED = ["F11.....", "221....."]

WATCH_DEFAULTS = """() => {
  window.allowed = [];
  for (const type of ["contextmenu", "mousedown"])
    addEventListener(type, (event) => event.defaultPrevented || allowed.push(type));
}"""


@pytest.fixture
async def board(page, widget_url):
    """The garden, with the 1 at (1, 0) open."""
    board = await WidgetPage.open(page, widget_url, GARDEN)
    await board.click(1, 0)
    assert await board.take_moves() == [("open", 1, 0)]
    return board


def pressed(board):
    return board.grid.locator("[data-pressed]")


async def test_the_cell_under_the_release_opens_and_off_the_board_none_does(board, page):
    await board.hover(0, 0)
    await page.mouse.down()
    await expect(board.cell(0, 0)).to_have_attribute("data-pressed", "")
    await page.mouse.move(5, 400)
    await expect(pressed(board)).to_have_count(0)
    await page.mouse.up()

    await board.hover(3, 0)
    await page.mouse.down()
    await board.hover(2, 0)
    await page.mouse.up()

    assert await board.take_moves() == [("open", 2, 0)]
    assert (await board.rows())[0] == ".11....."


async def test_a_click_on_the_very_corner_of_a_stone_opens_it(board, page):
    box = await board.cell(2, 1).bounding_box()
    await page.mouse.click(box["x"] + 0.5, box["y"] + 0.5)
    await expect(board.cell(2, 1)).to_have_text("1")


async def test_the_right_button_flags_on_the_press_with_no_menu(board, page):
    await page.evaluate(WATCH_DEFAULTS)
    await board.hover(0, 0)

    await page.mouse.down(button="right")
    await expect(board.cell(0, 0)).to_have_attribute("data-cell", "F")
    await page.mouse.up(button="right")

    assert await board.take_moves() == [("flag", 0, 0)]
    assert "contextmenu" not in await page.evaluate("allowed")


async def test_ctrl_click_with_a_contextmenu_places_one_flag(board, page):
    await board.hover(2, 0)
    await page.keyboard.down("Control")
    await page.mouse.down()
    # Only macOS sends this, between the press and the click.
    await board.cell(2, 0).dispatch_event("contextmenu", {"ctrlKey": True})
    await page.mouse.up()

    assert await board.take_moves() == [("flag", 2, 0)]
    assert (await board.rows())[0] == ".1F....."


async def test_the_middle_button_chords_with_no_autoscroll(board, page):
    await page.set_viewport_size({"width": 500, "height": 300})
    assert await page.evaluate("document.documentElement.scrollHeight > innerHeight")
    await board.flag(0, 0)
    await page.evaluate(WATCH_DEFAULTS)

    await board.click(1, 0, "middle")

    assert (await board.rows())[:2] == CHORDED
    assert await page.evaluate("allowed") == []


async def test_both_buttons_chord_once_in_any_order(board, page):
    await board.flag(0, 0)
    await board.take_moves()
    await board.hover(1, 0)
    orders = [("left", "right"), ("right", "left")]

    for presses in orders:
        for releases in orders:
            for button in presses:
                await page.mouse.down(button=button)
            for button in releases:
                await page.mouse.up(button=button)
            assert await board.take_moves() == [("chord", 1, 0)]
            await expect(pressed(board)).to_have_count(0)
    assert (await board.rows())[:2] == CHORDED


async def test_flag_slide_and_chord_in_one_gesture(board, page):
    await board.hover(0, 0)
    await page.mouse.down(button="right")
    await board.hover(1, 0)
    await page.mouse.down()
    await expect(pressed(board)).to_have_count(4)
    await page.mouse.up()
    await page.mouse.up(button="right")

    assert await board.take_moves() == [("flag", 0, 0), ("chord", 1, 0)]
    assert (await board.rows())[:2] == CHORDED


async def test_a_scripts_click_opens_a_cell_even_straight_after_a_real_one(board):
    await board.cell(2, 0).evaluate("(cell) => cell.click()")
    assert await board.take_moves() == [("open", 2, 0)]
