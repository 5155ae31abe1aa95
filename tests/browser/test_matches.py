"""Matches in the browser: a race, ghosts, a challenge and its rematch."""

import re

from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import BoardPage, cells_showing
from tests.browser.hands import centre_of, stop_time
from tests.browser.matches import COUNTDOWN_SECONDS, MatchPage, notice, watch
from tests.browser.members import go, join, press, sign_in, submit
from tests.browser.teaching import Teaching
from tests.support import matches
from tests.support.client import PASSWORD
from tests.support.logic import mine_cells

LAPTOP = {"width": 1366, "height": 650}
IS_ON_THE_BOARD = "([x, y]) => document.elementFromPoint(x, y).closest('[role=grid]') !== null"
SOME_WAY = re.compile(r"^[1-9]\d?%$")


async def make_headway(board: BoardPage, mines: set) -> None:
    """Six cells that open alone: enough to move a ghost, and far from a win on Intermediate."""
    beside_a_mine = {(x + dx, y + dy) for x, y in mines for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    for cell in sorted(set(cells_showing(await board.rows(), ".")) & beside_a_mine - mines)[:6]:
        await board.cell(*cell).dispatch_event("click")
    await board.settled()


async def test_a_member_and_a_guest_race_on_two_processes_and_a_third_races_their_ghosts(
    page, phone, new_page, site, start_site
):
    other_site = await start_site()
    await join(page, site, "Ada")
    await page.goto(f"{site.url}/friends")
    await page.get_by_role("radio", name="Intermediate").check()
    await page.get_by_label("Race: hold it in a lobby").check()
    await press(page, "Open the lobby")
    adas_lobby = MatchPage(page)
    await adas_lobby.expect_place()
    match = await adas_lobby.match()
    bos_lobby = await MatchPage.open(phone, other_site.url, match)
    await bos_lobby.take_place("Bob")
    await expect(adas_lobby.waiting).to_have_text(["Ada You", "Bob Guest"])

    await press(page, "Start the race")
    await expect(phone.get_by_role("log")).to_contain_text("The race starts in")
    await site.advance(COUNTDOWN_SECONDS)
    ada, bob = await adas_lobby.board(), await bos_lobby.board()
    assert await ada.rows() == await bob.rows()
    games = {"Ada": await ada.game_id(), "Bob": await bob.game_id()}
    mines = await site.mines(games["Ada"])

    for player in (ada, bob):
        await make_headway(player, mines)
    await expect(ada.figure("Bob")).to_have_text(SOME_WAY)
    await expect(bob.figure("Ada")).to_have_text(SOME_WAY)
    await site.advance(30)
    await bob.lose(mines)
    await expect(ada.figure("Bob")).to_have_text("Hit a mine")
    await expect(bob.result).to_contain_text(re.compile(r"Ada is still playing, at [1-9]\d?%"))
    await site.advance(20)
    await ada.win(mines)
    await expect(ada.result).to_contain_text("You are 1st of 2.")
    await expect(bob.result).to_contain_text("Ada won in 50.000 s")

    await watch(page, "Bob")
    await expect(page).to_have_url(f"{site.url}/game/{games['Bob']}")
    await watch(phone, "Ada")
    await expect(phone).to_have_url(f"{other_site.url}/game/{games['Ada']}")

    late = await MatchPage.open(await new_page(), site.url, match)
    await expect(late.players).to_have_count(2)
    await expect(late.page.get_by_role("link", name="Watch")).to_have_count(0)
    cyd = await late.play("Cyd")
    for ghost in ("Ada", "Bob"):
        await expect(cyd.figure(ghost)).to_have_text(SOME_WAY)
    await site.linger(30)
    await expect(cyd.figure("Bob")).to_have_text("Hit a mine")
    await expect(cyd.figure("Ada")).to_have_text(SOME_WAY)
    await site.linger(30)
    await expect(cyd.figure("Ada")).to_have_text("50.000 s")
    await late.page.keyboard.press("r")
    await cyd.expect_said(
        re.compile(r"^You are 3rd of 3, at 0%\. Ada: solved in 50\.000 s\. Bob, a")
    )

    # Bob is watching a replay, and is told.
    await go(page, f"/match/{match['id']}")
    await press(page, "Rematch")
    await expect(notice(phone)).to_contain_text("Ada asked for a rematch.")
    await expect(phone.get_by_role("log")).to_contain_text("Ada asked for a rematch.")
    await press(phone, "Join")
    await expect(adas_lobby.waiting).to_have_text(["Ada You", "Bob Guest"])
    await expect(phone.get_by_role("heading", level=1)).to_have_text("Intermediate rematch")
    await expect(notice(phone)).to_have_count(0)


async def test_a_challenge_is_played_and_sent_and_its_rematch_brings_the_friend_along(
    new_page, phone, site
):
    page = await new_page(permissions=["clipboard-read", "clipboard-write"])
    board = await BoardPage.open(page, site.url)
    won = await site.mines(await board.game_id())
    await board.win(won)
    await press(page, "Challenge a friend on a new board")
    ada = await MatchPage(page).play("Ada")
    mines = await site.mines(await ada.game_id())
    assert mines != won
    await ada.win(mines)
    await press(page, "Send the link")
    link = (await page.evaluate("navigator.clipboard.readText()")).split()[-1]

    await phone.clock.install()
    await phone.goto(link)
    friend = MatchPage(phone)
    await friend.enter("Play", "Ada")
    await expect(friend.entry.get_by_role("alert")).to_contain_text("The name Ada is taken")
    bob = await friend.play("Bob")
    await bob.lose(mines)
    await expect(ada.result.get_by_role("row", name="Bob")).to_contain_text("Hit a mine")

    await expect(bob.button("Rematch")).to_be_visible()
    await stop_time(phone)
    await press(page, "Rematch")
    await bob.hear_of_rematch()
    await expect(bob.result).to_contain_text("Ada (guest) asked for a rematch.")
    await phone.clock.resume()
    await phone.clock.fast_forward(5000)
    for each in (page, phone):
        await expect(MatchPage(each).entry.get_by_role("button", name="Play")).to_be_visible()
        await expect(MatchPage(each).players).to_have_text([re.compile("Ada"), re.compile("Bob")])
    assert phone.url == page.url != link

    await go(page, "/friends")
    await expect(page.get_by_role("link", name="Beginner match")).to_contain_text("Has a rematch")


async def test_a_lobby_outlasts_a_reload_and_a_cut_line_but_deals_nobody_long_after_the_start(
    page, site, relay
):
    maker = await site.member("Ada")
    missed, race = [await matches.create(maker, lobby=True) for _ in range(2)]
    lobby = await MatchPage.open(page, relay.url, missed)
    await lobby.take_place("Bob")
    relay.cut()
    await expect(lobby.entry).to_contain_text("Your place is kept")
    await matches.change(maker, "startMatch", missed)
    await site.advance(COUNTDOWN_SECONDS + 30)
    relay.mend()
    await expect(lobby.entry).to_contain_text("The race has started.")

    await go(page, f"/match/{race['id']}")
    await expect(page.get_by_label("Your name")).to_have_value("Bob")
    await lobby.take_place()
    await matches.change(maker, "startMatch", race)
    await page.reload()
    await expect(lobby.countdown).to_be_visible()
    await site.advance(COUNTDOWN_SECONDS)
    await lobby.board()
    assert await matches.standings(maker, race, "status") == [("PLAYING",)]
    assert await matches.standings(maker, missed, "status") == [(None,)]


async def test_one_who_wanders_from_a_lobby_is_called_but_not_dealt_until_they_sign_out(
    phone, site
):
    ada, bob = await site.member("Ada"), await site.member("Bob")
    race = await matches.create(ada, lobby=True)
    await sign_in(phone, site, bob)
    await (await MatchPage.open(phone, site.url, race)).take_place()
    board = await BoardPage.open(phone, site.url)
    place = await board.place()

    await matches.change(ada, "startMatch", race)
    await expect(notice(phone)).to_contain_text("Your race starts in")
    await site.advance(COUNTDOWN_SECONDS)
    await expect(notice(phone)).to_contain_text("Your race has started.")
    await expect(notice(phone).get_by_role("link")).to_have_attribute(
        "href", f"/match/{race['id']}"
    )
    assert await board.place() == place
    assert await matches.standings(ada, race, "status") == [(None,)]
    await press(phone, "Dismiss")
    await expect(notice(phone)).to_have_count(0)

    await matches.change(ada, "rematch", race)
    await go(phone, "/training/1-1")
    await expect(phone.get_by_role("grid")).to_be_visible()
    await expect(notice(phone)).to_be_visible()
    for control in (".brand", ".puzzle-head a"):
        await phone.locator(control).click(trial=True)
    await go(phone, "/account")
    await expect(notice(phone)).to_contain_text("Ada asked for a rematch.")
    await press(phone, "Sign out")
    await expect(notice(phone)).to_have_count(0)
    assert await phone.evaluate("localStorage['surefoot.last-match']") == "null"


async def test_a_second_tap_on_play_digs_nothing_and_a_sign_in_says_what_it_ends(phone, site):
    ada = await site.member("Ada")
    match = await matches.create(ada, size="EXPERT")
    await ada.give_up(await matches.deal(ada, match))
    # Tall enough that the board does not scroll to its opening, away from the tap.
    await phone.set_viewport_size({"width": 390, "height": 1000})
    await phone.clock.install()
    shown = await MatchPage.open(phone, site.url, match)
    await phone.get_by_label("Your name").fill("Bob")
    place = await centre_of(phone.get_by_role("button", name="Play", exact=True))
    await stop_time(phone)
    await phone.touchscreen.tap(*place)
    await phone.wait_for_url(f"{site.url}/")
    await phone.clock.run_for(700)
    board = await shown.board()
    await phone.touchscreen.tap(*place)
    await phone.clock.resume()
    assert await phone.evaluate(IS_ON_THE_BOARD, place)
    assert await board.stored_clicks(site) == []

    await go(phone, "/sign-in")
    await expect(phone.get_by_text("unless the account has already played it")).to_be_visible()
    await submit(phone, "Sign in", {"Name": "Ada", "Password": PASSWORD})
    await expect(phone.get_by_role("alert")).to_contain_text("had already played that match")


async def test_a_members_match_leads_through_sign_in_waits_for_a_daily_and_is_closed(page, site):
    ada = await site.member("Ada")
    match = await matches.create(ada, admits="MEMBERS")
    daily = await ada.deal("BEGINNER", "DAILY")
    shown = await MatchPage.open(page, site.url, match)
    await expect(shown.entry).to_contain_text("This match is for members.")
    await shown.entry.get_by_role("link", name="Sign in").click()
    await submit(page, "Sign in", {"Name": "Ada", "Password": PASSWORD})

    await expect(shown.entry).to_contain_text("You have a daily under way")
    await shown.enter("Play")
    await expect(shown.entry.get_by_role("alert")).to_be_visible()
    assert (await ada.game(daily))["status"] == "PLAYING"

    await press(page, "Close the match")
    await press(page, "Close it")
    await expect(shown.entry).to_contain_text("This match is closed")
    await go(page, "/match/nothing")
    await expect(page.get_by_role("heading", level=1)).to_have_text("No such match")


async def test_on_a_laptop_a_match_survives_a_slip_and_all_of_its_loss_fits(new_page, site):
    page = await new_page(viewport=LAPTOP)
    ada, bob = await site.member("Ada"), await site.member("Bob")
    match = await matches.create(ada, size="EXPERT")
    await matches.deal(ada, match)
    await sign_in(page, site, bob)
    await page.clock.install()
    board = await (await MatchPage.open(page, site.url, match)).play()
    await expect(board.button("Hint")).to_have_count(0)
    await page.keyboard.press("F2")
    await expect(page.get_by_role("dialog", name="Give up this match?")).to_be_visible()
    await press(page, "Keep playing")

    # A needless guess has the longest verdict.
    await board.lose(await site.mines(await board.game_id()) - mine_cells(await board.rows(), 99))
    await expect(board.button("Rematch")).to_be_visible()
    for part in (Teaching(page).review, board.result, page.locator(".play-picker")):
        await expect(part).to_be_in_viewport(ratio=1)

    await stop_time(page)
    await matches.change(ada, "rematch", match)
    await board.hear_of_rematch()
    await expect(Teaching(page).review).to_be_in_viewport(ratio=1)
    await press(page, "Stay")
    await page.clock.resume()
    await expect(board.spoken).to_contain_text("Ada asked for a rematch. You join it in 5 seconds")
    await page.clock.fast_forward(6000)
    await expect(board.button("Join rematch")).to_be_focused()
    await expect(Teaching(page).review).to_be_in_viewport(ratio=1)
    rematch = await matches.read(ada, match, "id: rematchId")
    assert await matches.standings(ada, rematch, "name") == [("Ada",)]


async def test_on_a_phone_the_bars_never_move_an_upright_board_and_stay_hidden(phone, site):
    maker = await site.guest()
    match = await matches.create(maker, size="EXPERT")
    board = await (await MatchPage.open(phone, site.url, match)).play("Ada")
    place = await board.place()
    for number in range(6):
        await matches.deal(await site.guest(), match, name=f"{'W' * 22} {number}")
    await expect(board.bars).to_have_count(4)
    for bar in await board.bars.all():
        await expect(bar).to_be_in_viewport(ratio=1)
        # A label that lies on its own bar cannot be taken for the next one's.
        assert await bar.locator(".bar-track").bounding_box() == await bar.bounding_box()
    assert await board.place() == place
    assert await axe_violations(phone) == []

    await board.button("Hide rivals").dispatch_event("click")
    await expect(board.bars).to_have_count(0)
    assert await board.place() == place
    await board.reload()
    await expect(board.button("Show rivals")).to_be_visible()

    await board.win(await site.mines(await board.game_id()))
    await expect(board.result.locator(".standing-share").first).to_have_css("clip-path", "none")

    # One who is reading the review is not taken along.
    await Teaching(phone).review.get_by_role("link").first.focus()
    await matches.change(maker, "rematch", match)
    await board.expect_said(re.compile(r"^There is a rematch\.$"))
    await expect(board.button("Join rematch")).to_be_visible()
