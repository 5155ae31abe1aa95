"""Fingers on a 360-pixel phone, by real touch events."""

import pytest
from playwright.async_api import expect

from tests.browser.board_page import GARDEN
from tests.browser.hands import COUNT_BUZZES, stop_time
from tests.browser.widget.widget_page import WidgetPage


@pytest.fixture
async def board(phone, widget_url):
    await phone.add_init_script(COUNT_BUZZES)
    return await WidgetPage.open(phone, widget_url, GARDEN)


@pytest.mark.parametrize("sends_contextmenu", [True, False], ids=["Android", "iOS"])
async def test_a_long_press_flags_once_with_the_finger_down(
    board, phone, fingers, sends_contextmenu
):
    await fingers.down(await board.centre(1, 0))
    await expect(board.cell(1, 0)).to_have_attribute("data-cell", "F")
    if sends_contextmenu:
        await board.cell(1, 0).dispatch_event("contextmenu")
    await fingers.up()

    assert await board.take_moves() == [("flag", 1, 0)]
    assert await phone.evaluate("[buzzes, String(getSelection())]") == [1, ""]


async def test_quick_taps_all_count_and_a_double_tap_neither_zooms_nor_selects(board, phone):
    for cell in [(1, 0), (2, 0), (2, 0)]:
        await board.tap(*cell)

    assert await board.take_moves() == [("open", 1, 0), ("open", 2, 0), ("chord", 2, 0)]
    assert await phone.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    await expect(board.grid).to_have_css("touch-action", "manipulation")
    await expect(board.grid).to_have_css("user-select", "none")


async def test_sliding_scrolling_and_pinching_make_no_move(board, phone, fingers):
    await phone.set_viewport_size({"width": 360, "height": 360})
    await stop_time(phone)

    async def drag(*paths):
        await fingers.down(*(start for start, _ in paths))
        for step in range(1, 7):
            await fingers.move(*((x + dx * step, y + dy * step) for (x, y), (dx, dy) in paths))
        await phone.clock.run_for(1000)
        await fingers.up()

    await drag((await board.centre(1, 1), (8, 0)))
    await drag((await board.centre(1, 3), (0, -15)))
    assert await phone.evaluate("scrollY") > 0
    await drag((await board.centre(3, 2), (-15, 0)), (await board.centre(4, 2), (15, 0)))
    assert await phone.evaluate("visualViewport.scale") > 1

    assert await board.take_moves() == []
    await expect(board.grid.locator("[data-pressed]")).to_have_count(0)


async def test_two_thumbs_that_overlap_make_two_moves(board, phone, fingers):
    await stop_time(phone)
    first, second = await board.centre(1, 0), await board.centre(4, 4)

    await fingers.down(first)
    await phone.clock.run_for(50)
    await fingers.down(first, second)
    await fingers.up()

    assert sorted(await board.take_moves()) == [("open", 1, 0), ("open", 4, 4)]


async def test_the_touch_that_stops_a_glide_makes_no_move(phone, widget_url, fingers):
    await phone.set_viewport_size({"width": 360, "height": 520})
    board = await WidgetPage.open(phone, widget_url, "\n".join(["*....", *["....."] * 39]))
    await stop_time(phone)

    await fingers.flick((180, 480), up_by=240)
    lifted_at = await phone.evaluate("scrollY")
    await phone.wait_for_function("(y) => scrollY > y", arg=lifted_at)
    await fingers.down((180, 300))
    await fingers.up()
    await phone.clock.run_for(1000)
    await board.tap(1, 0)

    await expect(board.cell(1, 0)).to_have_text("1")
    assert await board.take_moves() == [("open", 1, 0)]
