"""Becoming a member, filling in forms and playing the daily, for the tests of those pages."""

import re

from playwright.async_api import Page, Route

from tests.browser.board_page import DEAL, BoardPage, mutate
from tests.support.client import PASSWORD, Client, operation

GO = """(path) => {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


async def join(page: Page, site, name: str) -> str:
    """Signs up with the page's cookies, before it loads the app. Returns the session's token."""
    return await _start_session(page, site, "signUp", name)


async def sign_in(page: Page, site, member: Client) -> None:
    await _start_session(page, site, "signIn", (await member.me())["name"])


async def forget_session(page: Page) -> None:
    """Leaves the app first, since an answer on its way would set the cookie again."""
    await page.goto("about:blank")
    await page.context.clear_cookies()


async def go(page: Page, path: str) -> None:
    """Moves within the app, which costs much less than loading it again."""
    await page.evaluate(GO, path)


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


async def open_daily(page: Page, url: str) -> BoardPage:
    """Visits the play page, where the member whose cookie it has finds today's Beginner dealt."""
    await mutate(page, url, DEAL, size="BEGINNER", mode="DAILY")
    return await BoardPage.open(page, url)


async def win_in(site, member: Client, game: dict, seconds: float) -> None:
    await site.advance(seconds)
    await member.win(game)


async def win_daily(site, name: str, seconds: float, size: str = "BEGINNER") -> Client:
    """A new member wins today's board through the API."""
    member = await site.member(name)
    await win_in(site, member, await member.deal(size, "DAILY"), seconds)
    return member


async def come_back(page: Page) -> None:
    """What a page is told when its tab is shown again."""
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


async def spoil_next(page: Page, operation_name: str, *, arrives: bool = False) -> list[dict]:
    """Loses the next such request or, if it `arrives`, its answer. Lists each one's variables."""
    sent = []

    async def spoil(route: Route):
        body = route.request.post_data_json
        is_named = re.match(rf"\s*\w+ {operation_name}\b", body["query"])
        if is_named:
            sent.append(body.get("variables"))
        if not is_named or len(sent) > 1:
            await route.fallback()
            return
        if arrives:
            await route.fetch(headers=await route.request.all_headers())
        await route.abort()

    await page.route("**/graphql", spoil)
    return sent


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
