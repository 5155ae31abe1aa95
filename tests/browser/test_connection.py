"""Slow and broken networks, and a second tab."""

import re

from playwright.async_api import expect

from tests.browser.board_page import GARDEN, BoardPage

# The chords rest on cells and flags that a slow network has not confirmed yet.
FAST_RUN = [
    (1, 0, "left"),
    (0, 0, "right"),
    (1, 0, "left"),
    (4, 4, "right"),
    (4, 4, "right"),
    (0, 2, "right"),
    (1, 1, "middle"),
    (3, 0, "right"),
    (5, 4, "right"),
    (3, 3, "right"),
    (4, 3, "left"),
    (7, 5, "left"),
]


async def test_a_fast_run_gives_the_same_game_with_delay_as_with_none(new_page, site, relay):
    near = await BoardPage.open(await new_page(), site.url, GARDEN)
    far = await BoardPage.open(await new_page(), relay.url, GARDEN)
    for click in FAST_RUN:
        await near.click(*click)
        await near.settled()

    relay.delay = 0.1
    for click in FAST_RUN:
        await far.click(*click)
    await far.settled()

    assert await far.rows() == await near.rows()
    assert (await far.rows())[:2] == ["F11F1000", "22111000"]
    await expect(far.moves).to_have_text(await near.moves.inner_text())


async def test_moves_show_and_are_sent_before_any_is_answered(page, relay):
    board = await BoardPage.open(page, relay.url, GARDEN)
    relay.answers_flow.clear()

    await board.click(1, 0)
    await board.flag(0, 0)
    await board.button("Flag").click()
    await board.click(1, 0)

    await expect(board.cell(1, 0)).to_have_attribute("data-pending", "")
    await expect(board.counter).to_have_text("6")
    assert (await board.rows())[0] == "F......."
    assert board.sent == [("open", 1, 0), ("flag", 0, 0), ("chord", 1, 0)]

    relay.answers_flow.set()
    await board.settled()
    assert (await board.rows())[0] == "F11....."
    await expect(board.grid.locator("[data-pending]")).to_have_count(0)


async def test_after_a_drop_the_page_counts_down_reconnects_and_resends(page, relay):
    board = await BoardPage.open(page, relay.url, GARDEN)
    relay.answers_flow.clear()
    await board.click(1, 0)
    for cell in [(2, 0), (2, 0), (0, 0)]:
        await board.flag(*cell)

    relay.cut()
    await expect(board.notices).to_contain_text(re.compile(r"Connection lost.*0:[45]\d left"))
    await expect(board.spoken).to_contain_text(re.compile(r"The game waits \d\d seconds for you"))
    await board.click(1, 0)
    relay.mend()

    await board.settled()
    assert (await board.rows())[:2] == ["F11.....", "221....."]
    await expect(board.moves).to_have_text("5 moves")
    await expect(board.notices).to_be_empty()


async def test_two_tabs_stay_in_step_through_moves_deals_and_endings(page, site):
    first = await BoardPage.open(page, site.url, GARDEN)
    second = await BoardPage.open(await page.context.new_page(), site.url)

    await first.flag(0, 0)
    await expect(second.counter).to_have_text("6")
    await second.click(1, 0)
    await expect(first.cell(1, 0)).to_have_text("1")

    await second.choose_size("Intermediate")
    await expect(first.root).to_have_attribute("data-game", await second.game_id())

    await first.button("Give up").click()
    await second.expect_status("GAVE_UP")
    await first.button("Play again").click()
    await second.expect_status("PLAYING")
    assert await second.rows() == await first.rows()


async def test_the_page_follows_a_deal_made_on_another_device(page, new_page, site):
    here = await BoardPage.open(page, site.url)
    device = await new_page(storage_state=await page.context.storage_state())
    there = await BoardPage.open(device, site.url)

    await there.choose_size("Expert")

    await expect(here.root).to_have_attribute("data-game", await there.game_id())


async def test_a_guest_whose_cookie_is_gone_is_dealt_a_game_as_a_new_guest(page, relay):
    board = await BoardPage.open(page, relay.url, GARDEN)
    relay.cut()
    await board.button("New game").click()
    # After the cut, since an answer on its way would set the cookie again.
    await page.context.clear_cookies()

    relay.mend()

    await expect(board.grid).to_have_accessible_name("Minefield: Beginner, Head start")
    await board.settled()
    await expect(board.notices).to_be_empty()


async def test_of_quick_choices_on_a_slow_network_the_last_stands(page, relay):
    board = await BoardPage.open(page, relay.url)
    relay.answers_flow.clear()
    for choice in ("Intermediate", "Classic", "Expert"):
        await page.get_by_role("radio", name=choice).check()

    relay.answers_flow.set()

    await board.settled()
    await expect(board.grid).to_have_accessible_name("Minefield: Expert, Classic")


async def test_the_time_left_counts_from_the_last_answer_and_not_from_the_notice(page, relay):
    await page.clock.install()
    board = await BoardPage.open(page, relay.url, GARDEN)
    relay.answers_flow.clear()

    await page.clock.run_for(17_000)

    await expect(board.notices).to_contain_text("Connection lost")
    assert int(re.search(r"0:(\d\d) left", await board.notices.inner_text())[1]) <= 44


async def test_a_dig_made_before_the_new_board_has_come_is_made_on_it(page, relay):
    board = await BoardPage.open(page, relay.url)
    await board.choose_mode("Classic")
    old_game = await board.game_id()
    relay.answers_flow.clear()

    await page.keyboard.press("F2")
    await board.click(4, 4)
    relay.answers_flow.set()

    await board.expect_status("PLAYING")
    assert await board.game_id() != old_game
    await expect(board.cell(4, 4)).to_have_attribute("data-cell", "0")
