"""Reading and working the page of a group."""

from playwright.async_api import Locator, Page

from tests.browser.members import press, sign_in
from tests.support.client import Client


def card(page: Page, name: str) -> Locator:
    """A size's standings, or another titled part of the page."""
    return page.get_by_role("region", name=name, exact=True)


def rows(within: Locator | Page) -> Locator:
    return within.locator("tbody tr, tfoot tr")


def heading(page: Page) -> Locator:
    return page.get_by_role("heading", level=1)


async def open_group(page: Page, site, member: Client, group: dict) -> None:
    await sign_in(page, site, member)
    await page.goto(f"{site.url}/group/{group['id']}")
    await card(page, "Members").wait_for()


async def press_and_confirm(page: Page, button: str, answer: str) -> None:
    await press(page, button)
    await page.get_by_role("dialog").get_by_role("button", name=answer, exact=True).click()


async def add_to_group(site, group: dict) -> None:
    """Every member of the site who is not in it yet."""
    await site.sql(
        """
        INSERT INTO group_members (group_id, player_id, joined_at)
        SELECT $1, player_id, now() FROM members ON CONFLICT DO NOTHING
        """,
        group["id"],
    )
