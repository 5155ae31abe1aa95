"""Choosing a grade beside the board."""

from playwright.async_api import expect

from tests.browser.board_page import BoardPage

OLD_BEST = '{"BEGINNER FREE": {"ms": 90000, "gameId": "from 1.0.0"}}'


async def test_a_grade_is_kept_until_it_is_changed_and_has_its_own_best(page, site):
    async def grade_dealt():
        await board.settled()
        return (await site.stored(await board.game_id())).game.grade

    await page.add_init_script(f"localStorage['surefoot.best-times'] ??= '{OLD_BEST}'")
    board = await BoardPage.open(page, site.url)
    menu, place = page.get_by_role("combobox", name="Grade"), await board.place()

    await menu.select_option("Gentle")
    assert await grade_dealt() == "GENTLE"
    await expect(menu).to_have_accessible_description("One number at a time.")
    assert await board.place() == place

    await board.choose_mode("Classic")
    assert await grade_dealt() == "STANDARD"
    await expect(menu).to_be_hidden()
    await board.reload()
    await board.choose_mode("Head start")
    assert await grade_dealt() == "GENTLE"

    await site.advance(5)
    won = await board.game_id()
    await board.win(await site.mines(won))
    await expect(board.result).to_contain_text("Your new best!")
    await page.keyboard.press("F2")
    await expect(board.root).not_to_have_attribute("data-game", won)
    assert await grade_dealt() == "GENTLE"

    await board.button("My bests").click()
    bests = page.get_by_role("table", name="Best times on this device").get_by_role("row")
    await expect(bests.nth(1)).to_contain_text("Head start1:30")
    await expect(bests.nth(2)).to_contain_text("Head start, Gentle5.000")
