"""Fingers on a 360-pixel phone, by real touch events."""

import pytest
from playwright.async_api import expect

from tests.browser.board_page import GARDEN, BoardPage, cells_showing
from tests.browser.hands import Fingers, stop_time

COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++buzzes > 0"
SCROLLS_SIDEWAYS = "document.documentElement.scrollWidth > 360"
BLAST_IS_UNCOVERED = """() => {
  const blast = document.querySelector("[data-cell=X]");
  const { x, y, width, height } = blast.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) === blast;
}"""


@pytest.fixture
async def fingers(phone):
    return Fingers(await phone.context.new_cdp_session(phone))


@pytest.fixture
async def board(phone, site):
    await phone.add_init_script(COUNT_BUZZES)
    return await BoardPage.open(phone, site.url, GARDEN)


async def test_upright_expert_fits_and_is_won_by_touch_alone(phone, site):
    board = await BoardPage.open(phone, site.url)
    await phone.get_by_role("radio", name="Expert").tap()
    await expect(board.grid.get_by_role("row")).to_have_count(30)
    box = await board.grid.bounding_box()
    assert 0 <= box["x"] < box["x"] + box["width"] <= 360
    assert not await phone.evaluate(SCROLLS_SIDEWAYS)

    await phone.evaluate("scrollTo(0, document.body.scrollHeight)")
    for instrument in (board.counter, board.clock, board.button("Flag")):
        await expect(instrument).to_be_in_viewport(ratio=1)

    await board.win_by_logic(99, board.tap)
    await expect(board.result).to_be_in_viewport(ratio=1)
    assert not await phone.evaluate(SCROLLS_SIDEWAYS)


@pytest.mark.parametrize("sends_contextmenu", [True, False], ids=["Android", "iOS"])
async def test_a_long_press_flags_once_with_the_finger_down(
    board, phone, fingers, sends_contextmenu
):
    await fingers.down(await board.centre(1, 0))
    await expect(board.cell(1, 0)).to_have_attribute("data-cell", "F")
    if sends_contextmenu:
        await board.cell(1, 0).dispatch_event("contextmenu")
    await fingers.up()

    await board.settled()
    assert board.sent == [("flag", 1, 0)]
    assert await phone.evaluate("[buzzes, String(getSelection())]") == [1, ""]


async def test_the_long_press_follows_the_settings(board, phone, fingers, site):
    await phone.goto(f"{site.url}/settings")
    await phone.get_by_role("slider", name="Long-press delay").press("End")
    await phone.get_by_label("Vibrate when a long press flags").uncheck()
    await phone.get_by_role("radio", name="Small").check()
    await phone.goto(site.url)
    await board.ready()
    assert (await board.cell(0, 0).bounding_box())["width"] == 24
    await stop_time(phone)

    await fingers.down(await board.centre(1, 0))
    await expect(board.cell(1, 0)).to_have_attribute("data-pressed", "")
    await phone.clock.run_for(790)
    assert (await board.rows())[0] == "........"
    await phone.clock.run_for(20)
    assert (await board.rows())[0] == ".F......"
    assert await phone.evaluate("buzzes") == 0


async def test_quick_taps_all_count_and_a_double_tap_neither_zooms_nor_selects(board, phone):
    for cell in [(1, 0), (2, 0), (2, 0)]:
        await board.tap(*cell)

    await board.settled()
    assert board.sent == [("open", 1, 0), ("open", 2, 0), ("chord", 2, 0)]
    assert await phone.evaluate("[visualViewport.scale, String(getSelection())]") == [1, ""]
    await expect(board.grid).to_have_css("touch-action", "manipulation")
    await expect(board.grid).to_have_css("user-select", "none")


async def test_sliding_scrolling_and_pinching_make_no_move(board, phone, fingers):
    await phone.set_viewport_size({"width": 360, "height": 420})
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

    assert board.sent == []
    await expect(board.grid.locator("[data-pressed]")).to_have_count(0)


async def test_turning_the_phone_keeps_the_game_and_the_arrows_follow_the_screen(phone, site):
    board = await BoardPage.open(phone, site.url)
    await board.choose_size("Expert")
    await board.button("Flag").tap()
    await board.tap(*cells_showing(await board.rows(), ".")[-1])
    await board.settled()
    before = await board.game_id(), await board.rows()
    await board.cell(0, 0).press("ArrowDown")
    await expect(board.cell(1, 0)).to_be_focused()

    await phone.set_viewport_size({"width": 740, "height": 360})

    await expect(board.grid.get_by_role("row")).to_have_count(16)
    assert (await board.game_id(), await board.rows()) == before
    await expect(board.counter).to_have_text("98")
    await phone.keyboard.press("ArrowDown")
    await expect(board.cell(1, 1)).to_be_focused()


async def test_two_thumbs_that_overlap_make_two_moves(board, phone, fingers):
    await stop_time(phone)
    first, second = await board.centre(1, 0), await board.centre(4, 4)

    await fingers.down(first)
    await phone.clock.run_for(50)
    await fingers.down(first, second)
    await fingers.up()

    await board.expect_status("PLAYING")
    await expect(board.moves).to_have_text("2 moves")
    assert sorted(board.sent) == [("open", 1, 0), ("open", 4, 4)]


async def test_the_tap_that_closes_the_menu_makes_no_move(board, phone):
    await phone.get_by_role("button", name="Menu").tap()

    await board.tap(0, 5)

    await expect(phone.locator(".site-menu")).to_be_hidden()
    await board.tap(1, 0)
    await board.settled()
    assert board.sent == [("open", 1, 0)]


async def test_the_touch_that_stops_a_glide_makes_no_move(phone, site, fingers):
    await phone.set_viewport_size({"width": 360, "height": 520})
    board = await BoardPage.open(phone, site.url, "\n".join(["*....", *["....."] * 39]))
    await stop_time(phone)

    await fingers.flick((180, 480), up_by=240)
    lifted_at = await phone.evaluate("scrollY")
    await phone.wait_for_function("(y) => scrollY > y", arg=lifted_at)
    await fingers.down((180, 300))
    await fingers.up()
    await phone.clock.run_for(1000)
    await board.tap(1, 0)

    await expect(board.cell(1, 0)).to_have_text("1")
    assert board.sent == [("open", 1, 0)]


async def test_the_opening_is_brought_into_view_and_the_fatal_mine_stays_there(phone, site):
    await phone.set_viewport_size({"width": 360, "height": 520})
    board = await BoardPage.open(phone, site.url)
    await board.choose_size("Expert")
    for _ in range(4):
        await phone.evaluate("scrollTo(0, document.body.scrollHeight)")
        await board.button("New game").tap()
        await board.settled()
        opening = board.grid.locator("[data-cell='0']")
        tops = await opening.evaluate_all("all => all.map((c) => c.getBoundingClientRect().y)")
        assert any(60 < top < 500 for top in tops)

    fatal = min(await site.mines(await board.game_id()), key=lambda cell: abs(cell[0] - 24))
    await phone.evaluate("scrollTo(0, 0)")
    await board.tap(*fatal)

    await board.expect_status("LOST")
    await phone.wait_for_function(BLAST_IS_UNCOVERED)


async def test_on_its_side_a_phone_shows_all_of_a_beginner_board(phone, site):
    await phone.set_viewport_size({"width": 640, "height": 360})
    board = await BoardPage.open(phone, site.url)
    for part in (board.grid, board.counter, board.clock):
        await expect(part).to_be_in_viewport(ratio=1)
