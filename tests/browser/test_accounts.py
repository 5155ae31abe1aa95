"""Signing up, in and out, recovery and the account page, through the forms."""

import json

from playwright.async_api import Page, expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import BoardPage
from tests.browser.members import deal_daily, join, press, sign_in, submit
from tests.support.client import PASSWORD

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
    await page.goto(f"{site.url}/today")
    board = await deal_daily(page)
    daily = await board.game_id()

    await elsewhere.enter("changePassword", currentPassword=PASSWORD, newPassword=PASSWORD)

    await expect(board.notices).to_contain_text("You were signed out")
    await board.notices.get_by_role("link", name="Sign in").click()
    await submit(page, "Sign in", {"Name": "Ada", "Password": PASSWORD})
    await page.get_by_role("link", name="Resume").click()
    await expect(board.root).to_have_attribute("data-game", daily)
    await expect(board.notices).to_be_empty()
