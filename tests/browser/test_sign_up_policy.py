"""What the pages say when sign-up needs a code or is closed, or a name has had its attempt."""

import asyncio

from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.board_page import BoardPage
from tests.browser.members import come_back, join, submit
from tests.support.client import PASSWORD

CODE = "heather and gorse"


async def test_the_code_is_announced_and_asked_for(page, start_site):
    site = await start_site(sign_up="code", sign_up_code=CODE)
    await BoardPage.open(page, site.url)
    for path in ("/records", "/sign-in", "/account"):
        await page.goto(site.url + path)
        await expect(page.get_by_text("You need this site's sign-up code.")).to_be_visible()
    await page.goto(f"{site.url}/today")
    await expect(page.get_by_label("Sign-up code")).to_be_visible()

    await page.set_viewport_size({"width": 1366, "height": 450})
    await page.goto(f"{site.url}/sign-up")
    for label, text in {"Password": PASSWORD, "Name": "Ada", "Sign-up code": "moss"}.items():
        await page.get_by_label(label, exact=True).fill(text)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    await expect(page.get_by_role("alert")).to_contain_text("not this site's sign-up code")
    assert await axe_violations(page) == []
    await come_back(page)
    await submit(page, "Sign up", {"Sign-up code": CODE})

    await expect(page.get_by_role("banner")).to_contain_text("Ada")


async def test_a_sign_up_that_waits_says_so_and_its_lost_answer_is_remembered(page, site):
    await page.clock.install()
    await page.goto(f"{site.url}/sign-up")
    held = asyncio.Queue()
    await page.route(
        "**/graphql",
        lambda route: (
            held.put(route) if "signUp(" in route.request.post_data else route.continue_()
        ),
    )
    await submit(page, "Sign up", {"Name": "Ada", "Password": PASSWORD})
    route = await held.get()

    await page.clock.fast_forward(25_000)
    await expect(page.get_by_role("status").get_by_text("Still waiting")).to_be_visible()
    await site.member("Ada")
    await route.abort()
    await expect(page.get_by_role("alert")).to_contain_text("No answer came")
    await expect(page.get_by_text("Still waiting")).to_have_count(0)

    await submit(page, "Sign up", {})
    await (await held.get()).continue_()
    await expect(page.get_by_role("alert")).to_contain_text("probably by your last try")


async def test_a_closed_site_invites_nobody(page, start_site):
    site = await start_site(sign_up="closed")
    await BoardPage.open(page, site.url)
    await expect(page.get_by_role("link", name="Today's deal is for members")).to_be_visible()

    for path in ("/records", "/sign-in", "/account", "/today", "/sign-up"):
        await page.goto(site.url + path)
        await expect(page.get_by_text("This site is not taking new members.")).to_be_visible()
        assert await page.locator("a[href='/sign-up'], [autocomplete=new-password]").count() == 0
    assert await axe_violations(page) == []


async def test_a_name_that_has_had_its_attempt_is_told_so(page, site):
    earlier = await site.member("Ada")
    await earlier.deal(mode="DAILY")
    await earlier.mutate("deleteAccount", password=PASSWORD)
    await join(page, site, "Ada")

    await page.goto(f"{site.url}/today")

    card = page.get_by_role("region", name="Beginner", exact=True)
    await expect(card).to_contain_text("An earlier account with your name has had today's attempt")
    await expect(card).not_to_contain_text("Not played")
    await expect(card).not_to_contain_text("One daily at a time")
    await expect(page.get_by_role("button", name="Deal Expert")).to_be_visible()
