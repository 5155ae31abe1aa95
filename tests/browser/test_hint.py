"""A hint warns, then points, then explains."""

from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import BoardPage
from tests.browser.teaching import LEDGE, Teaching, opened_game


async def mode_of(board: BoardPage, site) -> str:
    return (await site.stored(await board.game_id())).game.mode


async def test_a_game_becomes_practice_only_after_the_warning(page, site):
    board, teaching = await BoardPage.open(page, site.url), Teaching(page)
    await board.button("Hint").click()
    await expect(teaching.dock).to_contain_text("turns this game into practice")
    assert await axe_violations(page) == []
    await teaching.button("Keep trying").click()
    assert await mode_of(board, site) == "FREE"

    await board.button("Hint").click()
    await teaching.button("Take the hint").click()
    await expect(teaching.dock).to_contain_text("Where to look")
    assert await mode_of(board, site) == "PRACTICE"


async def test_a_hint_points_then_explains_and_lasts_until_a_cell_opens(page, site):
    board, teaching = (
        await opened_game(page, site, LEDGE + "\n....\n**..\n.*..\n...."),
        Teaching(page),
    )
    await board.click(3, 0)
    await board.settled()
    await board.button("Hint").click()
    await expect(teaching.dock).to_contain_text("Where to look")
    await teaching.expect_lit_cells_uncovered()
    await teaching.expect_lit({})

    await teaching.button("Explain it").click()
    await expect(teaching.dock).to_contain_text("Step 1 of")
    await board.flag(0, 2)
    await board.settled()
    await expect(teaching.dock).to_be_visible()

    await board.click(0, 1)
    await expect(teaching.dock).to_be_hidden()
    await expect(page.locator("[data-tone]:not([data-tone=safe])")).to_have_count(0)
    assert await board.status() == "PLAYING"


async def test_a_hint_is_refused_when_no_cell_is_safe(page, site):
    board, teaching = await opened_game(page, site, "*.\n..\n.."), Teaching(page)
    await board.button("Hint").click()
    await expect(teaching.dock).to_contain_text("safe")
    await expect(teaching.button("Explain it")).to_have_count(0)


async def test_a_hint_starts_at_its_first_step_and_says_when_a_flag_is_wrong(page, site):
    board, teaching = await opened_game(page, site, LEDGE), Teaching(page)
    await board.flag(0, 1)
    await board.settled()
    await board.button("Hint").click()
    await expect(teaching.dock).to_contain_text("Start with the 1")
    start = await page.locator("[data-tone=clue]").get_attribute("aria-label")

    await teaching.button("Explain it").click()
    await teaching.expect_lit({(0, 2): "mine"})
    await expect(page.locator("[data-tone=clue]")).to_have_accessible_name(start)
    await teaching.button("Next").click()
    await expect(teaching.dock).to_contain_text("Your flag there is wrong: take it off.")
    await board.flag(0, 1)
    await expect(teaching.dock).not_to_contain_text("Your flag")
