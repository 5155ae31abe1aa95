"""Pages left open follow what happens elsewhere, and come back by themselves after a failure."""

from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from tests.browser.board_page import GARDEN, BoardPage
from tests.browser.members import come_back, join, sign_in, spoil_next, win_daily, win_in
from tests.browser.teaching import opened_game
from tests.support.client import Client


async def test_records_and_today_follow_a_game_on_another_device(page, site):
    ada = await site.member("Ada")
    await win_in(site, ada, await ada.deal(), seconds=30)
    await sign_in(page, site, ada)
    today = await page.context.new_page()
    await today.goto(f"{site.url}/today")
    card = today.get_by_role("region", name="Beginner")
    await expect(card).to_contain_text("Not played")
    await page.goto(f"{site.url}/records")
    history = page.get_by_role("region", name="History").get_by_role("link")
    await expect(history).to_have_count(1)

    daily = await ada.deal("BEGINNER", "DAILY")
    await expect(card).to_contain_text("Under way")
    await win_in(site, ada, daily, seconds=20)
    await win_in(site, ada, await ada.deal(), seconds=10)

    await expect(card).to_contain_text("Solved")
    figures = ["3", "3", "1 day", "1 day", "100%", "3 longest 3", "3 longest 3"]
    await expect(page.get_by_role("definition")).to_have_text(figures)
    await expect(history).to_have_count(3)
    await expect(page.get_by_role("link", name="2 March 2026: solved Beginner")).to_be_visible()
    await expect(page.get_by_role("img", name="latest 10.000 s")).to_be_visible()


async def test_todays_card_and_its_copy_follow_a_faster_win(new_page, site):
    page = await new_page(permissions=["clipboard-read", "clipboard-write"])
    await sign_in(page, site, await win_daily(site, "Ada", seconds=30))
    await page.goto(f"{site.url}/today")
    card = page.get_by_role("region", name="Beginner")
    await expect(card).to_contain_text("rank 1")
    await win_daily(site, "Bo", seconds=20)
    await expect(card).to_contain_text("rank 2 of 2")
    await card.get_by_role("button", name="Share").click()
    assert "rank 2" in await page.evaluate("navigator.clipboard.readText()")


async def test_yesterdays_ranking_gets_a_late_win(page, site):
    await site.jump_to(datetime(2026, 3, 2, 23, 59, 55, tzinfo=UTC))
    ada = await site.member("Ada")
    game = await ada.deal("BEGINNER", "DAILY")
    await site.advance(10)
    await page.clock.install()
    await page.goto(f"{site.url}/best/beginner/2026-03-02")
    await expect(page.get_by_text("No wins on this day.")).to_be_visible()
    await ada.win(game)
    await page.clock.fast_forward(10_000)
    await expect(page.get_by_role("rowheader")).to_have_text("Ada")


async def test_a_failed_second_look_keeps_the_page_and_is_made_again(page, site):
    ada = Client(site.http, site.url, token=await join(page, site, "Ada"))
    await page.goto(f"{site.url}/account")
    await expect(page.get_by_text("You have no tokens.")).to_be_visible()
    await page.evaluate("""new MutationObserver(() => {
      window.hasFailed ||= document.querySelector("[role=alert]") !== null;
    }).observe(document.body, { childList: true, subtree: true })""")

    looks = await spoil_next(page, "ApiTokens")
    await ada.mutate("createApiToken", name="bot")
    await page.evaluate("dispatchEvent(new Event('focus'))")
    await expect(page.get_by_role("button", name="Revoke bot")).to_be_visible()
    assert not await page.evaluate("window.hasFailed")
    assert len(looks) > 1


async def test_analyse_recovers_from_one_failed_request(page, site):
    await spoil_next(page, "Analyse")
    await page.goto(f"{site.url}/analyse")
    await expect(page.get_by_text("Surefoot cannot be reached")).to_be_visible()
    await expect(page.get_by_role("button", name="Show the easiest")).to_be_visible()


async def test_a_page_opened_offline_comes_with_the_network_and_the_game_is_kept(page, site):
    await opened_game(page, site, GARDEN)
    await page.evaluate("window.sameDocument = true")
    await page.context.set_offline(True)
    await page.get_by_role("link", name="Best times").click()
    await expect(page.get_by_text("did not load")).to_be_visible()
    await page.context.set_offline(False)
    await expect(page.get_by_text("No wins yet")).to_be_visible()
    assert await page.evaluate("window.sameDocument")


async def test_code_that_failed_to_load_is_fetched_again_under_a_live_board(page, site):
    board = await opened_game(page, site, GARDEN)
    await page.evaluate("window.sameDocument = true")
    await page.route("**/assets/*.js", lambda route: route.abort())
    await board.button("Hint").click()
    await expect(page.get_by_text("did not load")).to_be_visible()
    await page.unroute_all()
    await come_back(page)
    await expect(page.get_by_text("did not load")).to_be_hidden()
    assert await page.evaluate("window.sameDocument")


@pytest.mark.parametrize(
    ("renamed", "last_asked"),
    [("BestPage-*.js*", ".js?"), ("BestPage-*", ".css")],
    ids=["code", "code and styles"],
)
async def test_a_new_release_reloads_the_page_only_when_the_game_is_over(
    page, site, renamed, last_asked
):
    ada = Client(site.http, site.url, token=await join(page, site, "Ada"))
    daily = await ada.deal(mode="DAILY")
    await BoardPage.open(page, site.url)
    await page.evaluate("window.sameDocument = true")
    await page.route(f"**/assets/{renamed}", lambda route: route.fulfill(status=404))
    await page.get_by_role("link", name="Best times").click()
    await expect(page.get_by_text("did not load")).to_be_visible()
    for _ in range(2):
        async with page.expect_response(lambda response: last_asked in response.url):
            await page.get_by_role("button", name="Try again").click()
    assert await page.evaluate("window.sameDocument")

    async with page.expect_event("load"):
        await ada.give_up(daily)
