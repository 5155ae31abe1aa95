"""A win's luck, and a game's moments: beside the board, and on the replay's timeline."""

import asyncio

from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import BoardPage
from tests.browser.teaching import LEDGE, LEDGE_MINES, WALL, Teaching, opened_game


async def test_a_lucky_win_leads_to_its_guess_and_from_there_to_a_clean_one(page, site):
    board, teaching = await opened_game(page, site, WALL), Teaching(page)
    may_answer = asyncio.Event()

    async def hold_the_review(route):
        if "GameReview" in route.request.post_data:
            await may_answer.wait()
        await route.continue_()

    await page.route("**/graphql", hold_the_review)
    await board.click(1, 0)
    await board.win({(0, 0), (1, 1), (3, 1)})
    before = await board.button("Play again").bounding_box()
    may_answer.set()
    await expect(board.result).to_contain_text("A lucky win:")
    assert await board.button("Play again").bounding_box() == before

    await board.result.get_by_role("button", name="guess").press("Enter")
    await expect(teaching.dock).to_contain_text("The ticked cell at row 2")
    await expect(board.cell(1, 0)).to_have_accessible_name("hidden, a lucky guess, row 1, column 2")
    assert await axe_violations(page) == []
    await teaching.button("See the proof").click()
    await expect(teaching.dock.get_by_role("heading")).to_contain_text("is safe")
    await page.keyboard.press("Escape")
    await teaching.button("Play on from here").click()
    await board.expect_status("PLAYING")
    assert await board.rows() == [".....", ".....", "11211", "00000"]

    board = await opened_game(page, site, LEDGE)
    await board.win(LEDGE_MINES)
    await expect(board.result).to_contain_text("A clean win: no guesses")


async def test_the_timeline_marks_each_moment_and_keeps_the_place(phone, site):
    guest = await site.guest()
    game = await guest.deal_layout(*WALL.split())
    await guest.open(game, 4, 3)
    await guest.flag(game, 2, 1)
    await site.advance(12)
    await guest.open(game, 0, 1)
    await guest.open(game, 1, 1)
    await phone.goto(f"{site.url}/game/{game['id']}")
    teaching = Teaching(phone)
    titles = ["A wrong flag at 0:00", "A pause of 12 s from 0:00", "A known mine at 0:12"]
    await expect(teaching.review.get_by_role("listitem")).to_have_text(titles)
    markers = phone.get_by_role("group", name="Moments on the timeline").get_by_role("button")
    await expect(markers).to_have_count(3)
    assert await axe_violations(phone) == []

    await markers.first.press("Enter")
    await expect(teaching.dock).to_contain_text("the numbers already showed to be safe")
    await phone.keyboard.press("Escape")
    await expect(markers.first).to_be_focused()
    await markers.first.tap()
    await teaching.button("Next moment").tap()
    await phone.reload()
    await expect(teaching.dock).to_contain_text("was the easiest to prove safe")
    await expect(teaching.cell(2, 1)).to_have_attribute("data-cell", "F")

    await teaching.button("Play on from here").tap()
    board = BoardPage(phone)
    await board.expect_status("PLAYING")
    assert await board.rows() == [".....", "..F..", "11211", "00000"]
