"""The settings that are off until a player wants them."""

from playwright.async_api import expect

from tests.browser.board_page import DEAL, GARDEN, BoardPage, cells_showing, mutate
from tests.browser.members import join


async def switch_on(page, site, *labels):
    await page.goto(f"{site.url}/settings")
    for label in labels:
        await expect(page.get_by_label(label)).not_to_be_checked()
        await page.get_by_label(label).check()


async def test_keys_act_under_the_mouse_until_the_arrows_take_over(page, site):
    await switch_on(page, site, "Keys act on the cell under the mouse")
    board = await BoardPage.open(page, site.url, GARDEN)
    await board.button("Give up").focus()

    for cell, key in [((1, 0), "Space"), ((0, 0), "f"), ((1, 0), "Enter")]:
        await board.hover(*cell)
        await page.keyboard.press(key)
    for key in ("ArrowRight", "ArrowRight", "f"):
        await page.keyboard.press(key)

    assert await board.stored_clicks(site) == [
        ("open", 1, 0),
        ("flag", 0, 0),
        ("chord", 1, 0),
        ("flag", 3, 0),
    ]
    assert await board.status() == "PLAYING"


async def test_finished_numbers_are_dimmed_and_pencil_marks_stay_on_the_device(page, site):
    await switch_on(page, site, "Dim finished numbers", "Use pencil marks")
    board = await BoardPage.open(page, site.url, GARDEN)
    await board.click(1, 0)
    await board.flag(0, 0)
    await expect(board.cell(1, 0)).to_have_css("opacity", "1")
    await board.click(1, 0)
    await expect(board.cell(1, 0)).not_to_have_css("opacity", "1")

    await board.flag(0, 0)
    await expect(board.cell(1, 0)).to_have_css("opacity", "1")
    await board.reload()
    await expect(board.cell(0, 0)).to_have_text("?")
    await expect(board.cell(0, 0)).to_have_accessible_name("hidden, pencil mark, row 1, column 1")
    await board.flag(0, 0)

    await expect(board.cell(0, 0)).to_be_empty()
    assert (await board.stored_clicks(site))[-2:] == [("chord", 1, 0), ("unflag", 0, 0)]


async def test_new_game_can_go_without_a_question_except_in_a_daily(page, site):
    await join(page, site, "Ada")
    await switch_on(page, site, "No question before New game")
    await expect(page.get_by_role("table", name="Best times on this device")).to_be_visible()
    board = await BoardPage.open(page, site.url)
    game = await board.game_id()
    for cell in cells_showing(await board.rows(), ".")[:10]:
        await board.flag(*cell)

    await board.button("New game").click()
    await expect(board.root).not_to_have_attribute("data-game", game)

    await mutate(page, site.url, DEAL, size="BEGINNER", mode="DAILY")
    await expect(board.grid).to_have_accessible_name("Minefield: Beginner, Daily")
    await board.button("New game").click()
    await expect(page.get_by_role("dialog", name="Give up today's deal?")).to_be_visible()
