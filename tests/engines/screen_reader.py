"""Guidepup's virtual screen reader, running in a page of Chromium."""

import re
from pathlib import Path

from playwright.async_api import Page

from .window import until

BUNDLE = (
    Path(__file__).parents[2]
    / "frontend/node_modules/@guidepup/virtual-screen-reader/lib/esm/index.browser.js"
)
# It is a module, and the CSP admits one only from the page's own origin.
BUNDLE_URL = "/screen-reader.js"

START = """async (url) => {
  window.reader = (await import(url)).virtual;
  await reader.start({ container: document.body });
}"""

# The reading cursor wraps round, so the second stretch is the whole page.
READ_PAGE = """async () => {
  const readToEnd = async () => {
    const phrases = [];
    while (phrases.at(-1) !== "end of document" && phrases.length < 2000) {
      await reader.next();
      phrases.push(await reader.lastSpokenPhrase());
    }
    return phrases;
  };
  await readToEnd();
  return readToEnd();
}"""


class ScreenReader:
    def __init__(self, page: Page):
        self._page = page
        self._said_before_key = 0

    async def start(self) -> None:
        await self._page.route(f"**{BUNDLE_URL}", lambda route: route.fulfill(path=BUNDLE))
        await self._page.evaluate(START, BUNDLE_URL)

    async def read_page(self) -> list[str]:
        """Each phrase, from the top of the page to its end. The focus stays where it is."""
        return await self._page.evaluate(READ_PAGE)

    async def press(self, key: str) -> None:
        self._said_before_key = len(await self._speech())
        await self._page.keyboard.press(key)

    async def hear(self, pattern: str | re.Pattern) -> re.Match:
        """Waits for a phrase like this, among those spoken since the last key."""

        async def since_key() -> str:
            return "\n".join((await self._speech())[self._said_before_key :])

        return re.search(pattern, await until(since_key, lambda said: re.search(pattern, said)))

    async def _speech(self) -> list[str]:
        return await self._page.evaluate("reader.spokenPhraseLog()")
