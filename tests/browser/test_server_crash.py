"""A member's one attempt outlives `kill -9` of a real server process."""

import asyncio
import re
from signal import SIGKILL

from playwright.async_api import Page, expect

from tests.browser.board_page import BoardPage, cells_showing
from tests.browser.members import join, open_daily, press
from tests.support.process import Server, serving

BEGINNER_MINES = 10
SHORT_ABSENCE_SECONDS = 3


async def start_daily(page: Page, server: Server) -> BoardPage:
    await join(page, server, "Ada")
    return await open_daily(page, server.url)


async def test_a_player_finishes_across_a_crash_and_restart(page, database_url):
    async with serving(database_url=database_url) as first:
        board = await start_daily(page, first)
        game = await board.game_id()
        await first.stop(SIGKILL)

    async with serving(database_url=database_url, port=first.port):
        await board.win_by_logic(BEGINNER_MINES, board.click)
        assert await board.game_id() == game
        await page.get_by_role("link", name="See the ranking").click()
        # The clock is real here, so a quick machine can earn the mark.
        her_row = re.compile(r"^Ada You\s*(Very fast)?$")
        await expect(page.get_by_role("rowheader")).to_have_text(her_row)


async def test_after_too_long_an_outage_the_daily_is_offered_again(page, database_url):
    settings = {"database_url": database_url, "absence_seconds": SHORT_ABSENCE_SECONDS}
    async with serving(**settings) as first:
        board = await start_daily(page, first)
        dealt = await board.rows()
        await board.flag(*cells_showing(dealt, ".")[0])
        await board.settled()
        await first.stop(SIGKILL)
    await asyncio.sleep(SHORT_ABSENCE_SECONDS + 1)

    async with serving(**settings, port=first.port):
        await board.expect_status("CUT_SHORT")
        assert not cells_showing(await board.rows(), "*XW")
        await press(page, "Deal again")
        await press(page, "Deal")
        await board.expect_status("PLAYING")
        assert await board.rows() == dealt

        await board.win_by_logic(BEGINNER_MINES, board.click)
        await expect(page.get_by_role("region", name="Daily result")).to_contain_text("Second deal")
