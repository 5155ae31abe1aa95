"""On coming to the play page, what is drawn before the server answers is what stays."""

import pytest
from playwright.async_api import expect

from tests.browser.board_page import GARDEN, BoardPage, mutate
from tests.browser.members import press, sign_in
from tests.browser.teaching import LEDGE, opened_game

GIVE_UP = "mutation ($game: ID!) { giveUp(game: $game) { refusal { message } } }"

NOTE_GAMES_DRAWN = """() => {
  window.gamesDrawn = new Set();
  new MutationObserver(() => gamesDrawn.add(document.querySelector(".play")?.dataset.game))
    .observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-game"] });
}"""


async def visit(page, name):
    await page.get_by_role("navigation", name="Main").get_by_role("link", name=name).click()


async def expect_only_a_live_game_was_drawn(board):
    await board.ready()
    assert await board.status() in ("READY", "PLAYING")
    drawn = await board.page.evaluate("[...gamesDrawn].filter(Boolean)")
    assert drawn == [await board.game_id()]


async def dropped_behind_the_help(board, site):
    await board.click(1, 0)
    await board.settled()
    await board.root.get_by_role("link", name="Help").click()
    await site.linger(15 * 60)
    await expect(board.notices).to_contain_text("too long went by without a move")


@pytest.mark.lingers
async def test_a_game_that_runs_out_behind_the_help_says_why_and_can_be_finished(page, site, relay):
    board = await BoardPage.open(page, relay.url, GARDEN)
    await dropped_behind_the_help(board, site)

    relay.answers_flow.clear()
    await board.notices.get_by_role("link", name="Back to your game").click()
    await board.button("Finish it as practice").click()
    relay.answers_flow.set()

    await board.settled()
    assert await board.status() == "PLAYING"
    assert (await board.rows())[0] == ".1......"


@pytest.mark.lingers
async def test_a_dropped_game_waits_until_its_player_has_chosen(page, site):
    board = await BoardPage.open(page, site.url, GARDEN)
    dropped = await board.game_id()
    await dropped_behind_the_help(board, site)
    await site.advance(31 * 60)

    for _ in range(2):
        await visit(page, "Play")
        await board.ready()
        await board.reload()
        await expect(board.button("Finish it as practice")).to_be_visible()
        await visit(page, "Guide")

    await visit(page, "Play")
    await board.button("Show the mines").click()
    await visit(page, "Guide")
    await visit(page, "Play")
    await expect(page.get_by_role("link", name="Last result")).to_have_attribute(
        "href", f"/game/{dropped}"
    )


@pytest.mark.lingers
async def test_an_untouched_board_runs_out_behind_the_help_without_a_word(page, site):
    board = await BoardPage.open(page, site.url)
    await board.root.get_by_role("link", name="Help").click()
    await site.linger(14 * 60)
    await expect(board.notices).to_contain_text("Still there?")

    await site.advance(60)

    await expect(board.notices).to_be_empty()
    await page.evaluate(NOTE_GAMES_DRAWN)
    await visit(page, "Play")
    await expect_only_a_live_game_was_drawn(board)


async def test_a_result_that_is_about_to_be_replaced_is_not_drawn(page, site):
    board = await opened_game(page, site, LEDGE)
    await board.lose({(0, 0)})
    await visit(page, "Guide")
    await page.evaluate(NOTE_GAMES_DRAWN)

    await visit(page, "Play")

    await expect_only_a_live_game_was_drawn(board)


async def test_a_game_that_ends_while_the_page_asks_for_it_shows_its_result(page, site, relay):
    board = await BoardPage.open(page, relay.url, GARDEN)
    game = await board.game_id()
    relay.cut()
    await board.root.get_by_role("link", name="Help").click()
    await visit(page, "Play")
    await board.grid.wait_for()
    await mutate(page, site.url, GIVE_UP, game=game)

    relay.mend()

    await board.settled()
    assert (await board.game_id(), await board.status()) == (game, "GAVE_UP")


@pytest.mark.parametrize(
    ("name", "buttons"),
    [
        ("Today", ["Deal Expert", "Deal"]),
        ("Today", ["Finish it as practice"]),
        ("Practice", ["Deal this board"]),
    ],
    ids=["daily", "finish", "custom"],
)
async def test_a_game_dealt_on_another_page_is_the_first_that_is_drawn(
    page, site, relay, name, buttons
):
    ada = await site.member("Ada")
    await ada.deal("BEGINNER", "DAILY")
    await site.advance(90)
    await sign_in(page, site, ada)
    board = await BoardPage.open(page, relay.url)
    await visit(page, name)
    await page.evaluate(NOTE_GAMES_DRAWN)

    relay.delay = 0.05
    for button in buttons:
        await press(page, button)

    await expect_only_a_live_game_was_drawn(board)
