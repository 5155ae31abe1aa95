"""Signing up, in and out, recovery and the account page, through the forms."""

import json

from playwright.async_api import Page, expect

from surefoot.server.web.callers import COOKIE
from tests.browser.axe import axe_violations
from tests.browser.board_page import BoardPage
from tests.browser.members import (
    come_back,
    forget_session,
    join,
    open_daily,
    press,
    sign_in,
    submit,
)
from tests.support.client import PASSWORD, Client

NEW_PASSWORD = "a lantern on the far bank"


async def name_behind(page: Page, site, token: str) -> str | None:
    response = await page.request.post(
        f"{site.url}/graphql",
        headers={"Authorization": f"Bearer {token}"},
        data={"query": "{ me { name } }"},
    )
    me = ((await response.json()).get("data") or {}).get("me")
    return me and me["name"]


async def test_a_guest_who_signs_up_keeps_their_record(page, site):
    board = await BoardPage.open(page, site.url)
    await board.lose(await site.mines(await board.game_id()))
    await page.goto(f"{site.url}/sign-up")
    await submit(page, "Sign up", {"Name": "Zoë", "Password": PASSWORD})
    await press(page, "I have saved it")
    await page.get_by_role("link", name="Records").click()
    await expect(page.get_by_role("region", name="History")).to_contain_text("Hit a mine")
    await expect(page.get_by_role("banner")).to_contain_text("Zoë")
    assert await page.evaluate("document.cookie") == ""


async def test_a_refused_form_says_why_and_keeps_what_was_typed(page, site):
    await site.member("Zoë")
    await page.goto(f"{site.url}/sign-up")
    await submit(page, "Sign up", {"Name": " ZOË ", "Password": PASSWORD})
    await expect(page.get_by_role("alert")).to_contain_text("taken")
    await expect(page.get_by_label("Name")).to_have_value(" ZOË ")
    await expect(page.get_by_label("Password", exact=True)).to_have_value(PASSWORD)


async def test_the_recovery_code_sets_a_new_password_and_signs_other_devices_out(new_page, site):
    home, away = await new_page(), await new_page()
    await home.goto(f"{site.url}/sign-up")
    await submit(home, "Sign up", {"Name": "Ada", "Password": PASSWORD})
    code = await home.get_by_role("code").inner_text()

    await away.goto(f"{site.url}/recover")
    form = {"Name": "ada", "Recovery code": code, "New password": NEW_PASSWORD}
    await submit(away, "Set the new password", form)
    assert await away.get_by_role("code").inner_text() != code

    await home.get_by_role("banner").get_by_role("link", name="Sign in").click()
    await submit(home, "Sign in", {"Name": "Ada", "Password": PASSWORD})
    await expect(home.get_by_role("alert")).to_be_visible()
    await submit(home, "Sign in", {"Password": NEW_PASSWORD})
    await expect(home.get_by_role("button", name="Deal Expert")).to_be_visible()


async def test_a_token_works_until_it_is_revoked_or_the_password_changes(new_page, site):
    page, program = await new_page(), await new_page()
    await join(page, site, "Ada")
    await page.goto(f"{site.url}/account")
    tokens = {}
    for name in ("bot", "script"):
        await submit(page, "Make a token", {"Token name": name})
        await expect(page.get_by_role("button", name=f"Revoke {name}")).to_be_visible()
        tokens[name] = await page.get_by_role("code").inner_text()

    await press(page, "Revoke bot")
    await press(page, "Revoke")
    await expect(page.get_by_role("button", name="Revoke bot")).to_be_hidden()
    assert await name_behind(program, site, tokens["bot"]) is None
    assert await name_behind(program, site, tokens["script"]) == "Ada"

    form = {"Current password": PASSWORD, "New password": NEW_PASSWORD}
    await submit(page, "Change password", form)
    await expect(page.get_by_text("Your password is changed.")).to_be_visible()
    await expect(page.get_by_text("You have no tokens.")).to_be_visible()
    assert await name_behind(program, site, tokens["script"]) is None


async def test_a_member_downloads_their_data_and_deletes_the_account(new_page, site):
    page, program = await new_page(), await new_page()
    token = await join(page, site, "Ada")
    await page.goto(f"{site.url}/account")
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download as JSON").click()
    exported = json.loads((await (await download.value).path()).read_text())
    assert exported["player"]["name"] == "Ada"

    await press(page, "Delete my account…")
    await submit(page, "Delete everything", {"Your password": "not the password"})
    await expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    assert await axe_violations(page) == []
    assert await name_behind(program, site, token) == "Ada"

    await submit(page, "Delete everything", {"Your password": PASSWORD})
    await expect(page.get_by_text("Your account and its data are deleted.")).to_be_visible()
    assert await name_behind(program, site, token) is None


async def test_other_tabs_follow_signing_out_and_in(page, site):
    await join(page, site, "Ada")
    other = await page.context.new_page()
    await other.goto(f"{site.url}/today")
    await expect(other.get_by_role("button", name="Deal Expert")).to_be_visible()

    await page.goto(f"{site.url}/account")
    await press(page, "Sign out")
    await expect(other.get_by_text("Today's deal is for members")).to_be_visible()

    await page.get_by_role("main").get_by_role("link", name="Sign in").click()
    await submit(page, "Sign in", {"Name": "Ada", "Password": PASSWORD})
    await expect(other.get_by_role("button", name="Deal Expert")).to_be_visible()


