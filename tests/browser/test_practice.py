"""Custom and pasted boards."""

from playwright.async_api import expect

from tests.browser.board_page import BoardPage


async def test_a_custom_board_is_dealt_once_it_is_possible(page, site):
    await page.goto(f"{site.url}/practice")
    form = page.get_by_role("form", name="A custom board")
    await form.get_by_label("Width").fill("10")
    await form.get_by_label("Height").fill("8")
    await form.get_by_label("Mines").fill("75")
    await form.get_by_role("button").click()
    await expect(form.get_by_role("alert")).to_contain_text("at most 71 mines")

    await form.get_by_label("Mines").fill("45")
    await form.get_by_role("button").click()
    await expect(form.get_by_role("alert")).to_contain_text("Try fewer mines.")

    await form.get_by_role("radio", name="Classic").check()
    await form.get_by_role("button").click()
    board = BoardPage(page)
    await board.expect_status("READY")
    assert await board.rows() == ["." * 10] * 8
    await expect(board.counter).to_have_text("45")

    await board.button("Give up").click()
    await board.button("Next game").click()
    await expect(board.grid).to_have_accessible_name("Minefield: Beginner, Free")


async def test_a_layout_is_played_as_pasted_once_it_can_be_read(page, site):
    await page.goto(f"{site.url}/practice")
    form = page.get_by_role("form", name="A pasted board")
    for text, complaint in [
        ("*..\n..\n...", "Line 2 has 2 cells"),
        ("*..\n.?.", "Line 2, column 2"),
    ]:
        await form.get_by_label("Layout").fill(text)
        await form.get_by_role("button").click()
        await expect(form.get_by_role("alert")).to_contain_text(complaint)
        await expect(form.get_by_label("Layout")).to_have_value(text)

    await form.get_by_label("Layout").fill("My board\n\n  X, o, o\n  o, o, M\n")
    await form.get_by_role("button").click()
    board = BoardPage(page)
    await board.expect_status("READY")
    await board.click(0, 0)
    await board.expect_status("LOST")
    assert await board.rows() == ["X..", "..*"]
