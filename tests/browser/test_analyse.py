"""Pasting and editing a position, and asking about it."""

from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.teaching import Teaching


async def test_a_pasted_position_shows_what_is_safe_why_and_the_chances(page, site):
    teaching = Teaching(page)
    await page.goto(f"{site.url}/analyse")
    await expect(teaching.button("Show the easiest")).to_be_visible()
    await page.get_by_label("Position", exact=True).fill(". . . . .\n. . f . .\n1 1 2 1 1\n")
    await page.get_by_label("Mines").fill("3")
    await expect(page.get_by_text("3 safe cells and 2 certain mines.")).to_be_visible()
    await expect(teaching.cell(4, 0)).to_have_text("20%")

    await teaching.cell(2, 1).click()
    await expect(teaching.dock).to_contain_text("Why the “?” cell is safe: row 2, column 3")
    await expect(teaching.dock.get_by_role("link")).to_have_attribute(
        "href", "/guide#pattern-1-2-1"
    )
    assert await axe_violations(page) == []
    await teaching.cell(4, 0).click()
    await expect(teaching.dock).to_contain_text("20% put a mine here")


async def test_the_cells_that_two_numbers_share_are_marked_and_spoken(page, site):
    teaching = Teaching(page)
    await page.goto(f"{site.url}/analyse?rows=.....-.....-11111&mines=4")
    await teaching.button("Show the easiest").click()
    await teaching.expect_lit({(0, 1): "shared", (1, 1): "shared", (2, 1): "focus"})
    await expect(teaching.dock).to_contain_text("striped cells (row 2, column 1; row 2, column 2).")
    await expect(teaching.cell(0, 1)).to_have_accessible_name("hidden, striped, row 2, column 1")
    assert await axe_violations(page) == []


async def test_an_edit_may_pass_through_an_impossible_position(page, site):
    teaching = Teaching(page)
    await page.goto(f"{site.url}/analyse?rows=..-11-00&mines=1")
    await expect(page.get_by_text("The lowest chance of a mine is 50%")).to_be_visible()
    await teaching.expect_lit({(0, 0): "focus"})

    await page.get_by_role("radio", name="Edit cells").check()
    await page.get_by_role("radio", name="2", exact=True).check()
    await teaching.cell(0, 1).click()
    await expect(page.locator(".notice.warn")).to_be_visible()
    assert await axe_violations(page) == []
    await teaching.cell(1, 1).click()
    await page.get_by_label("Mines").fill("2")
    await teaching.expect_lit({(0, 0): "mine", (1, 0): "mine"})

    await page.get_by_label("Width").fill("3")
    await page.keyboard.press("Enter")
    await expect(page.get_by_label("Position", exact=True)).to_have_value("...\n22.\n00.")


async def test_a_drawn_position_survives_a_reload_back_and_a_second_tab(page, relay):
    await page.goto(f"{relay.url}/analyse?rows=..-..&mines=1")
    await page.get_by_role("radio", name="Edit cells").check()
    brush = page.get_by_role("radio", name="2", exact=True)
    await brush.check()
    await Teaching(page).cell(0, 1).click()
    position = page.get_by_label("Position", exact=True)

    # The reload outlasts the pause after which the address would follow the drawing.
    relay.delay = 0.3
    await page.reload(wait_until="commit")
    relay.delay = 0
    await expect(position).to_have_value("..\n2.")
    await expect(page).to_have_url(f"{relay.url}/analyse?rows=..-2.&mines=1")
    await page.get_by_label("Mines").clear()
    await expect(page).to_have_url(f"{relay.url}/analyse?rows=..-2.&mines=")
    await position.fill("half-typed")
    await page.get_by_role("link", name="Best times").click()
    await page.go_back()
    await expect(position).to_have_value("half-typed")
    await position.fill("1.\n..")
    await expect(brush).to_be_checked()

    other = await page.context.new_page()
    await other.goto(f"{relay.url}/analyse")
    await expect(other.get_by_label("Position", exact=True)).to_have_value("1.\n..")