async def test_a_member_who_is_signed_out_during_a_daily_is_told_and_can_resume(page, site):
    elsewhere = await site.member("Ada")
    await sign_in(page, site, elsewhere)
    board = await open_daily(page, site.url)
    daily = await board.game_id()

    await elsewhere.enter("changePassword", currentPassword=PASSWORD, newPassword=PASSWORD)

    await expect(board.notices).to_contain_text("You were signed out")
    await board.notices.get_by_role("link", name="Sign in").click()
    await submit(page, "Sign in", {"Name": "Ada", "Password": PASSWORD})
    await page.get_by_role("link", name="Resume").click()
    await expect(board.root).to_have_attribute("data-game", daily)
    await expect(board.notices).to_be_empty()


async def test_signing_out_during_a_daily_asks_first(page, site):
    ada = await site.member("Ada")
    await sign_in(page, site, ada)
    await ada.deal("BEGINNER", "DAILY")
    await page.goto(f"{site.url}/account")
    await press(page, "Sign out")
    await expect(page.get_by_role("dialog")).to_contain_text("your one attempt")
    await press(page, "Stay signed in")
    await expect(page.get_by_text("Signed in as Ada")).to_be_visible()

    await press(page, "Sign out")
    await page.get_by_role("dialog").get_by_role("button", name="Sign out").click()
    await expect(page.get_by_role("alert")).to_have_text("You are not signed in.")


async def test_a_failed_change_of_password_is_not_shown_beside_an_earlier_success(page, site):
    await join(page, site, "Ada")
    await page.goto(f"{site.url}/account")
    form = {"Current password": PASSWORD, "New password": NEW_PASSWORD}
    await submit(page, "Change password", form)
    await expect(page.get_by_role("alert")).to_have_text("Your password is changed.")
    await submit(page, "Change password", form)
    await expect(page.locator(".notice.error")).to_be_visible()
    await expect(page.get_by_role("alert")).to_have_count(1)


async def test_a_refused_download_says_why(page, site):
    await join(page, site, "Ada")
    for _ in range(5):
        assert (await page.request.get(f"{site.url}/export.json")).ok
    await page.goto(f"{site.url}/account")
    await page.get_by_role("link", name="Download as JSON").click()
    await expect(page.get_by_role("alert")).to_contain_text("Nothing was downloaded. Too many")


async def test_a_session_that_expires_on_the_account_page_is_not_shown_as_signed_in(page, site):
    await join(page, site, "Ada")
    await page.goto(f"{site.url}/account")
    await expect(page.get_by_text("You have no tokens.")).to_be_visible()
    # Not by a jump of the clock, across which a request under way would renew the session.
    await site.sql("UPDATE sessions SET expires_at = $1", site.clock.now())
    await come_back(page)
    await expect(page.get_by_role("alert")).to_contain_text("Your session has ended")
    await expect(page.get_by_role("banner")).to_contain_text("Sign in")


async def test_a_token_that_was_revoked_elsewhere_goes_when_it_is_revoked_again(page, site):
    ada = Client(site.http, site.url, token=await join(page, site, "Ada"))
    made = await ada.mutate("createApiToken", "apiToken { id }", name="bot")
    await page.goto(f"{site.url}/account")
    await press(page, "Revoke bot")
    await ada.mutate("revokeApiToken", id=made["apiToken"]["id"])
    await press(page, "Revoke")
    await expect(page.get_by_text("You have no tokens.")).to_be_visible()
    await expect(page.get_by_role("alert")).to_contain_text("already revoked")


async def test_a_guest_chooses_whether_their_games_join_the_account(page, site):
    ada = await site.member("Ada")
    offer = page.get_by_role("checkbox", name="Bring the games")
    member = {"Name": "Ada", "Password": PASSWORD}

    async def visit_as_guest(path: str, *, plays: bool):
        await forget_session(page)
        guest = await site.guest()
        game = await guest.deal()
        if plays:
            await site.lose(guest, game)
        await page.context.add_cookies([{"name": COOKIE, "value": guest.token, "url": site.url}])
        await page.goto(site.url + path)

    async def played():
        await expect(page.get_by_role("banner")).to_contain_text("Ada")
        return (await ada.me("record { played }"))["record"]["played"]

    await visit_as_guest("/sign-in", plays=False)
    await expect(page.get_by_label("Name")).to_be_visible()
    await expect(offer).to_have_count(0)

    await visit_as_guest("/sign-in", plays=True)
    await offer.uncheck()
    assert await axe_violations(page) == []
    await submit(page, "Sign in", member)
    assert await played() == 0

    await visit_as_guest("/sign-in", plays=True)
    await submit(page, "Sign in", member)
    assert await played() == 1

    await visit_as_guest("/recover", plays=True)
    await expect(offer).to_be_checked()
    form = {"Name": "Ada", "Recovery code": ada.recovery_code, "New password": PASSWORD}
    await submit(page, "Set the new password", form)
    await expect(page.get_by_role("code")).to_be_visible()
    await ada.enter("signIn", name="Ada", password=PASSWORD)
    assert await played() == 2
