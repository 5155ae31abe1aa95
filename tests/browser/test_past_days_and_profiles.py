"""From a ranking to its winners, their profiles and the boards of past days."""

from datetime import UTC, datetime

from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import BoardPage
from tests.browser.members import go, join, open_daily, press, sign_in, win_daily

NEXT_DAY = datetime(2026, 3, 3, 12, tzinfo=UTC)


async def test_a_winner_is_placed_among_the_others_and_can_watch_them(page, site):
    await win_daily(site, "Bo", seconds=3)
    await join(page, site, "Ada")
    await page.goto(f"{site.url}/best")
    await expect(page.get_by_role("link", name="Play this board")).to_be_visible()
    await expect(page.get_by_role("link", name="watch Bo's win")).to_have_count(0)

    board = await open_daily(page, site.url)
    await site.advance(5)
    await board.win(await site.mines(await board.game_id()))
    await expect(board.result.get_by_role("link", name="Watch the winner")).to_be_visible()
    await page.get_by_role("link", name="See the ranking").click()
    await expect(page.get_by_text("One of today's 2 winners")).to_be_visible()
    await win_daily(site, "Cy", seconds=8)

    await expect(page.get_by_text("Faster than 1 of 2 other winners")).to_be_visible()
    await expect(page.get_by_role("img", name="5 s to 7 s: 1 win, with yours")).to_be_visible()
    await page.get_by_role("link", name="watch Cy's win").click()
    await expect(page.get_by_role("main").locator("bdi").first).to_have_text("Cy")


async def test_any_name_leads_to_its_profile_which_shows_what_its_member_chose(page, site):
    names = ["..", "a/%41 🙂.js"]
    members = [await win_daily(site, name, seconds=3) for name in names]
    await sign_in(page, site, members[1])
    await page.goto(f"{site.url}/account")
    async with page.expect_response(lambda answer: "SetProfile" in str(answer.request.post_data)):
        await page.get_by_label("Show more on my profile").check()

    for name, joined in zip(names, [0, 1], strict=True):
        await go(page, "/best")
        await page.get_by_role("table").get_by_role("link", name=name, exact=True).click()
        await page.reload()
        await expect(page.get_by_role("heading", level=1)).to_have_text(name)
        await expect(page.get_by_role("table", name="Daily wins")).to_contain_text("3.000 s")
        await expect(page.get_by_text("Joined")).to_have_count(joined)
    await go(page, "/member/50%")
    await expect(page.get_by_text("No member is called 50%.")).to_be_visible()


async def test_a_visitor_meets_the_boards_first_and_practises_past_ones(phone, site):
    await win_daily(site, "Ada", seconds=3)
    [(won,)] = await site.sql("SELECT id::text FROM games")
    await site.jump_to(NEXT_DAY)
    await phone.goto(f"{site.url}/today")
    password = phone.get_by_label("Password", exact=True)
    await expect(password).not_to_be_in_viewport()
    await press(phone, "Play today's Beginner")
    await expect(password).to_be_in_viewport()

    await go(phone, "/best/beginner/2026-03-02")
    await press(phone, "Practise this board")
    board = BoardPage(phone)
    await board.ready()
    first = await board.game_id()
    assert await site.mines(first) == await site.mines(won)
    await board.win(await site.mines(won))
    await phone.get_by_role("link", name="See the winners of 2 March 2026").click()
    await phone.locator(f"a[href='/game/{won}']").click()
    await phone.get_by_role("link", name="Compare with your game").click()
    await phone.get_by_role("link", name="Watch your game instead").click()
    await expect(phone.get_by_text("Practice on a daily · 2 March 2026")).to_be_visible()

    await go(phone, "/records")
    await press(phone, "2 March 2026: practise its boards")
    assert await axe_violations(phone) == []
    await press(phone, "Practise Beginner")
    await board.ready()
    await expect(board.root).not_to_have_attribute("data-game", first)
    assert await site.mines(await board.game_id()) == await site.mines(won)
