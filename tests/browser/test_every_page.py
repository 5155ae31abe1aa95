"""Every page, by Day and by Night, on a desktop and a phone: axe passes it, and it fits."""

import pytest
from playwright.async_api import Page, expect

from tests.browser.axe import axe_violations
from tests.browser.members import sign_in, win_daily, win_in

VISITORS_PAGES = ["/sign-in", "/sign-up", "/recover", "/today", "/nowhere"]
MEMBERS_PAGES = [
    *("/", "/today", "/best", "/records", "/account"),
    *("/settings", "/help", "/guide", "/practice", "/analyse"),
]

GO = """(path) => {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}"""
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


async def faults_of(page: Page) -> list[str]:
    await page.get_by_role("heading", level=1).wait_for(state="attached")
    await expect(page.locator(".loading, [aria-busy=true], [data-busy=true]")).to_have_count(0)
    faults = []
    for scheme, look in (("light", "day"), ("dark", "night")):
        await page.emulate_media(color_scheme=scheme)
        await expect(page.locator("html")).to_have_attribute("data-theme", look)
        faults += [f"{page.url} by {look}: {fault}" for fault in await axe_violations(page)]
    if await page.evaluate(OVERFLOW) > 0:
        faults.append(f"{page.url} scrolls sideways")
    return faults


async def tour(page: Page, url: str, paths: list[str]) -> list[str]:
    """Moves within the app after the first page, so that axe is loaded once."""
    await page.goto(url + paths[0])
    faults = await faults_of(page)
    for path in paths[1:]:
        await page.evaluate(GO, path)
        faults += await faults_of(page)
    return faults


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
async def test_every_page_passes_axe_and_fits(new_page, site, phone):
    page = await new_page(phone=phone, reduced_motion="reduce")
    faults = await tour(page, site.url, VISITORS_PAGES)

    member = await win_daily(site, "W" * 24, seconds=30)
    game = await member.deal("BEGINNER")
    await win_in(site, member, game, seconds=20)
    await sign_in(page, site, member)
    faults += await tour(page, site.url, [*MEMBERS_PAGES, f"/game/{game['id']}"])
    assert faults == []


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
async def test_the_api_explorer_passes_axe_and_fits(new_page, site, phone):
    page = await new_page(phone=phone)
    for scheme in ("light", "dark"):
        await page.emulate_media(color_scheme=scheme)
        await page.goto(f"{site.url}/graphiql")
        await expect(page.get_by_text("enterAsGuest")).to_be_visible()
        assert await axe_violations(page) == []
        assert await page.evaluate(OVERFLOW) == 0
