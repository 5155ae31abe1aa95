"""The pages that list things: rankings and records."""

from datetime import timedelta

from playwright.async_api import expect

from surefoot.play.coaching import assessor
from tests.browser.members import go, press, sign_in, win_daily, win_in
from tests.support.clock import MONDAY_NOON
from tests.support.small_board import deal_it_always, play


async def test_a_ranking_is_paged_and_shows_ones_own_row_wherever_it_is(page, site):
    members = [await site.member(f"Walker {number}") for number in range(1, 23)]
    games = [await member.deal("BEGINNER", "DAILY") for member in members]
    await site.advance(10)
    for member, game in zip(members[:-1], games[:-1], strict=True):
        await win_in(site, member, game, seconds=1)
    await sign_in(page, site, members[-1])

    await page.goto(f"{site.url}/best/beginner")
    first_page = [f"Walker {number}" for number in range(1, 21)]
    await expect(page.get_by_role("rowheader")).to_have_text(first_page)
    await win_in(site, members[-1], games[-1], seconds=1)
    await expect(page.get_by_role("rowheader")).to_have_text([*first_page, "Walker 22 You"])
    await press(page, "Next")
    await expect(page.get_by_role("rowheader")).to_have_text(["Walker 21", "Walker 22 You"])
    await expect(page.get_by_role("button", name="Next")).to_be_focused()
    await press(page, "Previous")
    await expect(page.get_by_role("rowheader")).to_have_count(21)


async def test_marked_wins_can_be_left_out(page, site):
    await win_daily(site, "Flash", seconds=0.5, size="INTERMEDIATE")
    await win_daily(site, "Ada", seconds=50, size="INTERMEDIATE")
    await page.goto(f"{site.url}/best/intermediate")
    await expect(page.get_by_role("rowheader")).to_have_text(["Flash Very fast", "Ada"])
    await page.get_by_label("Leave out marked wins").check()
    await page.reload()
    await expect(page.get_by_role("rowheader")).to_have_text(["Ada"])
    await expect(page.get_by_role("cell").first).to_have_text("1")


async def test_a_ranking_that_cannot_exist_says_so(page, site):
    await page.goto(f"{site.url}/best/huge")
    await expect(page.get_by_text("There is no page at this address.")).to_be_visible()
    await go(page, "/best/expert/2026-03-03")
    await expect(page.get_by_text("That day's boards have not been dealt yet.")).to_be_visible()
    await go(page, "/best/expert/2026-02-30")
    await expect(page.get_by_text("There is no page at this address.")).to_be_visible()


async def test_records_show_totals_runs_days_times_and_history(page, site):
    ada = await win_daily(site, "Ada", seconds=30)
    await site.jump_to(MONDAY_NOON + timedelta(days=1))
    await win_in(site, ada, await ada.deal("BEGINNER", "DAILY"), seconds=20)
    for _ in range(9):
        await ada.give_up(await ada.deal("EXPERT"))
        await site.advance(1)
    await sign_in(page, site, ada)
    await page.goto(f"{site.url}/records")

    figures = ["11", "2", "2 days", "2 days", "18%", "0 longest 2", "0 longest 2"]
    await expect(page.get_by_role("definition")).to_have_text(figures)
    daily = page.get_by_role("region", name="Beginner").get_by_role("row", name="Daily")
    await expect(daily.get_by_role("cell")).to_have_text(["2", "2 100%", "20.000 s"])
    calendar = page.get_by_role("region", name="Solved days")
    await expect(calendar.get_by_label("solved Beginner")).to_have_text(["2", "3"])
    await press(page, "Month before")
    await expect(calendar.get_by_role("table", name="February 2026")).to_contain_text("28")
    await expect(calendar.get_by_label("solved Beginner")).to_have_count(0)
    chart = page.get_by_role("img", name="best 20.000 s, average 25.000 s, latest 20.000 s")
    await expect(chart.locator("canvas")).to_be_visible()

    history = page.get_by_role("region", name="History")
    await expect(history.get_by_role("link")).to_have_count(10)
    await press(page, "Next")
    await expect(history.get_by_role("row").last).to_contain_text("30.000 s")
    await history.get_by_label("Wins only").check()
    await expect(history.get_by_role("link")).to_have_count(2)
    await history.get_by_role("link").first.click()
    await expect(page).to_have_title("Replay · Surefoot")
    await expect(page.get_by_role("grid")).to_be_visible()


