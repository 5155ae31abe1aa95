"""The guide's live boards."""

from playwright.async_api import expect

from tests.browser.axe import axe_violations


async def test_a_link_leads_to_a_pattern_whose_example_and_drill_are_live(page, site):
    await page.goto(f"{site.url}/guide#pattern-1-1")
    lesson = page.get_by_role("region", name="The 1-1 pattern")
    await expect(lesson.get_by_role("heading").first).to_be_in_viewport()

    def cell(board: str, x: int, y: int):
        return lesson.get_by_role("grid", name=board).locator(f'[data-x="{x}"][data-y="{y}"]')

    for _ in range(2):
        await lesson.get_by_role("button", name="Next").click()
    await expect(cell("Example", 2, 1)).to_have_attribute("data-tone", "safe")

    marking = lesson.get_by_role("status")
    await cell("Drill", 0, 0).click()
    await expect(marking).to_contain_text("Not that one: it could go either way.")
    await expect(marking).to_contain_text("Answer: row 3, column 3; row 3, column 4.")
    await expect(cell("Drill", 2, 2)).to_have_attribute("data-tone", "safe")

    await lesson.get_by_role("button", name="Try again").click()
    await cell("Drill", 2, 0).click(button="right")
    await expect(cell("Drill", 2, 0)).to_have_attribute("data-cell", "F")
    await cell("Drill", 2, 2).click()
    await expect(marking).to_have_text("Yes. 1 more to find.")
    await cell("Drill", 3, 2).press("Enter")
    await expect(marking).to_contain_text("That is right.")
    await lesson.get_by_role("button", name="See why").click()
    await expect(cell("Drill", 3, 0)).to_have_attribute("data-label", "A")

    supposing = page.get_by_role("region", name="Suppose it were a mine")
    supposed = supposing.get_by_role("gridcell", name="supposed a mine, row 2, column 4")
    await expect(supposed).to_have_attribute("data-tone", "supposed-mine")
    for _ in range(3):
        await supposing.get_by_role("button", name="Next").press("Enter")
    await expect(supposing.get_by_role("gridcell", name="the number that breaks")).to_have_text("1")
    await expect(supposed).to_be_visible()
    assert await axe_violations(page) == []


async def test_back_and_next_share_a_line_on_a_phone(phone, site):
    await phone.goto(f"{site.url}/guide")
    back, forward = [
        await phone.get_by_role("button", name=name).first.bounding_box()
        for name in ("Back", "Next")
    ]
    assert back["y"] == forward["y"]
    assert back["x"] < forward["x"]
