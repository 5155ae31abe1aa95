"""The clock on the page, and games that run out."""

import re
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from tests.browser.board_page import GARDEN, BoardPage
from tests.browser.relay import Relay


async def test_the_idle_warning_counts_down_lifts_and_then_ends_the_game(page, site):
    board = await BoardPage.open(page, site.url, GARDEN)
    await board.click(1, 0)
    await board.settled()

    await site.linger(14 * 60)
    await expect(board.notices).to_contain_text(re.compile(r"Make a move within 0:5\d"))
    await expect(board.spoken).to_contain_text("Make a move within 60 seconds")
    await board.flag(0, 0)
    await expect(board.notices).to_be_empty()

    await site.linger(15 * 60)
    await expect(board.result).to_contain_text("too long went by without a move")
    await expect(board.notices).to_be_empty()
    await expect(board.clock).to_have_text("29:00")

    await board.reload()
    await expect(board.result).to_contain_text("too long went by without a move")
    await board.button("New game").click()
    await board.expect_status("READY")


async def test_a_player_who_was_offline_too_long_is_told_so(page, site):
    async with Relay(site.url) as relay:
        board = await BoardPage.open(page, relay.url, GARDEN)
        await board.click(1, 0)
        await board.settled()
        relay.cut()
        await expect(board.notices).to_contain_text("Connection lost")
        await board.flag(2, 0)

        await site.advance(90)
        relay.mend()

        await expect(board.result).to_contain_text("closed or offline for too long")
        assert (await board.rows())[0] == ".1......"
        await board.button("Show the mines").click()
        await board.reload()
        assert (await board.rows())[0] == "*1.*...."


@pytest.mark.lingers
async def test_the_clock_counts_past_999_seconds_and_fits_a_phone(phone, site):
    board = await BoardPage.open(phone, site.url, GARDEN)
    await board.click(1, 0)
    for _ in range(5):
        await board.settled()
        await site.linger(800)
        await board.flag(0, 0)

    await expect(board.clock).to_have_text(re.compile(r"1:06:4\d"))
    await expect(board.clock).not_to_have_text(await board.clock.inner_text())
    await expect(board.clock.locator("b")).to_be_in_viewport(ratio=1)
    flag, clock = await board.button("Flag").bounding_box(), await board.clock.bounding_box()
    assert flag["x"] + flag["width"] <= clock["x"]


async def test_the_devices_clock_changes_neither_the_board_nor_the_time(new_page, site):
    page = await new_page(timezone_id="Pacific/Kiritimati")
    await page.clock.set_system_time(datetime(2001, 1, 1, tzinfo=UTC))
    board = await BoardPage.open(page, site.url)
    rows = await board.rows()

    for year in (2040, 1999):
        await page.clock.set_system_time(datetime(year, 1, 1, tzinfo=UTC))
        await expect(board.clock).not_to_have_text(await board.clock.inner_text())
        await expect(board.clock).to_have_text(re.compile(r"^0:\d\d$"))
    assert await board.rows() == rows


@pytest.mark.lingers
async def test_the_idle_warning_follows_the_player_to_other_pages(page, site):
    board = await BoardPage.open(page, site.url, GARDEN)
    await board.root.get_by_role("link", name="Help").click()

    await site.linger(14 * 60)

    await expect(board.notices).to_contain_text("Still there?")
    await board.notices.get_by_role("link", name="Back to your game").click()
    await board.expect_status("READY")
