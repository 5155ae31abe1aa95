"""A proof on the page: its flags, its marks and its buttons."""

from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.teaching import LEDGE, Teaching, opened_game

EXPERT_ROWS = "-".join(["." * 30] * 14 + ["." * 25 + "1....", "." * 30])


async def test_a_proved_flag_stays_and_counts_and_its_own_proof_is_a_press_away(page, site):
    board, teaching = await opened_game(page, site, LEDGE), Teaching(page)
    await board.flag(0, 2)
    await board.click(0, 0)
    await teaching.button("Show me how").click()
    await expect(teaching.dock).to_contain_text("Step 1 of 2")
    await expect(board.cell(0, 2)).to_have_attribute("data-cell", "F")

    await board.cell(0, 2).press("Enter")
    await expect(teaching.dock).to_contain_text("Why that flag is right")
    await teaching.expect_lit({(0, 2): "mine"})
    await teaching.button("Return").click()
    await expect(teaching.dock).to_contain_text("Step 1 of 2")

    await teaching.button("Next").dblclick()
    await expect(teaching.dock).to_contain_text("Step 2 of 2")
    await expect(teaching.button("Done")).to_be_visible()


async def test_a_supposition_is_played_out_to_the_number_that_breaks(page, site):
    teaching = Teaching(page)
    await page.goto(f"{site.url}/analyse?rows=.....-..2.3-.1...-..11.&mines=5")
    await expect(teaching.button("Show the easiest")).to_be_visible()
    await teaching.cell(2, 2).click()
    await teaching.expect_lit({(2, 2): "supposed-mine"})
    for _ in range(3):
        await teaching.button("Next").click()

    await expect(teaching.cell(2, 1)).to_have_attribute("data-tone", "broken")
    await expect(teaching.cell(2, 2)).to_have_attribute("data-tone", "supposed-mine")
    in_the_sentence = teaching.dock.locator("[data-look=broken]")
    shapes = [
        await each.evaluate("element => getComputedStyle(element, '::before').clipPath")
        for each in (teaching.cell(2, 1), in_the_sentence)
    ]
    assert shapes[0] == shapes[1] != "none"
    assert await axe_violations(page) == []
    await teaching.button("Next").press("Enter")
    await teaching.expect_lit({(2, 2): "safe"})
    await expect(teaching.button("Done")).to_be_focused()


async def test_the_lit_cells_stay_in_view_when_the_phone_is_turned(phone, site):
    teaching = Teaching(phone)
    # The top right corner is at the foot of an upright board.
    await phone.goto(f"{site.url}/analyse?rows={EXPERT_ROWS.replace('.-', '0-', 1)}&mines=99")
    await teaching.button("Show the easiest").tap()
    await expect(teaching.button("Done")).to_be_visible()
    await teaching.expect_lit_cells_uncovered()

    size = phone.viewport_size
    for width, height in ((size["height"], size["width"]), (size["width"], size["height"])):
        await phone.set_viewport_size({"width": width, "height": height})
        await expect(phone.get_by_role("row")).to_have_count(16 if width > height else 30)
        await teaching.expect_lit_cells_uncovered()


async def test_on_a_phones_expert_chances_are_readable_and_a_bad_cell_is_as_pasted(phone, site):
    teaching = Teaching(phone)
    await phone.goto(f"{site.url}/analyse?rows=F{EXPERT_ROWS[1:]}&mines=99")
    for cell in (teaching.cell(0, 0), teaching.cell(1, 0)):
        await expect(cell).to_have_text("21%")
        assert await cell.evaluate(
            "cell => parseFloat(getComputedStyle(cell).fontSize) >= 12"
            " && cell.scrollWidth <= cell.clientWidth"
        )

    rows = EXPERT_ROWS.replace(".-", "4-", 1).replace("-", "\n")
    await phone.get_by_label("Position", exact=True).fill(rows)
    await expect(phone.locator(".notice.warn")).to_contain_text("the 4 at row 1, column 30")
    await expect(teaching.cell(29, 0)).to_have_attribute("data-tone", "wrong")
