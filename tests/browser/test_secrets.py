"""The recovery code and a new API token, which the server gives only once."""

from playwright.async_api import Page, expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import BoardPage
from tests.browser.members import forget_session, join, press, spoil_next, submit
from tests.support.client import PASSWORD, code

ADA = {"Name": "Ada", "Password": PASSWORD}


async def is_on_the_device(page: Page, secret: str) -> bool:
    return secret in await page.evaluate("JSON.stringify([localStorage, sessionStorage])")


async def recovers(site, recovery_code: str) -> bool:
    arguments = {"name": "Ada", "code": recovery_code, "password": PASSWORD}
    return code(await site.stranger().enter("recoverAccount", **arguments)) is None


async def test_the_recovery_code_stays_until_it_is_confirmed(page, site):
    await page.goto(f"{site.url}/sign-up")
    await submit(page, "Sign up", ADA)
    saved = page.get_by_role("button", name="I have saved it")
    await saved.dispatch_event("click", {"detail": 2})
    await page.reload()
    secret = await page.get_by_role("code").inner_text()
    await expect(page.get_by_role("code")).to_have_attribute("translate", "no")
    await page.get_by_role("link", name="Guide").click()
    await page.go_back()
    await expect(page.get_by_role("code")).to_have_text(secret)

    other = await page.context.new_page()
    board = await BoardPage.open(other, site.url)
    reminder = other.get_by_role("link", name="Save your recovery code")
    await reminder.click()
    await expect(other.get_by_role("code")).to_have_text(secret)
    assert await axe_violations(other) == []
    await other.go_back()
    await board.ready()
    place = await board.grid.bounding_box()

    await saved.click()
    await expect(reminder).to_have_count(0)
    assert await board.grid.bounding_box() == place
    assert not await is_on_the_device(page, secret)
    assert await recovers(site, secret)


async def test_account_issues_a_new_code_and_signing_out_forgets_every_secret(page, site):
    await join(page, site, "Ada")
    await page.goto(f"{site.url}/account")
    await submit(page, "Make a token", {"Token name": "bot"})
    token = await page.get_by_role("code").inner_text()
    await page.reload()
    await expect(page.get_by_role("code")).to_have_text(token)

    await submit(page, "Get a new code", {"Password": "not the password"})
    await expect(page.locator(".notice.error")).to_be_visible()
    await submit(page, "Get a new code", {"Password": PASSWORD})
    await expect(page.get_by_role("heading", name="Keep your recovery code")).to_be_focused()
    await expect(page.get_by_role("code").first).to_be_in_viewport()
    secret = await page.get_by_role("code").first.inner_text()

    await press(page, "Sign out")
    await expect(page.get_by_text("You are not signed in.")).to_be_visible()
    assert not await is_on_the_device(page, secret)
    assert not await is_on_the_device(page, token)
    assert await recovers(site, secret)


async def test_a_sign_up_whose_answer_is_lost_still_ends_with_a_code_for_its_member_alone(
    page, site
):
    await page.goto(f"{site.url}/today")
    await spoil_next(page, "SignUp", arrives=True)
    await submit(page, "Sign up", ADA)
    secret = await page.get_by_role("code").inner_text()

    await forget_session(page)
    await join(page, site, "Bo")
    await page.goto(f"{site.url}/today")
    await expect(page.get_by_role("button", name="Deal Expert")).to_be_visible()
    await expect(page.get_by_role("code")).to_have_count(0)
    assert await recovers(site, secret)
