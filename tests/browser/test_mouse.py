"""The mouse on the play page. `widget/` has the gestures themselves."""

import pytest

from tests.browser.board_page import GARDEN, BoardPage

WATCH_REDRAWS = """(grid) => {
  window.redrawn = new Set();
  new MutationObserver((changes) => {
    for (const { target, attributeName } of changes)
      if (attributeName !== "tabindex") redrawn.add(`${target.dataset.x},${target.dataset.y}`);
  }).observe(grid, { subtree: true, attributes: true, childList: true });
}"""


@pytest.fixture
async def board(page, site):
    """The garden, with the 1 at (1, 0) open."""
    board = await BoardPage.open(page, site.url, GARDEN)
    await board.click(1, 0)
    await board.settled()
    board.sent.clear()
    return board


async def test_each_button_reaches_the_server(board, site):
    await board.flag(0, 0)
    await board.click(1, 0, "middle")

    assert await board.stored_clicks(site) == [("open", 1, 0), ("flag", 0, 0), ("chord", 1, 0)]
    assert board.sent == [("flag", 0, 0), ("chord", 1, 0)]
    assert (await board.rows())[:2] == ["F11.....", "221....."]


async def test_the_flag_button_makes_clicks_flag_while_numbers_still_chord(board):
    await board.button("Flag").click()
    for cell in [(0, 0), (3, 0), (3, 0), (1, 0)]:
        await board.click(*cell)
    await board.button("Flag").click()
    await board.click(4, 0)

    await board.settled()
    assert (await board.rows())[:2] == ["F11.1...", "221....."]


async def test_a_plain_click_can_be_set_not_to_chord(board, page, site):
    await page.goto(f"{site.url}/settings")
    await page.get_by_label("A plain click on a number chords").uncheck()
    await page.goto(site.url)
    await board.ready()

    await board.flag(0, 0)
    await board.click(1, 0)
    await board.click(1, 0, "middle")

    await board.settled()
    assert board.sent == [("flag", 0, 0), ("chord", 1, 0)]


async def test_a_move_redraws_only_the_cells_that_changed(board, page):
    await board.grid.evaluate(WATCH_REDRAWS)

    await board.flag(0, 0)
    await board.click(1, 0)

    await board.settled()
    assert await page.evaluate("[...redrawn].sort()") == ["0,0", "0,1", "1,1", "2,0", "2,1"]
