"""The guided first board, and its offer."""

from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import GARDEN, BoardPage
from tests.browser.first_board import FirstBoard
from tests.browser.hands import PHONE, walk

OFFER = "New here? Learn in a minute"


async def test_the_offer_blocks_nothing_and_once_declined_stays_in_help(new_page, site):
    page = await new_page(**PHONE)
    board = await BoardPage.open(page, site.url, GARDEN)
    offer = page.get_by_role("link", name=OFFER)
    await board.tap(1, 0)
    await expect(board.cell(1, 0)).to_have_attribute("data-cell", "1")
    await expect(offer).to_be_in_viewport(ratio=1)
    place = await board.place()
    await page.get_by_role("button", name="No thanks").click()
    await expect(offer).to_have_count(0)
    assert await board.place() == place

    await board.reload()
    await expect(offer).to_have_count(0)
    await board.root.get_by_role("link", name="Help").click()
    await page.get_by_role("link", name="A guided first board").click()
    guided = FirstBoard(page)
    await guided.expect_step(1)
    await guided.tap(1, 1)
    await expect(guided.words).to_contain_text("Press and hold the marked cell")
    await expect(guided.words.get_by_role("button")).to_be_in_viewport(ratio=1)
    await expect(page.get_by_role("timer")).to_have_count(0)


async def test_the_guided_board_speaks_of_the_device_in_use_and_cannot_be_lost(page, site):
    await page.goto(f"{site.url}/first-board")
    guided = FirstBoard(page)
    await guided.cell(1, 1).dblclick()
    await expect(guided.words).to_contain_text("Right-click the marked cell")
    await guided.click(2, 3)
    await expect(guided.words).to_contain_text("Almost. Right-click")
    await walk(page, (2, 3), (1, 3))
    await expect(guided.words).to_contain_text("press F to flag it. It is at row 4, column 3.")
    await walk(page, (1, 3), (2, 3))
    await page.keyboard.press("f")
    await guided.expect_step(3)
    assert await axe_violations(page) == []

    await page.reload()
    await guided.expect_step(3)
    assert (await guided.rows())[3] == "01F..."
    await page.keyboard.press("ArrowDown")
    await expect(guided.grid.locator(":focus")).to_have_count(1)


async def test_a_real_board_with_a_fresh_clock_follows_the_guided_one(page, site):
    board = await BoardPage.open(page, site.url)
    waiting = await board.game_id()
    await page.get_by_role("link", name=OFFER).click()
    guided = FirstBoard(page)
    await guided.expect_step(1)
    await page.reload()
    await site.advance(5)
    await guided.play_through()
    await guided.play.click()
    await board.ready()
    assert await board.game_id() != waiting
    await expect(page.get_by_role("link", name=OFFER)).to_have_count(0)
