"""The main journeys, from the first page to the last."""

import re

from tests.browser.teaching import LEDGE, LEDGE_MINES
from tests.support.client import PASSWORD

from .player import RESULT, REVIEW
from .screen import click, move
from .window import until

READ_CURSOR = """() => {
  const { x, y } = document.activeElement.dataset;
  return x && [Number(x), Number(y)];
}"""

# Every frame is measured, so a board that jumps and comes back is caught too.
WATCH_BOARD = """() => {
  window.boxes = new Set();
  const measure = () => {
    const grid = document.querySelector(".play-table [role=grid]");
    const { x, y, width, height } = grid.getBoundingClientRect();
    boxes.add([x, y, width, height].join(" "));
    requestAnimationFrame(measure);
  };
  measure();
}"""


async def follow_the_proof(player) -> int:
    """Steps to its end, closes it, and says how many steps it had."""
    steps = int(re.search(r"Step 1 of (\d+)", await player.expect_text(".dock", "Step 1 of"))[1])
    for step in range(2, steps + 1):
        await player.press("Next")
        await player.expect_text(".dock", f"Step {step} of {steps}")
    await player.press("Done")
    await player.expect_count(".dock", 0)
    return steps


async def test_a_newcomer_wins_by_logic_and_plays_again(player, site):
    await player.arrive()
    game = await player.hook("game")

    await player.win_by_logic()

    await player.expect_text(RESULT, "Solved")
    assert (await site.stored(game)).game.status == "WON"
    await player.press("Play again")
    await player.expect_game_after(game)
    await player.expect_status("PLAYING")


async def test_a_loss_is_proved_needless_and_won_on_a_retry(player):
    await player.arrive(LEDGE)
    await player.click(3, 4)
    await player.settled()
    await player.click(0, 0)
    await player.expect_text(REVIEW, "That mine could be known")

    await player.press("See why")
    assert await follow_the_proof(player) == 3

    await player.press("Retry from the start")
    await player.expect_status("READY")
    await player.click(3, 4)
    await player.settled()
    await player.win_by_logic(mines=len(LEDGE_MINES))


async def test_a_game_is_won_by_keyboard(player, window):
    async def tab():
        await player.keys("Tab")
        return await window.run(READ_CURSOR)

    async def press_at(x, y, name="Return"):
        left, top = await window.run(READ_CURSOR)
        across = ["Right"] * (x - left) + ["Left"] * (left - x)
        await player.keys(*across, *["Down"] * (y - top), *["Up"] * (top - y), name)

    await player.arrive()
    await until(tab)
    mine = min(await player.mines())
    await press_at(*mine, "f")
    assert (await player.stored_clicks())[-1] == ("flag", *mine)

    await player.win_by_logic(press_at)

    await player.expect_text(RESULT, "Solved")


async def test_a_new_member_plays_the_daily_and_is_ranked(player, site):
    await player.arrive()
    await player.press("Today")
    await player.fill("Name", "Ada")
    await player.fill("Password", PASSWORD)
    await player.press("Sign up")
    await player.press("I have saved it")

    await player.press("Deal Beginner")
    await player.press("Deal")
    await player.settled()
    await site.advance(12)
    await player.win_by_logic()

    await player.press("Best times")
    ranking = await player.expect_text("main table", "Ada")
    assert "12.000" in ranking


async def test_the_menu_leads_to_another_page_and_a_press_outside_only_closes_it(player, window):
    menu = "nav[aria-label=More]"
    await player.arrive(LEDGE)
    mine = await player.cell(0, 0)
    await player.press("Menu")
    await player.expect_text(menu, "Settings")

    await window.perform(move(*mine), *click())
    await until(lambda: player.text(menu), lambda text: not text)
    assert await player.stored_clicks() == []

    await player.press("Menu")
    await player.press("Settings")
    await player.expect_text("h1", "Settings")
    assert not await player.text(menu)


async def test_the_board_is_still_through_a_hint_an_ending_and_its_proof(player, window):
    await player.arrive()
    await window.run(WATCH_BOARD)

    for button in ("Hint", "Take the hint", "Explain it"):
        await player.press(button)
    await follow_the_proof(player)
    await player.click(*min(await player.mines()))
    await player.expect_status("LOST")
    await player.press("See why")
    await follow_the_proof(player)

    boxes = await window.run("() => [...boxes]")
    assert len(boxes) == 1, boxes
