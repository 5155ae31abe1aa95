"""A new release replaces the cached app, and takes nothing from a player."""

import asyncio

import pytest
from playwright.async_api import Page, expect

from tests.browser.board_page import GARDEN, BoardPage
from tests.browser.installed import (
    forget_downloads,
    install,
    make_next_release,
    until_installed,
)
from tests.browser.members import go

SCRIPT = "document.querySelector('script[type=module]').src"
CACHE_COUNT = "caches.keys().then((names) => names.length)"
# Says whether the page then began to load afresh.
COME_BACK_AFTER = """(minutes) => {
  let reloads = false;
  navigation.onnavigate = () => { reloads = true; };
  const turn = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  turn(true);
  const now = Date.now;
  Date.now = () => now() + minutes * 60_000;
  turn(false);
  Date.now = now;
  return reloads;
}"""
HEAR_OF_RELEASE = """() => {
  window.outdated = new Promise((resolve) => navigator.serviceWorker.addEventListener(
    "message", ({ data }) => data.isCurrent || resolve()));
}"""
FAILED_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((go) => setTimeout(go, 20));
}"""


@pytest.fixture
def next_release(tmp_path):
    return make_next_release(tmp_path / "static")


async def runs_next_release(page: Page) -> bool:
    return (await page.evaluate(SCRIPT)).endswith("-next.js")


async def test_a_tab_keeps_its_release_through_a_game_and_then_moves_on(
    app_page, site, start_site, relay, next_release
):
    page, reader = app_page, await app_page.context.new_page()
    board = await BoardPage.open(page, relay.url, GARDEN)
    await board.flag(0, 0)
    await board.settled()
    await until_installed(page)
    await reader.goto(f"{relay.url}/help")
    for tab in page, reader:
        await tab.evaluate(HEAR_OF_RELEASE)

    relay.switch_to((await start_site(static_dir=next_release)).url)
    for tab in page, reader:
        await tab.evaluate("outdated")
    await forget_downloads(page)
    assert not await page.evaluate(COME_BACK_AFTER, 60)
    assert not await reader.evaluate(COME_BACK_AFTER, 60)
    await page.get_by_role("link", name="Guide").first.click()
    await expect(page.get_by_role("heading", name="Strategy guide")).to_be_visible()
    assert not await runs_next_release(page)

    await go(page, "/")
    await board.ready()
    await board.win(await site.mines(await board.game_id()))
    await board.settled()
    assert not await page.evaluate(COME_BACK_AFTER, 5)
    async with page.expect_event("load"):
        await page.get_by_role("link", name="Best times").first.click()
    assert await runs_next_release(page)
    assert await page.evaluate(CACHE_COUNT) == 2

    async with reader.expect_event("load"):
        assert await reader.evaluate(COME_BACK_AFTER, 5)
    assert await runs_next_release(reader)
    async with asyncio.timeout(20):
        while await page.evaluate(CACHE_COUNT) > 1:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert not await reader.evaluate(COME_BACK_AFTER, 5)


async def test_a_release_that_cannot_be_had_whole_leaves_the_old_one_working(
    app_page, start_site, relay, next_release
):
    page = app_page
    await install(page, f"{relay.url}/help")
    for file in next_release.glob("assets/index-*.js"):
        file.unlink()
    relay.switch_to((await start_site(static_dir=next_release)).url)
    await page.evaluate(FAILED_UPDATE)
    await forget_downloads(page)

    for change in relay.mend, relay.cut:
        change()
        await page.goto(f"{relay.url}/guide")
        await expect(page.get_by_role("heading", name="Strategy guide")).to_be_visible()
        assert not await runs_next_release(page)
