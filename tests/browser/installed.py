"""The app as a service worker keeps it.

Use the `app_page` and `relay` fixtures. Playwright's `set_offline` does not reach a worker's own
requests, whereas `relay.cut()` leaves neither the page nor its worker any way to the site.
"""

import re
from pathlib import Path

from playwright.async_api import Page

from surefoot.server.settings import Settings

BUILT: Path = Settings.model_fields["static_dir"].default

CACHED_FILES = """async () => {
  const files = {};
  for (const name of await caches.keys()) {
    const requests = await (await caches.open(name)).keys();
    files[name] = requests.map(({ url }) => url.replace(location.origin, ""));
  }
  return files;
}"""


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


async def cached_files(page: Page) -> dict[str, list[str]]:
    """The addresses in each cache, by its name."""
    return await page.evaluate(CACHED_FILES)


def make_next_release(folder: Path) -> Path:
    """A copy of the built app in which every asset has a new name, as after a change to all."""

    def renamed(text: str) -> str:
        return re.sub(r"(-[\w-]{8})\.(js|css)\b", r"\1-next.\2", text)

    (folder / "assets").mkdir(parents=True)
    for file in [*BUILT.glob("*.*"), *BUILT.glob("assets/*.js"), *BUILT.glob("assets/*.css")]:
        content = file.read_bytes()
        if file.suffix in (".html", ".js"):
            content = renamed(content.decode()).replace('"revision":"', '"revision":"next').encode()
        (folder / renamed(str(file.relative_to(BUILT)))).write_bytes(content)
    return folder
