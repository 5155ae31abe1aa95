"""Today's deal and its ranking, as members meet them."""

from datetime import UTC, datetime

from playwright.async_api import Page, expect

from tests.browser.board_page import BoardPage
from tests.browser.members import (
    deal_daily,
    go,
    join,
    open_daily,
    press,
    spoil_next,
    submit,
    win_daily,
)
from tests.support.client import PASSWORD

MARKUP = "<b>'\";--"

# As browsers do it: each text node is replaced by an element.
TRANSLATE = """() => {
  for (const parent of document.querySelectorAll("#app *")) {
    for (const node of [...parent.childNodes]) {
      if (!(node instanceof Text && parent.translate)) continue;
      const translated = document.createElement("font");
      translated.textContent = node.data.toUpperCase();
      node.replaceWith(translated);
    }
  }
}"""


async def sign_up_on_the_spot(page: Page, site, name: str):
    await page.goto(f"{site.url}/today")
    await expect(page.get_by_text("Today's deal is for members")).to_be_visible()
    await submit(page, "Sign up", {"Name": name, "Password": PASSWORD})
    await press(page, "I have saved it")


async def win_beginner(page: Page, site, seconds: int):
    board = await deal_daily(page)
    await site.advance(seconds)
    await board.win(await site.mines(await board.game_id()))


async def test_two_members_play_one_board_and_see_the_ranking_change(new_page, site):
    ada, bo = await new_page(), await new_page(phone=True)
    await sign_up_on_the_spot(ada, site, "Ada")
    await sign_up_on_the_spot(bo, site, "Bo")

    await win_beginner(ada, site, seconds=40)
    await expect(bo.get_by_role("listitem")).to_have_text(["1Ada 40.000 s"])
    solved = await BoardPage(ada).rows()
    await ada.get_by_role("link", name="See the ranking").click()
    await expect(ada.get_by_role("rowheader")).to_have_text(["Ada You"])

    await win_beginner(bo, site, seconds=25)
    assert await BoardPage(bo).rows() == solved
    await expect(ada.get_by_role("rowheader")).to_have_text(["Bo", "Ada You"])
    await bo.get_by_role("link", name="See the ranking").click()
    await expect(bo.get_by_role("rowheader")).to_have_text(["Bo You", "Ada"])


async def test_the_size_that_a_visitor_chose_is_waiting_after_they_sign_up(phone, site):
    await phone.goto(f"{site.url}/today")
    await press(phone, "Play today's Expert")
    await submit(phone, "Sign up", {"Name": "Ada", "Password": PASSWORD})
    await press(phone, "I have saved it")
    deal = phone.get_by_role("button", name="Deal Expert")
    await expect(deal).to_be_focused()
    await expect(deal).to_be_in_viewport()


async def test_the_attempt_is_spent_by_the_deal_and_not_before(page, site):
    await join(page, site, "Ada")
    await page.goto(f"{site.url}/today")
    card = page.get_by_role("region", name="Beginner")
    await press(page, "Deal Beginner")
    await expect(page.get_by_role("dialog")).to_contain_text("It counts from the deal")
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("button", name="Deal Beginner")).to_be_focused()
    await page.reload()
    await expect(card).to_contain_text("Not played")

    board = await deal_daily(page)
    game = await board.game_id()
    await page.go_back()
    await expect(page.get_by_role("region", name="Expert")).to_contain_text("One daily at a time")
    await card.get_by_role("link", name="Resume").click()
    await expect(board.root).to_have_attribute("data-game", game)

    await board.lose(await site.mines(game))
    await page.get_by_role("link", name="Today's boards").click()
    await expect(card).to_contain_text("Hit a mine")
    await expect(card.get_by_role("button")).to_have_text(["Share"])


async def test_a_result_is_copied_as_a_few_lines_even_without_a_clipboard(new_page, site):
    page = await new_page(permissions=["clipboard-read", "clipboard-write"])
    await join(page, site, "Ada")
    board = await open_daily(page, site.url)
    await site.advance(12)
    await board.win(await site.mines(await board.game_id()))
    await press(page, "Share")
    await expect(page.get_by_role("button", name="Copied")).to_be_visible()
    line = await page.evaluate("navigator.clipboard.readText()")
    assert line.startswith("Surefoot daily · 2 March 2026 · Beginner\nSolved in 12.000 s · rank 1")
    assert "🏁" in line
    assert line.endswith(f"\n{site.url}/today")

    await page.evaluate("delete Navigator.prototype.clipboard")
    await press(page, "Copied")
    await expect(page.get_by_label("Text to copy")).to_have_value(line)


