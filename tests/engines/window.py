"""A browser's window: WebDriver loads and reads its page, and the screen's devices work it."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from selenium.webdriver.remote.webdriver import WebDriver

from .screen import Screen, Step, move

PATIENCE_SECONDS = 30

# Notes what the page has heard of the devices, and what has gone wrong in it.
WITNESS = """() => {
  if (window.witness) return;
  window.witness = { pointer: null, keys: 0, faults: [] };
  const on = (type, note) => addEventListener(type, note, { capture: true });
  // Firefox gives fractions once the page has scrolled by one.
  on("pointermove", (event) => (witness.pointer = [event.clientX, event.clientY].map(Math.round)));
  on("keyup", (event) => (witness.keys += event.key !== "Shift"));
  on("error", (event) => event.message && witness.faults.push(event.message));
  on("unhandledrejection", (event) => witness.faults.push(String(event.reason)));
  on("securitypolicyviolation", (event) => witness.faults.push(`CSP: ${event.blockedURI}`));
}"""

# Firefox also logs errors that come while a page loads, before it has a witness.
LOGGED_ERROR = re.compile(r"^JavaScript error: http://127\.0\.0\.1.*", re.MULTILINE)


async def until(look: Callable[[], Awaitable], wanted: Callable[[object], bool] = bool):
    """Looks again and again until it sees what is wanted, and returns that."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not wanted(seen := await look()):
        assert time.monotonic() < deadline, f"Waited in vain, and last saw {seen!r}."
        await asyncio.sleep(0.01)
    return seen


class Window:
    def __init__(self, driver: WebDriver, screen: Screen, log: Path):
        self.driver = driver
        self._screen = screen
        self._log = log
        self._log_read = 0
        self._faults: list[str] = []
        self._toolbars = 0
        self._pointer = (0, 0)

    async def run(self, function: str, *arguments):
        """Calls a JavaScript function in the page. Selenium blocks, and the site needs the loop."""
        script = f"return ({function})(...arguments)"
        return await asyncio.to_thread(self.driver.execute_script, script, *arguments)

    async def visit(self, url: str) -> None:
        await self._navigate(lambda: self.driver.get(url))

    async def reload(self) -> None:
        await self._navigate(self.driver.refresh)

    async def forget(self, url: str) -> None:
        """Becomes a new visitor to the site, and stays on a page of it that runs no script."""
        await self.visit(f"{url}/healthz")
        await asyncio.to_thread(self.driver.delete_all_cookies)
        await self.run("() => { localStorage.clear(); sessionStorage.clear(); }")

    async def resize(self, width: int, height: int) -> None:
        """Sets the size of the viewport. The window has no frame, only toolbars at its top."""

        async def fit():
            self._toolbars = await self.run("() => outerHeight - innerHeight")
            outer = width, height + self._toolbars
            await asyncio.to_thread(self.driver.set_window_rect, 0, 0, *outer)
            return await self.run("() => [innerWidth, innerHeight]")

        await until(fit, lambda size: size == [width, height])
        # With no window manager, the keys go to the window under the pointer.
        self._pointer = (2, height // 2)
        await self._screen.perform(self._on_screen(move(*self._pointer)))

    async def perform(self, *steps: Step) -> None:
        """Works the mouse and the keyboard, and waits until the page has heard it all."""
        keys = await self.run("() => witness.keys") + sum(step[0] == "key" for step in steps)
        uses_mouse = any(step[0].startswith("mouse") for step in steps)
        if uses_mouse:
            steps = (*steps, self._twitch_after(steps))
        await self._screen.perform(*map(self._on_screen, steps))
        await until(
            lambda: self.run("() => witness"),
            lambda heard: (
                heard["keys"] == keys and (not uses_mouse or heard["pointer"] == [*self._pointer])
            ),
        )

    async def take_faults(self) -> list[str]:
        """The uncaught errors and breaches of the CSP since the last call."""
        await self._collect_faults()
        log = self._log.read_text(errors="replace")
        faults = self._faults + LOGGED_ERROR.findall(log, self._log_read)
        self._faults, self._log_read = [], len(log)
        return faults

    def _twitch_after(self, steps: tuple[Step, ...]) -> Step:
        """A move by one pixel, to a new place. Mouse events keep their order, so it comes last."""
        places = [self._pointer, *(step[1:] for step in steps if step[0] == "mousemove")]
        x, y = places[-1]
        self._pointer = next(near for near in [(x + 1, y), (x, y + 1)] if near not in places)
        return move(*self._pointer)

    def _on_screen(self, step: Step) -> Step:
        return move(step[1], step[2] + self._toolbars) if step[0] == "mousemove" else step

    async def _navigate(self, go: Callable[[], None]) -> None:
        await self._collect_faults()
        await asyncio.to_thread(go)
        await self.run(WITNESS)

    async def _collect_faults(self) -> None:
        self._faults += await self.run("() => window.witness?.faults.splice(0) ?? []")
