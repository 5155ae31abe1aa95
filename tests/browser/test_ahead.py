"""Numbers that logic can reach show at the press, and never before it."""

from playwright.async_api import expect

from tests.browser.board_page import GARDEN, BoardPage, cells_showing
from tests.browser.members import join, open_daily
from tests.support.logic import safe_cells

HIDDEN_CELLS = """(cells) => cells.map((cell) =>
  cell.outerHTML.replace(/ (data-[xy]|tabindex)="[^"]*"|row \\d+, column \\d+/g, ""))"""


async def test_an_open_with_its_spread_and_a_chord_show_before_any_answer(page, relay):
    board = await BoardPage.open(page, relay.url, GARDEN)
    await board.click(2, 4)
    await board.settled()
    hidden = await board.grid.locator("[data-cell='.']").evaluate_all(HIDDEN_CELLS)
    assert len(set(hidden)) == 1
    relay.answers_flow.clear()

    await board.flag(0, 2)
    await board.click(1, 2)
    await board.click(5, 2)

    shown = await board.rows()
    assert shown[:3] == ["....1000", "22111000", "F1000000"]
    await expect(board.spoken.locator("p").last).to_contain_text("Opened")
    await expect(board.root).to_have_attribute("data-unanswered", "3")
    relay.answers_flow.set()
    await board.settled()
    assert await board.rows() == shown


async def test_the_servers_answer_wins_over_what_the_page_showed(page, site, relay):
    board = await BoardPage.open(page, relay.url)
    cell = min(safe_cells(await board.rows(), 10))
    relay.cut()
    await site.sockets_become(0)
    await board.click(*cell)
    assert cell not in cells_showing(await board.rows(), ".")

    await site.advance(90)
    relay.mend()

    await board.expect_status("ABSENT")
    assert cell in cells_showing(await board.rows(), ".")


async def test_a_daily_waits_for_each_number(page, site, relay):
    await join(page, site, "Ada")
    board = await open_daily(page, relay.url)
    cell = min(safe_cells(await board.rows(), 10))
    relay.answers_flow.clear()

    await board.click(*cell)

    await expect(board.cell(*cell)).to_have_attribute("data-pending", "")