async def test_open_pages_roll_over_at_midnight_utc(page, site):
    await join(page, site, "Ada")
    await win_daily(site, "Bo", seconds=9)
    await site.jump_to(datetime(2026, 3, 2, 23, 59, 59, tzinfo=UTC))
    best = await page.context.new_page()
    await best.goto(f"{site.url}/best")
    await expect(best.get_by_role("rowheader")).to_have_text("Bo")
    await page.goto(f"{site.url}/today")
    await expect(page.get_by_text("2 March 2026")).to_be_visible()

    await site.advance(2)
    await expect(page.get_by_text("3 March 2026")).to_be_visible()
    await expect(page.get_by_role("timer")).to_contain_text("23:59:")
    await expect(page.get_by_role("listitem")).to_have_count(0)
    await expect(best.get_by_label("Day", exact=True)).to_have_value("2026-03-03")
    await expect(best.get_by_text("No wins yet")).to_be_visible()

    await press(best, "Day before")
    await expect(best).to_have_url(f"{site.url}/best/beginner/2026-03-02")
    await expect(best.get_by_role("rowheader")).to_have_text("Bo")


async def test_the_devices_zone_and_clock_change_nothing(new_page, site):
    page = await new_page(timezone_id="Pacific/Kiritimati")
    await join(page, site, "Ada")
    await page.clock.install(time="2031-07-01T00:00:00Z")
    await page.goto(f"{site.url}/today")
    await expect(page.get_by_text("2 March 2026")).to_be_visible()

    await page.clock.set_system_time("1999-12-31T23:59:59Z")
    await page.clock.fast_forward(61_000)
    await expect(page.get_by_role("timer")).to_contain_text("11:58:")

    await win_beginner(page, site, seconds=30)
    await page.get_by_role("link", name="Records").click()
    await expect(page.get_by_role("link", name="2 March 2026: solved Beginner")).to_be_visible()
    await expect(page.get_by_role("region", name="History")).to_contain_text("2 Mar 2026")


async def test_a_name_made_of_markup_stays_text_everywhere(page, new_page, site):
    await sign_up_on_the_spot(page, site, MARKUP)
    await win_beginner(page, site, seconds=20)
    game = await BoardPage(page).game_id()
    for path, title in [
        ("/today", "Today's deal"),
        ("/best", "Best times"),
        ("/account", "Account"),
        ("/sign-in", "Sign in"),
    ]:
        await go(page, path)
        await expect(page).to_have_title(f"{title} · Surefoot")
        await expect(page.get_by_role("banner").locator("bdi")).to_have_text(MARKUP)
        await expect(page.get_by_role("main").locator("bdi")).to_have_text(MARKUP)
        await expect(page.locator("b")).to_have_count(0)

    await site.jump_to(datetime(2026, 3, 3, 12, tzinfo=UTC))
    stranger = await new_page()
    await stranger.goto(f"{site.url}/game/{game}")
    await expect(stranger.get_by_role("main").locator("bdi")).to_have_text(MARKUP)


async def test_a_deal_whose_answer_is_lost_still_leads_to_its_board(page, site):
    await join(page, site, "Ada")
    await page.goto(f"{site.url}/today")
    deals = await spoil_next(page, "DealDaily", arrives=True)
    await press(page, "Deal Beginner")
    terms = await page.get_by_role("dialog").inner_text()
    await press(page, "Deal")
    await BoardPage(page).expect_status("PLAYING")
    assert deals == [deals[0]] * 2
    assert "you have 1 minute to come back" in terms


async def test_translating_the_page_leaves_names_alone_and_the_countdown_running(page, site):
    await win_daily(site, "Rose", seconds=9)
    await join(page, site, "Hope")
    await page.clock.install()
    await page.goto(f"{site.url}/today")
    await expect(page.locator("bdi")).to_have_text(["Hope", "Rose"])
    await page.evaluate(TRANSLATE)
    await expect(page.get_by_role("heading", level=1)).to_have_text("TODAY'S DEAL")
    await page.clock.fast_forward(61_000)
    await expect(page.get_by_role("timer")).to_contain_text("11:58:")
    await expect(page.locator("bdi")).to_have_text(["Hope", "Rose"])
