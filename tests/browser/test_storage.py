"""The game does not depend on the browser's storage."""

import pytest
from playwright.async_api import expect

from tests.browser.board_page import BoardPage

BLOCKED = """
Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); },
});
"""
FULL = """
Storage.prototype.setItem = () => { throw new DOMException("Full.", "QuotaExceededError"); };
"""
DAMAGED = r"""
const junk = {
  "size": '"HUGE"', "mode": '"DAILY"', "long-press": "-1", "cell-size": "[]", "vibrate": "{",
  "last-game": '"no such game"', "best-times": '{"BEGINNER FREE": {"ms": "fast"}, "x": null}',
  "unsent-moves": '{"entries": 7}', "notes": '{"ticks": [null, {}], "pencil": 3}', "flag-mode": "1",
};
for (const key in junk) localStorage.setItem(`surefoot.${key}`, junk[key]);
"""


@pytest.mark.parametrize("storage", [BLOCKED, FULL, DAMAGED], ids=["blocked", "full", "damaged"])
async def test_a_game_is_dealt_won_and_celebrated(page, site, storage):
    await page.add_init_script(storage)
    board = await BoardPage.open(page, site.url)
    await expect(board.grid).to_have_accessible_name("Minefield: Beginner, Head start")

    await board.win(await site.mines(await board.game_id()))

    await expect(board.result).to_contain_text("Your new best!")
