"""Every page, by Day and by Night, on a desktop and a phone: axe passes it, and it fits."""

import pytest
from playwright.async_api import Page, expect

from tests.browser.axe import axe_violations
from tests.browser.members import go, sign_in, win_daily, win_in
from tests.support import matches
from tests.support.groups import form_group

VISITORS_PAGES = [
    "/sign-in",
    "/sign-up",
    "/recover",
    "/today",
    "/training",
    "/first-board",
    "/nowhere",
]
MEMBERS_PAGES = [
    *("/", "/today", "/best", "/records", "/account"),
    *("/settings", "/help", "/guide", "/practice", "/analyse"),
    *("/training", "/training/counting", "/friends", "/week"),
]

OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


async def faults_of(page: Page, full_look: str) -> list[str]:
    """The other look has the same elements, so only its colours are checked."""
    await page.get_by_role("heading", level=1).wait_for(state="attached")
    await expect(page.locator(".loading, [aria-busy=true], [data-busy=true]")).to_have_count(0)
    faults = []
    for scheme, look in (("light", "day"), ("dark", "night")):
        await page.emulate_media(color_scheme=scheme)
        await expect(page.locator("html")).to_have_attribute("data-theme", look)
        violations = await axe_violations(page, only_colours=look != full_look)
        faults += [f"{page.url} by {look}: {fault}" for fault in violations]
    if await page.evaluate(OVERFLOW) > 0:
        faults.append(f"{page.url} scrolls sideways")
    return faults


async def tour(page: Page, url: str, paths: list[str], full_look: str) -> list[str]:
    """Moves within the app after the first page, so that axe is loaded once."""
    await page.goto(url + paths[0])
    faults = await faults_of(page, full_look)
    for path in paths[1:]:
        await go(page, path)
        faults += await faults_of(page, full_look)
    return faults


@pytest.mark.parametrize(
    ("phone", "full_look"), [(False, "day"), (True, "night")], ids=["desktop", "phone"]
)
async def test_every_page_passes_axe_and_fits(new_page, site, phone, full_look):
    page = await new_page(phone=phone)
    name = "W" * 24
    member, friend = await win_daily(site, name, seconds=30), await site.member("Bo")
    await site.lose(friend, await friend.deal("BEGINNER", "DAILY"))
    group = await form_group(member, friend, name="M" * 24)
    match = await matches.create(member, admits="GROUP", group=group["id"])
    await site.lose(friend, await matches.deal(friend, match))
    lobby = await matches.create(member, lobby=True)
    sent = [f"/join/{group['invite']}", f"/match/{lobby['id']}"]
    faults = await tour(page, site.url, [*VISITORS_PAGES, *sent], full_look)

    game = await member.deal("BEGINNER")
    await win_in(site, member, game, seconds=20)
    await sign_in(page, site, member)
    own = [
        f"/game/{game['id']}",
        f"/group/{group['id']}",
        f"/match/{match['id']}",
        f"/member/{name}",
    ]
    faults += await tour(page, site.url, [*MEMBERS_PAGES, *own], full_look)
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
