"""The app with no network, after one visit."""

from playwright.async_api import expect

from tests.browser.installed import forget_downloads, install


async def test_help_opens_with_no_network(app_page, relay):
    await install(app_page, relay.url)
    await forget_downloads(app_page)
    relay.cut()
    await app_page.goto(f"{relay.url}/help")
    await expect(app_page.get_by_role("heading", name="How to play")).to_be_visible()
