"""The board's room, the device's own preferences, and what lies over a page."""

import re

from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import GARDEN, BoardPage
from tests.browser.members import deal_daily, join


async def test_on_a_desktop_expert_grows_with_the_window(page, site):
    board = await BoardPage.open(page, site.url, size="Expert")
    for width, height in [(1280, 800), (1920, 1080)]:
        await page.set_viewport_size({"width": width, "height": height})
        await expect(board.grid).to_be_in_viewport(ratio=1)
        assert (await board.grid.bounding_box())["width"] > 0.7 * width


async def test_a_new_best_is_animated_unless_motion_is_reduced(new_page, site):
    page = await new_page(reduced_motion="no-preference")
    board = await BoardPage.open(page, site.url)
    await board.win(await site.mines(await board.game_id()))
    badge = board.result.get_by_text("Your new best!")
    await expect(badge).to_have_css("animation-name", "play-pop")
    await page.emulate_media(reduced_motion="reduce")
    await expect(badge).to_have_css("animation-name", "none")


async def test_in_forced_colours_a_hidden_cell_still_differs_from_a_blank(new_page, site):
    board = await BoardPage.open(await new_page(forced_colors="active"), site.url, GARDEN)
    await board.click(2, 4)
    await board.settled()
    await board.page.mouse.move(0, 0)
    assert await board.cell(7, 5).screenshot() != await board.cell(2, 5).screenshot()


async def test_the_manifest_names_icons_that_are_served(site):
    html = await (await site.http.get(site.url)).text()
    address = re.search(r'<link rel="manifest" href="(.+?)"', html)[1]
    manifest = await (await site.http.get(site.url + address)).json(content_type=None)
    assert manifest["icons"]
    for icon in manifest["icons"]:
        async with site.http.get(site.url + icon["src"]) as response:
            assert response.content_type == icon["type"]


async def test_a_question_is_described_passes_axe_and_is_dropped_by_back(page, site):
    await join(page, site, "Ada")
    await page.goto(f"{site.url}/today")
    board = await deal_daily(page)
    await board.button("Give up").click()
    dialog = page.get_by_role("dialog")
    await expect(dialog).to_have_accessible_description(re.compile("your one attempt"))
    assert await axe_violations(page) == []

    await page.go_back()

    await expect(dialog).to_have_count(0)
