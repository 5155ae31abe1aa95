"""A game's own page: its replay, or why it has none."""

from datetime import UTC, datetime

from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.members import join
from tests.browser.teaching import WALL, Teaching, opened_game
from tests.support.client import Client


async def test_a_stranger_steps_scrubs_sees_the_chances_and_keeps_their_place(page, new_page, site):
    board = await opened_game(page, site, WALL)
    await board.flag(1, 1)
    await board.click(0, 0)
    await board.expect_status("LOST")

    stranger = await new_page()
    teaching = Teaching(stranger)
    await stranger.goto(f"{site.url}/game/{await board.game_id()}")
    await expect(stranger.get_by_text("3 moves, by a guest")).to_be_visible()
    await teaching.button("Next click").click()
    await expect(teaching.cell(2, 2)).to_have_attribute("data-cell", "2")
    await stranger.get_by_role("checkbox", name="Show the chances").check()
    await expect(teaching.cell(0, 0)).to_have_text("20%")
    await expect(teaching.cell(2, 1)).to_have_attribute("data-tone", "safe")
    assert await axe_violations(stranger) == []

    await stranger.get_by_role("slider").press("End")
    await expect(stranger.get_by_text("open at row 1, column 1, hit a mine")).to_be_visible()
    await teaching.button("Previous click").click()
    await expect(teaching.cell(1, 1)).to_have_attribute("data-cell", "F")

    await stranger.get_by_role("link", name="Analyse this position").click()
    await expect(stranger.get_by_text("3 safe cells and 2 certain mines.")).to_be_visible()

    for come_back in (stranger.go_back, stranger.reload):
        await come_back()
        await expect(stranger.get_by_role("slider")).to_have_value("2")
        await expect(teaching.cell(0, 0)).to_have_text("20%")


async def test_a_phone_scrolls_to_each_click_of_a_tall_board(phone, site):
    guest = await site.guest()
    game = await guest.deal_layout(*["*" + "." * 29] * 16)
    clicks = [(29, 15), (1, 0)]
    for x, y in clicks:
        await guest.flag(game, x, y)
    await guest.open(game, 0, 0)
    await phone.goto(f"{site.url}/game/{game['id']}")
    teaching = Teaching(phone)
    for x, y in clicks:
        await teaching.button("Next click").tap()
        await teaching.expect_uncovered(f'[data-x="{x}"][data-y="{y}"]')


async def test_the_controls_start_clear_of_a_board_that_fits_the_window_with_them(new_page, site):
    guest = await site.guest()
    game = await guest.deal("INTERMEDIATE")
    await site.lose(guest, game)
    page = await new_page(viewport={"width": 1366, "height": 560})
    await page.goto(f"{site.url}/game/{game['id']}")
    await expect(page.get_by_role("slider")).to_be_in_viewport()
    await Teaching(page).expect_uncovered('[data-x="8"]')


async def test_playback_keeps_time_at_the_chosen_speed_and_pauses(page, site):
    board, teaching = await opened_game(page, site, WALL), Teaching(page)
    for x in range(5):
        await site.advance(2)
        await board.flag(x, 0)
        await board.settled()
    await board.click(1, 1)
    await board.expect_status("LOST")

    await page.clock.install(time=0)
    await page.goto(f"{site.url}/game/{await board.game_id()}")
    await page.get_by_role("radio", name="4").check()
    await page.clock.pause_at(3600)
    await teaching.button("Play").click()
    await page.clock.run_for(1250)
    await teaching.button("Pause").click()
    await page.clock.run_for(1250)
    await expect(page.get_by_role("slider")).to_have_value("3")


async def test_a_live_game_has_no_replay_and_is_private(page, new_page, site):
    board = await opened_game(page, site, WALL)
    link = f"{site.url}/game/{await board.game_id()}"
    await page.goto(link)
    await expect(page.get_by_text("You are still playing this game")).to_be_visible()

    stranger = await new_page()
    for address in (link, f"{site.url}/game/no-such-game"):
        await stranger.goto(address)
        await expect(stranger.get_by_text("There is no game to see here")).to_be_visible()


async def test_the_time_of_a_game_that_was_left_does_not_read_as_time_remaining(page, site):
    guest = await site.guest()
    socket = await guest.socket()
    game = await socket.deal_layout(*WALL.split())
    await socket.open(game, 4, 3)
    await socket.close()
    await site.sockets_become(0)
    await site.advance(120)
    await page.goto(f"{site.url}/game/{game['id']}")
    await expect(page.get_by_text("Left early Played for")).to_be_visible()


async def test_a_game_cut_short_says_why_it_has_no_replay(page, site):
    board = await opened_game(page, site, WALL)
    link = f"{site.url}/game/{await board.game_id()}"
    site.expect_no_pongs()
    await site.jump_to(datetime(2026, 3, 2, 13, tzinfo=UTC))
    await page.goto(link)
    await expect(page.get_by_text("This game was cut short on our side")).to_be_visible()


async def test_todays_board_can_be_watched_by_its_player_but_not_taken_away(page, site):
    ada = Client(site.http, site.url, token=await join(page, site, "Ada"))
    game = await site.lose(ada, await ada.deal(mode="DAILY"))
    await page.goto(f"{site.url}/game/{game['id']}")
    review = Teaching(page).review
    await expect(review).to_contain_text("Others may still play this board.")
    await expect(review.get_by_role("button")).to_have_text(["Show me how"])


async def test_a_long_game_is_fetched_page_by_page(page, site):
    socket = await (await site.guest()).socket()
    game = await socket.deal_layout(*WALL.split())
    flag = "mutation ($id: ID!) { flag(game: $id, x: 4, y: 0) { counted } }"
    for _ in range(500):
        await socket.call(flag, id=game["id"])
    await socket.open(game, 0, 0)
    await page.goto(f"{site.url}/game/{game['id']}")
    await expect(page.get_by_text("As dealt, with 501 clicks to come")).to_be_visible()
