"""Becoming a member, filling in forms and playing the daily, for the tests of those pages."""

from playwright.async_api import Page

from tests.browser.board_page import BoardPage
from tests.support.client import PASSWORD, Client, operation


async def join(page: Page, site, name: str) -> str:
    """Signs up with the page's cookies, before it loads the app. Returns the session's token."""
    return await _start_session(page, site, "signUp", name)


async def sign_in(page: Page, site, member: Client) -> None:
    await _start_session(page, site, "signIn", (await member.me())["name"])


async def press(page: Page, button: str) -> None:
    await page.get_by_role("button", name=button, exact=True).click()


async def submit(page: Page, button: str, fields: dict[str, str]) -> None:
    for label, text in fields.items():
        await page.get_by_label(label, exact=True).fill(text)
    await press(page, button)


async def deal_daily(page: Page) -> BoardPage:
    """Deals Beginner from the page of today's deal."""
    await press(page, "Deal Beginner")
    await press(page, "Deal")
    board = BoardPage(page)
    await board.ready()
    return board


async def win_in(site, member: Client, game: dict, seconds: float) -> None:
    await site.advance(seconds)
    await member.win(game)


async def win_daily(site, name: str, seconds: float, size: str = "BEGINNER") -> Client:
    """A new member wins today's board through the API."""
    member = await site.member(name)
    await win_in(site, member, await member.deal(size, "DAILY"), seconds)
    return member


async def _start_session(page: Page, site, mutation: str, name: str) -> str:
    variables = {"name": name, "password": PASSWORD}
    query = operation("mutation", mutation, "token refusal { message }", variables)
    response = await page.request.post(
        f"{site.url}/graphql",
        headers={"Origin": site.url},
        data={"query": query, "variables": variables},
    )
    result = (await response.json())["data"][mutation]
    assert result["refusal"] is None
    return result["token"]
