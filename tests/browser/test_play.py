"""Whole games, the ways to start one, and the endings."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.board_page import DEAL, GARDEN, BoardPage, cells_showing, mutate
from tests.browser.members import join
from tests.support.logic import safe_cells


async def test_a_newcomer_wins_by_mouse_clicking_only_provably_safe_cells(page, site):
    board = await BoardPage.open(page, site.url)
    await board.choose_size("Intermediate")
    await site.advance(21.5)

    await board.win_by_logic(40, board.click)

    assert set(cells_showing(await board.rows(), "F")) == await site.mines(await board.game_id())
    await expect(board.counter).to_have_text("0")
    await expect(board.clock).to_have_text("0:21")
    await expect(board.result).to_contain_text(re.compile(r"Solved21\.500 s \d+ moves"))


async def test_a_loss_reveals_every_cell_and_moves_nothing(page, site):
    board = await BoardPage.open(page, site.url, GARDEN)
    await board.click(1, 0)
    await board.flag(2, 0)
    await board.flag(3, 0)
    place = await board.grid.bounding_box()

    await board.click(1, 0)

    await expect(board.result).to_contain_text("You hit a mine")
    assert (await board.rows())[:3] == ["X1WF....", "221.....", "*......."]
    await expect(board.cell(4, 0)).to_have_text("1")
    await expect(board.cell(4, 0)).to_have_accessible_name("unopened 1, row 1, column 5")
    await expect(page.locator(".play-panels").get_by_role("button").first).to_be_visible()
    assert await board.grid.bounding_box() == place

    await board.button("See why").click()
    await expect(page.locator(".dock")).to_contain_text("row 1, column 3 was on a safe cell")


async def test_a_reload_with_five_flags_shows_the_same_board_counter_and_clock(page, site):
    board = await BoardPage.open(page, site.url, size="Expert")
    await board.click(*min(safe_cells(await board.rows(), 99)))
    await board.settled()
    for cell in cells_showing(await board.rows(), ".")[:5]:
        await board.flag(*cell)
    await board.settled()
    before = await board.game_id(), await board.rows()
    await site.linger(120)

    await board.reload()

    assert (await board.game_id(), await board.rows()) == before
    await expect(board.counter).to_have_text("94")
    await expect(board.moves).to_have_text("6 moves")
    await expect(board.clock).to_have_text(re.compile(r"2:\d\d"))


@pytest.mark.parametrize(
    ("mode", "promise"), [("First dig", "no guessing"), ("Classic", "may have to guess")]
)
async def test_the_player_may_dig_first_in_a_corner_beside_a_flag(page, site, mode, promise):
    board = await BoardPage.open(page, site.url)
    await board.choose_size("Expert")
    await board.choose_mode(mode)
    await expect(board.root).to_contain_text(promise)
    await board.flag(28, 15)
    await board.settled()
    await site.advance(30)
    assert await board.status() == "READY"

    await board.click(29, 15)

    await board.expect_status("PLAYING")
    assert (await board.rows())[15].endswith("F0")
    await expect(board.clock).to_have_text(re.compile(r"0:0\d"))


async def test_the_last_size_and_mode_are_dealt_again(page, site):
    board = await BoardPage.open(page, site.url)
    await board.choose_size("Intermediate")
    await board.choose_mode("Classic")
    await board.button("Give up").click()
    await expect(board.result).to_contain_text("You gave up")

    await board.reload()

    assert await board.status() == "READY"
    await expect(board.grid).to_have_accessible_name("Minefield: Intermediate, Classic")


async def test_only_wins_set_the_best_time_of_their_own_size_and_mode(page, site):
    board = await BoardPage.open(page, site.url)

    async def play(seconds, finish):
        await board.settled()
        await site.advance(seconds)
        await finish(await site.mines(await board.game_id()))

    await play(2, board.lose)
    await board.button("Play again").click()
    await play(30, board.win)
    await expect(board.result).to_contain_text("Your new best!")

    await board.reload()
    await board.button("Play again").click()
    await play(45, board.win)
    await expect(board.result).to_contain_text(re.compile(r"^Solved45.* moves?Your best is 30\.0"))
    await board.button("My bests").click()
    await expect(page.get_by_role("row", name="Head start")).to_contain_text("30.000 s")


async def test_a_game_well_under_way_is_not_ended_without_asking(page, site):
    board = await BoardPage.open(page, site.url)
    game = await board.game_id()
    for _ in range(10):
        await board.flag(*cells_showing(await board.rows(), ".")[0])
    question = page.get_by_role("dialog", name="End this game?")

    await page.keyboard.press("n")
    await expect(question).to_be_visible()
    await page.keyboard.press("Enter")
    await page.get_by_role("radio", name="Expert").click()
    await question.get_by_role("button", name="Keep playing").click()
    await expect(page.get_by_role("radio", name="Beginner")).to_be_checked()
    assert (await board.game_id(), await board.status()) == (game, "PLAYING")

    await board.button("New game").click()
    await question.get_by_role("button", name="Start a new game").click()
    await expect(board.root).not_to_have_attribute("data-game", game)
    await expect(board.grid).to_have_accessible_name("Minefield: Beginner, Head start")


async def test_a_daily_is_not_given_up_without_asking_nor_dealt_by_new_game(page, site):
    await join(page, site, "Ada")
    await mutate(page, site.url, DEAL, size="EXPERT", mode="DAILY")
    board = await BoardPage.open(page, site.url)
    question = page.get_by_role("dialog", name="Give up today's deal?")
    await expect(board.button("Hint")).to_have_count(0)

    await board.button("Give up").click()
    await expect(question).to_be_visible()
    await page.keyboard.press("Escape")
    await board.reload()
    await expect(board.grid).to_have_accessible_name("Minefield: Expert, Daily")

    await board.button("New game").click()
    await question.get_by_role("button", name="Give up").click()
    await expect(board.grid).to_have_accessible_name("Minefield: Beginner, Head start")


async def test_reading_the_help_is_not_leaving_the_game(page, site):
    board = await BoardPage.open(page, site.url)
    game = await board.game_id()

    await board.root.get_by_role("link", name="Help").click()
    await expect(page.get_by_role("main")).to_contain_text("after 15 minutes without a move")
    await site.linger(120)
    await page.go_back()

    await board.ready()
    assert (await board.game_id(), await board.status()) == (game, "PLAYING")


async def test_f2_while_the_page_is_arriving_deals_nothing_more(page, site):
    asked, may_answer = asyncio.Event(), asyncio.Event()

    async def hold(route):
        asked.set()
        await may_answer.wait()
        await route.continue_()

    await page.route("**/graphql", hold)
    await page.goto(site.url)
    await asked.wait()
    await expect(page.locator(".play")).to_have_attribute("data-busy", "true")
    await page.keyboard.press("F2")
    may_answer.set()

    await BoardPage(page).ready()
    assert len(await site.sql("SELECT id FROM games")) == 1