async def test_back_from_a_replay_finds_the_history_as_it_was_left(page, site):
    ada = await site.member("Ada")
    for _ in range(15):
        await ada.give_up(await ada.deal("EXPERT"))
    await sign_in(page, site, ada)
    await page.goto(f"{site.url}/records")
    history = page.get_by_role("region", name="History")
    await history.get_by_label("Size").select_option("EXPERT")
    await expect(history.get_by_role("link")).to_have_count(10)
    await press(page, "Next")
    await expect(history.get_by_role("link")).to_have_count(5)
    await history.get_by_role("link").last.click()
    await expect(page.get_by_role("grid")).to_be_visible()

    await page.go_back()

    await expect(history).to_contain_text("Page 2")
    await expect(history.get_by_label("Size")).to_have_value("EXPERT")
    await expect(history.get_by_role("link")).to_have_count(5)
    await expect(history.get_by_role("link").last).to_be_in_viewport()


async def test_records_tell_how_each_game_went_and_keep_their_order_and_filters(
    page, site, monkeypatch
):
    deal_it_always(monkeypatch)
    monkeypatch.setattr(assessor, "_LATEST_GAMES", 2)
    ada = await site.member("Ada")
    await play(site, ada, "clean", seconds=2)
    await play(site, ada, "lucky", seconds=4)
    await play(site, ada, "known mine", seconds=1, grade="TOUGH")
    await sign_in(page, site, ada)
    await page.goto(f"{site.url}/records")
    progress, history = (page.get_by_role("region", name=name) for name in ("Progress", "History"))
    rows = history.locator("tbody tr")

    await expect(progress).to_contain_text("Still looking through about 1 game")
    await expect(rows).to_contain_text(["Known mine: 1-2-1", "Lucky: 1 guess", "Solved"])
    await site.services.assessor.drain()
    await expect(progress.get_by_role("definition").last).to_have_text("0 longest 1")
    await expect(rows.last.get_by_role("cell")).to_contain_text(
        ["Clean", "2.000 s", "3.00", "100%"]
    )
    tough = page.get_by_role("region", name="Beginner").get_by_role("row", name="Tough")
    await expect(tough.get_by_role("cell")).to_contain_text(["1", "0 0%"])

    await page.get_by_role("radio", name="3BV a second").check()
    await history.get_by_label("Fastest").check()
    await history.get_by_label("Grade").select_option("TOUGH")
    await history.get_by_label("Wins only").check()
    await page.reload()
    await expect(page.get_by_role("img", name="best 3.00, average 2.25")).to_be_visible()
    await expect(history).to_contain_text("no Tough wins. The “Wins only” filter hides the rest.")
    await press(page, "Show all Tough games")
    await expect(rows).to_contain_text(["Tough Beginner"])
    await history.get_by_label("Grade").select_option("")
    await expect(rows).to_contain_text(["2.000 s", "4.000 s", "1.000 s"])


async def test_only_what_the_totals_count_is_solved_or_a_win(page, site):
    ada = await site.member("Ada")
    hinted = await ada.deal()
    await ada.mutate("hint", game=hinted["id"])
    await ada.win(hinted)
    await ada.open(await ada.deal_layout("*..", "...", "..."), 2, 2)
    await ada.win(await ada.deal())
    await sign_in(page, site, ada)
    await page.goto(f"{site.url}/records")

    await expect(page.get_by_role("definition").nth(1)).to_have_text("1")
    badges = page.get_by_role("region", name="History").locator(".badge")
    await expect(badges).to_have_text(["Solved", "Practised", "Hinted"])
    await page.get_by_label("Wins only").check()
    await expect(badges).to_have_text(["Solved"])


async def test_the_date_field_and_the_ranking_agree(page, site):
    await page.goto(f"{site.url}/best")
    field = page.get_by_label("Day", exact=True)
    await field.fill("2026-04-01")
    await expect(page.get_by_text("That day's boards have not been dealt yet.")).to_be_visible()
    await expect(field).to_have_value("2026-04-01")
    await press(page, "Day before")
    await expect(page.get_by_role("heading", name="Beginner, today")).to_be_visible()
    await field.fill("")
    await field.blur()
    await expect(field).to_have_value("2026-03-02")
