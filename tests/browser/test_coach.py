"""A newcomer's way: the guided board, a loss, and that mistake in Training, then and later."""

from datetime import timedelta

from playwright.async_api import expect

from surefoot.engine.board import Board
from surefoot.play.starting import requests
from surefoot.store.clock import to_datetime
from tests.browser.board_page import BoardPage
from tests.browser.first_board import FirstBoard
from tests.browser.members import come_back
from tests.browser.puzzles import PuzzlePage

# Opened at the bottom, the third row reads 1 2 2 1 1 1 1 1 1.
MINES = [(0, 0), (2, 0), (3, 0), (5, 0), (6, 0), (8, 0), (1, 1), (2, 1), (5, 1), (8, 1)]
PROVABLE_MINE = (2, 1)


def known_board(size):
    grid = size.grid
    return Board(grid, len(MINES), grid.cells(MINES)).open(grid.cells([(0, 8)]))


async def test_a_newcomers_loss_is_put_right_in_training_and_comes_back(page, site, monkeypatch):
    monkeypatch.setattr(requests, "_new_board", known_board)
    board = await BoardPage.open(page, site.url)
    await page.get_by_role("link", name="New here? Learn in a minute").click()
    guided = FirstBoard(page)
    await guided.play_through()
    await guided.play.click()

    await board.ready()
    await board.cell(*PROVABLE_MINE).click()
    await board.expect_status("LOST")
    game = await board.game_id()

    await expect(page.get_by_role("link", name="Train on it")).to_be_visible()
    await page.get_by_role("navigation", name="Main").get_by_text("Training").click()
    await expect(page.get_by_role("heading", name="1 mistake to put right")).to_be_visible()
    await expect(page.get_by_role("region", name="Your weakest technique")).to_contain_text(
        "1 mistake in 1 game"
    )
    await page.get_by_role("link", name="Put it right").click()
    puzzle = PuzzlePage(page, site)
    own_game = page.get_by_role("link", name="your own game")
    await expect(own_game).to_have_attribute("href", f"/game/{game}")
    first_showing = await puzzle.rows()
    await puzzle.solve()
    await expect(puzzle.side).to_contain_text("It comes back in a day.")
    await puzzle.button("Finish").click()
    await expect(page.get_by_text("Your next mistake comes back in a day.")).to_be_visible()

    await page.get_by_role("link", name="Back to Training").click()
    await expect(page.get_by_role("heading", name="Endless puzzles")).to_be_visible()
    await expect(page.get_by_role("heading", name="Nothing is due")).to_be_visible()
    await site.jump_to(to_datetime(site.clock.now()) + timedelta(days=1, minutes=1))
    await come_back(page)
    await page.get_by_role("link", name="Put it right").click()
    await expect(own_game).to_have_attribute("href", f"/game/{game}")
    await expect(puzzle.side).to_contain_text("a day ago")
    assert await puzzle.rows() != first_showing
    await puzzle.solve()
