"""The play page on a 360-pixel phone. `widget/` has the gestures themselves."""

import pytest
from playwright.async_api import expect

from tests.browser.board_page import GARDEN, BoardPage, cells_showing
from tests.browser.hands import COUNT_BUZZES, stop_time

SCROLLS_SIDEWAYS = "document.documentElement.scrollWidth > 360"
BLAST_IS_UNCOVERED = """() => {
  const blast = document.querySelector("[data-cell=X]");
  const { x, y, width, height } = blast.getBoundingClientRect();
  return document.elementFromPoint(x + width / 2, y + height / 2) === blast;
}"""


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


async def test_a_long_press_and_taps_reach_the_server(board, phone, fingers, site):
    await fingers.down(await board.centre(0, 0))
    await expect(board.cell(0, 0)).to_have_attribute("data-cell", "F")
    await fingers.up()
    for _ in range(2):
        await board.tap(1, 0)

    assert await board.stored_clicks(site) == [("flag", 0, 0), ("open", 1, 0), ("chord", 1, 0)]
    assert await phone.evaluate("[buzzes, visualViewport.scale]") == [1, 1]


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


async def test_turning_the_phone_keeps_the_game_and_the_arrows_follow_the_screen(phone, site):
    board = await BoardPage.open(phone, site.url, size="Expert")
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


async def test_the_tap_that_closes_the_menu_makes_no_move(board, phone):
    await phone.get_by_role("button", name="Menu").tap()

    await board.tap(0, 5)

    await expect(phone.locator(".site-menu")).to_be_hidden()
    await board.tap(1, 0)
    await board.settled()
    assert board.sent == [("open", 1, 0)]


async def test_the_opening_is_brought_into_view_and_the_fatal_mine_stays_there(phone, site):
    await phone.set_viewport_size({"width": 360, "height": 520})
    board = await BoardPage.open(phone, site.url, size="Expert")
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
