"""The app as a service worker keeps it.

Use the `app_page` and `relay` fixtures. Playwright's `set_offline` does not reach a worker's own
requests, whereas `relay.cut()` leaves neither the page nor its worker any way to the site.
"""

from playwright.async_api import Page


async def until_installed(page: Page) -> None:
    """Waits until the whole app is cached, and its worker serves this page."""
    await page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


async def install(page: Page, url: str) -> None:
    await page.goto(url)
    await until_installed(page)


async def forget_downloads(page: Page) -> None:
    """Empties the browser's own cache, which would otherwise stand in for the worker's."""
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Network.clearBrowserCache")
    await devtools.detach()
