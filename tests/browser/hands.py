"""Real presses that Playwright has no word for, and a way to let a hand's pause go by."""

import time

from playwright.async_api import Locator, Page

from tests.browser.cells import Point

LAPTOP = {"viewport": {"width": 1366, "height": 650}}
PHONE = {"phone": True, "viewport": {"width": 390, "height": 720}}

COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++buzzes > 0"
_ANIMATIONS_END = """(control) => Promise.allSettled(document.getAnimations()
  .filter(({ effect }) => effect.target.contains(control))
  .map(({ finished }) => finished))"""


async def centre_of(control: Locator) -> tuple[float, float]:
    """Waits until the control can be pressed, and says where."""
    # The result card takes no press as it comes up, and Playwright scrolls about between tries.
    await control.evaluate(_ANIMATIONS_END)
    await control.click(trial=True)
    box = await control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def pause(page: Page, ms: int = 1000) -> None:
    """The page's clock dates its events, so this parts two presses without a wait."""
    await page.clock.fast_forward(ms)


async def stop_time(page: Page) -> None:
    """Holds the page's clock, so that a busy machine cannot stretch a tap or part a double one."""
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 1"))


async def double_press(page: Page, place, *, by_touch: bool, between=None) -> None:
    """Two presses 180 ms apart. `between` is awaited after the first, for its effect to show."""
    await stop_time(page)
    for count in (1, 2):
        if by_touch:
            await page.touchscreen.tap(*place)
        else:
            await page.mouse.move(*place)
            await page.mouse.down(click_count=count)
            await page.mouse.up(click_count=count)
        if count == 1:
            await page.clock.run_for(90)
            if between:
                await between()
            await page.clock.run_for(90)
    await page.clock.resume()


async def both_buttons(page: Page, presses, releases) -> None:
    for button in presses:
        await page.mouse.down(button=button)
    for button in releases:
        await page.mouse.up(button=button)


async def walk(page: Page, start: Point, end: Point) -> None:
    """Moves a board's cursor by the arrow keys."""
    across, down = end[0] - start[0], end[1] - start[1]
    for key, times in [("Right", across), ("Left", -across), ("Down", down), ("Up", -down)]:
        for _ in range(times):
            await page.keyboard.press(f"Arrow{key}")


class Fingers:
    def __init__(self, devtools):
        self._devtools = devtools

    async def down(self, *places):
        await self._send("touchStart", places)

    async def move(self, *places):
        await self._send("touchMove", places)

    async def up(self):
        await self._send("touchEnd", [])

    async def flick(self, place, up_by):
        """The events are dated, so that a busy machine cannot slow the finger down."""
        (x, y), began = place, time.time()
        await self._send("touchStart", [place], timestamp=began)
        for step in range(1, 7):
            moved = [(x, y - up_by * step / 6)]
            await self._send("touchMove", moved, timestamp=began + step * 0.01)
        await self._send("touchEnd", [], timestamp=began + 0.065)

    async def _send(self, kind, places, **more):
        points = [{"id": index, "x": x, "y": y} for index, (x, y) in enumerate(places)]
        event = {"type": kind, "touchPoints": points, **more}
        await self._devtools.send("Input.dispatchTouchEvent", event)
