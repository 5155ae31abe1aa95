"""Watching another's game on a sealed board, and comparing it with one's own."""

from playwright.async_api import expect

from tests.browser.axe import axe_violations
from tests.browser.members import go, join
from tests.support import matches
from tests.support.client import Client


async def test_one_who_has_finished_watches_a_guest_and_sees_where_the_time_went(page, site):
    ada = Client(site.http, site.url, token=await join(page, site, "Ada"))
    bo, match = await site.guest(), await matches.create(ada)
    theirs = await bo.win(await matches.deal(bo, match, name="Bo"))
    await page.goto(f"{site.url}/game/{theirs['id']}")
    await expect(page.get_by_text("first finish your own attempt")).to_be_visible()

    mine = await matches.deal(ada, match)
    await site.advance(7)
    await ada.win(mine)
    await page.reload()
    await expect(page.get_by_text("by Bo (guest)")).to_be_visible()
    await expect(page.get_by_role("link", name="See the match")).to_be_visible()
    await expect(page.get_by_role("region", name="Review")).to_contain_text("Others may still")
    await expect(page.locator(".review-actions").locator("a, button")).to_have_count(0)

    await page.get_by_role("link", name="Compare with your game").click()
    comparison = page.get_by_role("region", name="Comparison")
    await expect(comparison.get_by_role("heading")).to_have_text("You took 7.000 s more.")
    await comparison.get_by_role("button").click()
    await expect(page.get_by_role("gridcell", name="in the chosen part")).to_have_count(9)
    assert await axe_violations(page) == []

    await comparison.get_by_role("link", name="Watch your game instead").click()
    await expect(page.get_by_text("by you")).to_be_visible()
    await expect(comparison.get_by_role("row", name="In all")).to_contain_text("+7.000 s")

    cy = await site.guest()
    lost = await site.lose(cy, await matches.deal(cy, match, name="Cy"))
    await page.set_viewport_size({"width": 390, "height": 720})
    await go(page, f"/game/{lost['id']}?against={mine['id']}")
    await expect(comparison.get_by_role("heading")).to_contain_text("no times to compare")
    await expect(comparison).not_to_contain_text("+7.000 s")
    await expect(page.get_by_role("grid")).to_be_in_viewport(ratio=0.9)

    elsewhere = await site.lose(ada, await ada.deal("INTERMEDIATE"))
    await go(page, f"/game/{mine['id']}?against={elsewhere['id']}")
    await expect(comparison).to_contain_text("different boards")
