"""Puzzles on the page, and the lessons that lead to them."""

from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.hands import PHONE, centre_of, double_press
from tests.browser.members import come_back, go, spoil_next
from tests.browser.puzzles import PuzzlePage

FITS = "document.documentElement.scrollHeight <= innerHeight"


async def answers_counted(site):
    [row] = await site.sql("SELECT count(answered_at) FROM training_puzzles")
    return row["count"]


async def test_a_lesson_leads_to_its_puzzles_and_then_shows_that_it_is_done(page, site):
    await page.goto(f"{site.url}/guide")
    lesson = page.get_by_role("region", name="The 1-1 pattern")
    await lesson.get_by_role("link", name="Puzzles on the 1-1 pattern").wait_for()
    assert await page.context.cookies() == []
    await lesson.get_by_role("link", name="Puzzles on the 1-1 pattern").click()

    puzzle = PuzzlePage(page, site)
    for _ in range(3):
        await puzzle.solve()
        await puzzle.go_on()
    await page.get_by_role("link", name="Read the lesson").click()
    await expect(lesson.get_by_text("Done", exact=True)).to_be_in_viewport()

    # This lesson has no puzzles of its own, so its drill finishes it.
    await spoil_next(page, "FinishDrill")
    drill = page.get_by_role("grid", name="Drill: Probability")
    await drill.locator('[data-x="0"][data-y="0"]').click()
    await expect(drill.get_by_role("gridcell", name="chance of a mine")).to_have_count(16)
    await page.reload()
    done = page.get_by_role("navigation", name="Lessons").locator("li", has_text="Done")
    await expect(done.get_by_role("link")).to_have_text(["The 1-1 pattern", "Probability"])


async def test_an_answer_outlasts_a_lost_request_a_reload_back_and_a_second_tab(page, site):
    await page.goto(f"{site.url}/training/1-2")
    puzzle = PuzzlePage(page, site)
    first = await puzzle.id()
    other = PuzzlePage(await page.context.new_page(), site)
    await other.page.goto(page.url)
    assert await other.id() == first

    await page.context.set_offline(True)
    await puzzle.answer(rightly=False)
    await expect(puzzle.side.get_by_role("alert")).to_contain_text("Your answer is kept.")
    await page.goto("about:blank")
    await page.context.set_offline(False)
    await page.go_back()
    await puzzle.expect_verdict("OPPOSITE")
    await come_back(other.page)
    await other.expect_verdict("OPPOSITE")

    await go(page, "/training")
    await page.go_back()
    await page.reload()
    await puzzle.expect_verdict("OPPOSITE")
    await expect(puzzle.side.get_by_role("group", name="Steps")).to_be_visible()
    assert (await puzzle.id(), await answers_counted(site)) == (first, 1)


async def test_on_a_phone_a_double_tap_answers_once_and_a_proof_fits(new_page, site):
    page = await new_page(**PHONE)
    await page.clock.install()
    await page.goto(f"{site.url}/training/groups")
    puzzle = PuzzlePage(page, site)
    first, right = await puzzle.id(), await puzzle.right_answer()
    if right.is_mine:
        await puzzle.button("Flag").tap()
    await double_press(page, await puzzle.centre(*right.cell), by_touch=True)
    await puzzle.expect_verdict("RIGHT")

    async def next_is_shown():
        await expect(puzzle.root).not_to_have_attribute("data-puzzle", first)

    # "Show me" comes to lie where "Next puzzle" was.
    async with page.expect_response(lambda it: "NextPuzzle" in (it.request.post_data or "")):
        await come_back(page)
    place = await centre_of(puzzle.button("Next puzzle"))
    await double_press(page, place, by_touch=True, between=next_is_shown)
    await expect(puzzle.button("Show me")).to_have_attribute("aria-disabled", "false")
    await expect(puzzle.button("Flag")).to_have_attribute("aria-pressed", "false")
    assert await answers_counted(site) == 1

    where = await puzzle.grid.bounding_box()
    await puzzle.button("Show me").press("Enter")
    await puzzle.expect_verdict("GAVE_UP")
    await expect(puzzle.side).to_be_in_viewport(ratio=1)
    assert await puzzle.grid.bounding_box() == where
    assert await page.evaluate(FITS)
    assert await axe_violations(page) == []
