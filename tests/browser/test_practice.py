"""Custom and pasted boards."""

from playwright.async_api import expect

from tests.browser.board_page import BoardPage
from tests.browser.members import press, spoil_next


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


async def test_a_layout_is_played_as_pasted_once_it_can_be_read(page, site):
    await page.goto(f"{site.url}/practice")
    form = page.get_by_role("form", name="A pasted board")
    for text, complaint in [
        ("*..\n..\n...", "Line 2 has 2 cells"),
        ("*..\n.?.", "Line 2, column 2"),
    ]:
        await form.get_by_label("Layout").fill(text)
        await press(page, "Play this layout")
        await expect(form.get_by_role("alert")).to_contain_text(complaint)
        await expect(form.get_by_label("Layout")).to_have_value(text)

    await form.get_by_label("Layout").fill("My board\n\n  X, o, o\n  o, o, M\n")
    await press(page, "Play this layout")
    board = BoardPage(page)
    await board.expect_status("READY")
    await board.click(0, 0)
    await board.expect_status("LOST")
    assert await board.rows() == ["X..", "..*"]


async def test_the_forms_survive_a_reload_and_a_deal_survives_a_lost_answer(page, site):
    await page.goto(f"{site.url}/practice")
    await page.get_by_label("Width").fill("11")
    await page.get_by_role("radio", name="Classic").check()
    await page.get_by_label("Layout").fill("*..\n...")
    await page.reload()
    await expect(page.get_by_label("Width")).to_have_value("11")
    await expect(page.get_by_role("radio", name="Classic")).to_be_checked()

    deals = await spoil_next(page, "DealLayout", arrives=True)
    await press(page, "Play this layout")
    board = BoardPage(page)
    await board.expect_status("READY")
    assert await board.rows() == ["...", "..."]
    assert deals == [deals[0]] * 2


async def test_boards_names_and_codes_are_not_autocorrected(page, site):
    # Safari's property, which takes any text but "" for true.
    await page.add_init_script("""Object.defineProperty(HTMLElement.prototype, "autocorrect", {
      set(on) { this.setAttribute("autocorrect", on ? "on" : "off"); },
    })""")
    for path, labels in {"/practice": ["Layout"], "/recover": ["Name", "Recovery code"]}.items():
        await page.goto(site.url + path)
        for label in labels:
            await expect(page.get_by_label(label)).to_have_attribute("autocorrect", "off")


async def test_a_shape_is_remembered_with_the_devices_best(page, site):
    await page.goto(f"{site.url}/practice")
    await expect(page.get_by_role("button", name="20, 130 mines")).to_be_visible()
    for label, value in {"Width": "5", "Height": "5", "Mines": "10"}.items():
        await page.get_by_label(label, exact=True).fill(value)
    await press(page, "Deal this board")
    board = BoardPage(page)
    await board.ready()
    await site.advance(2)
    await board.win_by_logic(10, board.click)
    await expect(board.result).to_contain_text("This device's best on this shape")

    await page.goto(f"{site.url}/practice")
    await page.get_by_role("button", name="5, 10 mines Best on this device: 2.000 s").click()
    await board.expect_status("PLAYING")
    await expect(board.counter).to_have_text("10")
