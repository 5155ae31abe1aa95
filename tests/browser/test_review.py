"""What the page says about an ended game, and its proof on the board."""

import pytest
from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import BoardPage
from tests.browser.teaching import LEDGE, LEDGE_MINES, WALL, Teaching, opened_game


async def test_lose_follow_the_proof_watch_the_replay_retry_and_win(page, site):
    board, teaching = await opened_game(page, site, LEDGE), Teaching(page)
    await site.advance(1)
    await board.click(0, 0)
    await expect(teaching.verdict).to_have_text("That mine could be known")

    await teaching.button("Show me how").click()
    await expect(teaching.dock).to_contain_text("Step 1 of 3")
    await expect(board.cell(0, 0)).to_have_attribute("data-cell", ".")
    await teaching.expect_lit({(0, 2): "mine", (0, 0): "focus"})
    await teaching.button("Next").click()
    await teaching.expect_lit({(0, 2): "mine", (0, 1): "safe", (0, 0): "focus"})
    await expect(teaching.dock.get_by_role("link")).to_have_attribute("href", "/guide#first-steps")
    assert await axe_violations(page) == []
    await teaching.button("Next").click()
    await teaching.expect_lit({(0, 2): "mine", (0, 1): "safe", (0, 0): "mine"})
    await teaching.button("Done").click()
    await expect(board.cell(0, 0)).to_have_attribute("data-cell", "X")

    await page.get_by_role("link", name="Watch the replay").click()
    await expect(page.get_by_text("As dealt, with 2 clicks to come")).to_be_visible()
    await expect(teaching.cell(0, 0)).to_have_attribute("data-cell", ".")
    await teaching.button("Play").click()
    await expect(teaching.cell(0, 0)).to_have_attribute("data-cell", "X")

    await teaching.button("Retry from the start").click()
    await board.expect_status("READY")
    await board.win(LEDGE_MINES)
    await expect(teaching.figure("3BV solved")).to_have_text("2 of 2")
    await expect(teaching.button("Show me how")).to_have_count(0)


async def test_a_proof_can_be_followed_by_keyboard_and_ear(page, site):
    board, teaching = await opened_game(page, site, LEDGE), Teaching(page)
    await board.click(0, 0)
    await teaching.button("Show me how").press("Enter")
    spoken = teaching.dock.locator("[aria-live=polite]")
    await expect(spoken).to_be_focused()
    await expect(spoken).to_contain_text("is a mine (row 3, column 1).")

    await page.keyboard.press("ArrowRight")
    await expect(spoken).to_contain_text("is safe (row 2, column 1).")
    await expect(board.cell(0, 2)).to_have_accessible_name("hidden, a mine, row 3, column 1")
    await page.keyboard.press("ArrowLeft")
    await expect(spoken).to_contain_text("Step 1 of 3")
    await page.keyboard.press("Escape")
    await expect(teaching.button("Show me how")).to_be_focused()


@pytest.mark.parametrize("mirrored", [False, True], ids=["at the top", "at the bottom"])
async def test_on_a_phone_the_step_and_its_cells_are_in_view_together(phone, site, mirrored):
    rows = [row.ljust(30, ".") for row in LEDGE.split() + [""] * 11]
    layout = "\n".join(row[::-1] if mirrored else row for row in rows)
    board, teaching = await BoardPage.open(phone, site.url, layout), Teaching(phone)
    await board.tap(15, 8)
    await board.settled()
    edge = 29 if mirrored else 0
    await board.tap(edge, 0)

    await teaching.button("Show me how").tap()
    await expect(teaching.dock).to_contain_text(f"is a mine: row {edge + 1}, column 1")
    for button in ("Next", "Next", "Done"):
        await expect(teaching.button(button)).to_be_in_viewport(ratio=1)
        await teaching.expect_lit_cells_uncovered()
        await teaching.button(button).tap()
    await expect(teaching.dock).to_be_hidden()


async def test_a_wrong_flag_is_named_and_the_fatal_move_can_be_retried(page, site):
    board, teaching = await opened_game(page, site, LEDGE), Teaching(page)
    await board.flag(0, 1)
    await board.click(1, 0)
    await expect(teaching.verdict).to_have_text("A wrong flag set off the chord")
    await expect(teaching.review).to_contain_text(
        "The flag at row 2, column 1 was on a safe cell."
        " The chord opened a mine that could be known, at row 1, column 1."
    )
    await teaching.button("Show me how").click()
    await expect(board.cell(0, 0)).to_have_attribute("data-cell", ".")
    for button in ("Next", "Next", "Done"):
        await expect(board.cell(0, 1)).to_have_attribute("data-cell", "W")
        await teaching.button(button).click()
    await expect(teaching.review).to_contain_text("1 open, 1 flag click and 1 chord.")

    await teaching.button("Retry the last move").click()
    await board.expect_status("PLAYING")
    assert await board.rows() == [".100", "F200", ".100", "1100", "0000"]


async def test_a_guess_is_needless_while_some_cell_is_safe(page, site):
    board, teaching = await opened_game(page, site, WALL), Teaching(page)
    await board.click(0, 0)
    await expect(teaching.verdict).to_have_text("A needless guess")
    await expect(board.grid.locator("[data-tone=safe]")).to_have_count(1)
    await expect(teaching.review).to_contain_text("but the outlined cell at row 2")
    await expect(teaching.review.locator(".visually-hidden")).to_contain_text("at row 2, column")
    await teaching.button("Show me how").click()
    await expect(teaching.dock.get_by_role("heading")).to_contain_text("is safe")


async def test_a_forced_guess_has_no_proof_and_its_layout_can_be_copied(new_page, site):
    page = await new_page(permissions=["clipboard-read", "clipboard-write"])
    board, teaching = await opened_game(page, site, "*.\n..\n.."), Teaching(page)
    await board.click(0, 0)
    await expect(teaching.verdict).to_have_text("A forced guess")
    await expect(teaching.review).to_contain_text("was 50%, and no cell was safer.")
    await expect(teaching.button("Show me how")).to_have_count(0)

    await teaching.button("Copy the layout").click()
    await expect(teaching.button("Copied")).to_be_visible()
    copied = await page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines() == ["2x3x1", "Start at row 3, column 1", "*.", "..", ".."]


async def test_a_game_given_up_shows_where_to_go_on(page, site):
    board, teaching = await opened_game(page, site, LEDGE), Teaching(page)
    await board.button("Give up").click()
    await expect(teaching.verdict).to_have_text("There was a way on")
    await expect(teaching.review).to_contain_text("row 2, column 1 was certainly safe")


@pytest.mark.lingers
async def test_a_game_that_timed_out_shows_where_to_go_on(page, site):
    _, teaching = await opened_game(page, site, LEDGE), Teaching(page)
    await site.linger(15 * 60)
    await teaching.button("Show the mines").click()
    await expect(teaching.verdict).to_have_text("There was a way on")
    await teaching.button("Show me how").click()
    await expect(teaching.dock).to_contain_text("is safe: row 2, column 1")
