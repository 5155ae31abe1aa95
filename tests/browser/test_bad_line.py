"""No game is lost to the line, or to a sleeping phone, that the page could have saved."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.board_page import GARDEN, BoardPage
from tests.browser.hands import stop_time
from tests.support.process import eventually

MINES = [(0, 0), (3, 0), (0, 2), (5, 4), (6, 4)]

COUNT_WAKE_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: async () => { locks--; } });
"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


async def seconds_left(board) -> int:
    return int(re.search(r"0:(\d\d) left", await board.notices.inner_text())[1])


async def test_moves_made_on_a_cut_line_are_sent_by_the_next_page(page, site, relay):
    board = await BoardPage.open(page, relay.url, GARDEN)
    relay.cut()
    for cell in MINES:
        await board.flag(*cell)
    reopened = await page.context.new_page()
    await page.close()

    relay.mend()

    board = await BoardPage.open(reopened, relay.url)
    assert await board.stored_clicks(site) == [("flag", *cell) for cell in MINES]


async def test_a_tab_that_stays_open_sends_the_moves_of_one_that_was_closed(page, site, relay):
    staying = await BoardPage.open(page, relay.url, GARDEN)
    closing = await BoardPage.open(await page.context.new_page(), relay.url)
    relay.cut()
    await closing.flag(0, 0)
    await closing.page.close()

    relay.mend()

    await expect(staying.moves).to_have_text("1 move")


async def test_no_socket_is_tried_until_the_server_answers_over_http(page, relay):
    await page.clock.install()
    board = await BoardPage.open(page, relay.url, GARDEN)
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    relay.cut()
    await expect(board.notices).to_contain_text("Connection lost")

    await page.clock.run_for(10_000)
    assert sockets == []

    relay.mend()
    await expect(board.notices).to_be_empty()
    assert len(sockets) == 1


async def test_a_silent_drop_is_told_of_within_three_seconds_of_a_move(page, relay):
    await page.clock.install()
    board = await BoardPage.open(page, relay.url, GARDEN)
    await stop_time(page)
    relay.answers_flow.clear()

    await board.flag(0, 0)
    await page.clock.run_for(3000)

    await expect(board.notices).to_contain_text("Connection lost")
    relay.answers_flow.set()
    await expect(board.notices).to_be_empty()


async def test_a_flag_that_is_sent_again_is_announced_as_a_flag(page, site, relay):
    board = await BoardPage.open(page, relay.url, GARDEN)
    game = await board.game_id()
    relay.answers_flow.clear()
    await board.flag(0, 0)

    async def is_stored():
        return (await site.stored(game)).clicks == 1

    await eventually(is_stored)
    relay.cut()
    relay.mend()

    await board.settled()
    await expect(board.spoken).to_contain_text("Flagged. 6 mines left.")
    await expect(board.spoken).not_to_contain_text("Nothing changed")


async def test_the_screen_is_kept_awake_while_a_game_is_live(page, site):
    await page.add_init_script(COUNT_WAKE_LOCKS)
    board = await BoardPage.open(page, site.url, GARDEN)
    assert await page.evaluate("locks") == 1
    await board.lose(MINES)
    await page.wait_for_function("locks === 0")


async def test_the_countdown_is_true_after_a_sleep_that_stopped_the_pages_timer(page, relay):
    await page.clock.install()
    board = await BoardPage.open(page, relay.url, GARDEN)
    relay.cut()
    await expect(board.notices).to_contain_text("left to get back")

    await page.evaluate(SET_HIDDEN, True)
    await page.clock.set_system_time(await page.evaluate("Date.now() / 1000 + 30"))
    await page.evaluate(SET_HIDDEN, False)
    await page.clock.run_for(1000)

    assert await seconds_left(board) <= 29


async def test_a_page_that_was_opened_offline_deals_when_the_line_returns(page, site):
    await page.route("**/graphql*", lambda route: route.abort())
    async with page.expect_event("requestfailed"):
        await page.goto(site.url)
    await expect(page.get_by_role("main")).to_contain_text("reach")

    await page.unroute_all()

    await BoardPage(page).expect_status("PLAYING")


@pytest.mark.lingers
async def test_the_idle_warning_is_spoken_from_inside_an_open_dialog(page, site):
    board = await BoardPage.open(page, site.url, GARDEN)
    await board.button("Keys").click()

    await site.linger(14 * 60)

    await expect(page.get_by_role("dialog").get_by_role("log")).to_contain_text("Still there?")
    await page.keyboard.press("Escape")
    await board.flag(0, 0)
    await expect(board.spoken).to_contain_text("Flagged")
