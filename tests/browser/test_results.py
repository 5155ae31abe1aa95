"""A result says what is so, stays when the page is reloaded, and leads to the right next game."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import ENTER, GARDEN, BoardPage, cells_showing, mutate
from tests.browser.hands import LAPTOP
from tests.browser.members import join, open_daily, press, sign_in, win_daily, win_in
from tests.browser.teaching import LEDGE, Teaching, opened_game

DEAL_CUSTOM = "mutation { dealCustom(width: 12, height: 7, mines: 11) { refusal { message } } }"


async def win(board, site, seconds):
    await site.advance(seconds)
    await board.win(await site.mines(await board.game_id()))


async def daily(page, site):
    await join(page, site, "Ada")
    return await open_daily(page, site.url)


async def test_boards_that_were_never_touched_are_not_counted_as_played(page, site):
    board = await BoardPage.open(page, site.url)
    for size in ("Expert", "Intermediate", "Beginner"):
        await board.choose_size(size)
    await win(board, site, 5)

    await page.get_by_role("link", name="Records").click()

    await expect(page.locator(".stats").first).to_have_text("Played1Solved1")


async def test_a_win_says_whose_best_it_beat(page, site):
    ada = await site.member("Ada")
    await win_in(site, ada, await ada.deal("BEGINNER"), seconds=20)
    await sign_in(page, site, ada)
    board = await BoardPage.open(page, site.url)

    await win(board, site, 30)
    await expect(board.result).to_contain_text("New best on this deviceYour best is 20.000 s.")
    assert await axe_violations(page) == []

    await board.button("Play again").click()
    await board.expect_status("PLAYING")
    await win(board, site, 10)
    await expect(board.result).to_contain_text("Your new best!")
    await board.button("My bests").click()
    await expect(page.get_by_role("row", name="Head start")).to_contain_text("10.000 s")


async def test_a_daily_win_follows_its_rank_and_leads_to_the_next_size(new_page, site):
    page = await new_page(permissions=["clipboard-read", "clipboard-write"], **LAPTOP)
    board = await daily(page, site)
    await win(board, site, 30)
    await expect(board.result).to_contain_text(re.compile(r"Rank1 of 1Your run1 day"))

    await win_daily(site, "Bo", seconds=10)

    await expect(board.result).to_contain_text("Rank2 of 2")
    await expect(board.result).to_be_in_viewport(ratio=1)
    await press(page, "Share")
    assert "rank 2" in await page.evaluate("navigator.clipboard.readText()")
    assert await axe_violations(page) == []
    await press(page, "Next game: Intermediate")
    await press(page, "Deal")
    await expect(board.grid).to_have_accessible_name("Minefield: Intermediate, Daily")


@pytest.mark.lingers
async def test_a_result_outlasts_a_reload_and_a_second_tab_and_is_then_one_press_away(page, site):
    board, teaching = await opened_game(page, site, LEDGE), Teaching(page)
    await board.click(0, 0)
    await board.expect_status("LOST")
    lost = await board.game_id()

    await page.goto(f"{site.url}/?old-link#review")
    await expect(teaching.verdict).to_have_text("That mine could be known")
    assert await page.evaluate("scrollY") == 0
    second = await BoardPage.open(await page.context.new_page(), site.url)
    assert await second.game_id() == lost

    await site.advance(31 * 60)
    await second.reload()
    await board.expect_status("PLAYING")
    await page.get_by_role("link", name="Last result").click()
    await expect(page).to_have_url(f"{site.url}/game/{lost}")


async def test_an_ended_board_follows_a_deal_made_on_another_device(page, site):
    ada = await site.member("Ada")
    await sign_in(page, site, ada)
    board = await BoardPage.open(page, site.url)
    await board.lose(await site.mines(await board.game_id()))

    game = await ada.deal("EXPERT")

    await expect(board.root).to_have_attribute("data-game", game["id"])


async def test_the_game_after_a_custom_board_has_its_shape(page, site):
    await mutate(page, site.url, ENTER)
    await mutate(page, site.url, DEAL_CUSTOM)
    board = await BoardPage.open(page, site.url)
    await board.lose(await site.mines(await board.game_id()))

    await board.result.get_by_role("button", name=re.compile("Play again|Next game")).click()

    await board.expect_status("PLAYING")
    await expect(board.grid).to_have_accessible_name("Minefield: 12 × 7, Practice")  # noqa: RUF001
    await expect(board.counter).to_have_text("11")


@pytest.mark.lingers
async def test_a_dropped_daily_can_be_finished_before_any_mine_is_shown(page, site):
    board = await daily(page, site)
    mines = await site.mines(await board.game_id())
    wrong = min(set(cells_showing(await board.rows(), ".")) - mines)
    await board.flag(*wrong)
    await board.settled()
    left = await board.rows()
    await page.goto("about:blank")
    await site.sockets_become(0)
    await site.advance(3600)

    await page.goto(site.url)

    await expect(board.result).to_contain_text("closed or offline for too long")
    assert await board.rows() == left
    await expect(board.grid.locator("[data-unopened]")).to_have_count(0)
    await expect(page.get_by_role("region", name="Review")).to_have_count(0)
    assert await axe_violations(page) == []
    await press(page, "Finish it as practice")
    await expect(board.grid).to_have_accessible_name("Minefield: Beginner, Practice")
    assert await board.rows() == left
    await board.flag(*wrong)
    await board.win(mines)
    await expect(board.result).not_to_contain_text("Rank")


async def test_a_dropped_daily_can_be_finished_from_todays_page(page, site):
    ada = await site.member("Ada")
    game = await ada.deal("BEGINNER", "DAILY")
    await site.advance(90)
    await sign_in(page, site, ada)
    await page.goto(f"{site.url}/today")

    await press(page, "Finish it as practice")

    board = BoardPage(page)
    await expect(board.grid).to_have_accessible_name("Minefield: Beginner, Practice")
    assert await board.rows() == game["rows"]


async def test_a_retry_hands_the_focus_to_the_board(page, site):
    board = await opened_game(page, site, LEDGE)
    await board.click(0, 0)

    await board.button("Retry the last move").press("Enter")

    await board.expect_status("PLAYING")
    await expect(board.grid.locator(":focus")).to_have_count(1)


@pytest.mark.lingers
async def test_a_game_that_runs_out_in_sight_never_puts_a_mine_in_the_page(page, site):
    board = await BoardPage.open(page, site.url, GARDEN)
    await board.click(1, 0)
    await board.settled()
    await board.grid.evaluate("""(grid) => {
      window.pastCells = [];
      new MutationObserver((changes) => pastCells.push(...changes.map((each) => each.oldValue)))
        .observe(grid, { subtree: true, attributeFilter: ["data-cell"], attributeOldValue: true });
    }""")

    await site.linger(15 * 60)

    await expect(board.button("Finish it as practice")).to_be_visible()
    assert "*" not in [*await page.evaluate("pastCells"), *"".join(await board.rows())]


async def test_the_first_screen_says_whether_todays_deal_is_waiting(page, site):
    ada = await site.member("Ada")
    await ada.give_up(await ada.deal("BEGINNER", "DAILY"))
    await sign_in(page, site, ada)
    await BoardPage.open(page, site.url)
    await expect(page.get_by_role("link", name="Today's deal is waiting: 2 boards")).to_be_visible()
    await page.get_by_role("link", name="Help").click()

    for size in ("INTERMEDIATE", "EXPERT"):
        await ada.give_up(await ada.deal(size, "DAILY"))
    await page.get_by_role("link", name="Play", exact=True).click()

    await expect(page.get_by_role("link", name="Today's deal is played")).to_be_visible()
