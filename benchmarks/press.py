"""The play page on Expert, in a Chromium whose CPU is slowed: a press, and the largest flood."""

import asyncio
import json
from pathlib import Path
from statistics import median, quantiles
from typing import Literal

import uvloop
from playwright.async_api import Browser, Page, async_playwright

from scripts.chromium import find_chromium
from surefoot.server.postgres import Cluster

from .client import WrongAnswer
from .figure import Figure
from .servers import postgres, surefoot
from .trace import Task, Trace

SLOWDOWN = 4
# A slowed page runs in fits, so one press may take half or twice as long as the next.
PRESSES = 100
FLOODS = 5
LONG_TASK_MS = 50
# A quick player's pace.
_PAUSE_SECONDS = 0.15

# Expert's 99 mines, packed so that one click opens every safe cell but one.
_LARGEST_FLOOD = "\n".join(["." * 30] * 12 + ["." * 20 + "*" * 10, *["*" * 30] * 2, "*" * 29 + "."])
_FLOODED_CELLS = 380
_MARK_NEXT_PRESS = Path(__file__).with_suffix(".js").read_text()
_CENTRES = """(selector) => [...document.querySelectorAll(selector)]
  .map((cell) => cell.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])"""
_FRAME_TIMES = """async () => {
  const times = [];
  while (times.length < 30) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
}"""


def measure() -> list[Figure]:
    with postgres() as cluster:
        return uvloop.run(_measure(cluster, find_chromium()))


async def _measure(cluster: Cluster, chromium: str) -> list[Figure]:
    async with surefoot(cluster) as site, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(base_url=site.url, viewport={"width": 1280, "height": 800})
        await _mutate(page, "enterAsGuest")
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})  # pyright: ignore[reportUnknownMemberType]

        await _start(page, "deal(size: EXPERT)")
        frame_ms = median(await page.evaluate(_FRAME_TIMES))
        presses = {
            "a pressed cell": await _presses(browser, page, "left", "[data-pressed]"),
            "a flag": await _presses(browser, page, "right", '[data-face="F"]'),
        }
        longest = median([await _longest_task_of_flood(browser, page) for _ in range(FLOODS)])
        await browser.close()

    return [
        *(figure for name, each in presses.items() for figure in _figures(name, each, frame_ms)),
        Figure.ratio(
            f"Longest task in a flood of {_FLOODED_CELLS} cells, slowed {SLOWDOWN} times",
            longest,
            "a long task",
            LONG_TASK_MS,
            limit=1,
        ),
    ]


def _figures(feedback: str, presses: list[list[Task]], frame_ms: float) -> list[Figure]:
    name = f"From a press to {feedback}, slowed {SLOWDOWN} times"
    cpu = [sum(task.cpu_ms for task in tasks) for tasks in presses]
    elapsed = [sum(task.elapsed_ms for task in tasks) for tasks in presses]
    return [
        Figure.ratio(f"{name}, median CPU", median(cpu), "one frame", frame_ms, limit=1),
        Figure(f"{name}, p90 CPU", f"{_p90(cpu):.1f} ms"),
        Figure(f"{name}, median by the clock", f"{median(elapsed):.1f} ms"),
        Figure(f"{name}, p90 by the clock", f"{_p90(elapsed):.1f} ms"),
    ]


def _p90(times: list[float]) -> float:
    return quantiles(times, n=10)[-1]


async def _presses(
    browser: Browser, page: Page, button: Literal["left", "right"], feedback: str
) -> list[list[Task]]:
    """For each press, the page's tasks up to the end of the frame that shows it."""
    await Trace.start(browser, page)
    for x, y in (await _centres(page, '[data-cell="."]'))[::3][:PRESSES]:
        await page.mouse.move(x, y)
        await page.evaluate(_MARK_NEXT_PRESS, feedback)
        await asyncio.sleep(_PAUSE_SECONDS)
        await page.mouse.down(button=button)
        await asyncio.sleep(_PAUSE_SECONDS)
        if not await page.evaluate("nextPressShows"):
            raise WrongAnswer(f"The frame after a {button} press does not show {feedback}.")
        # Let go off the board, so that no mine goes off.
        await page.mouse.move(0, 0)
        await page.mouse.up(button=button)
    return (await Trace.stop(browser)).between("press", "frame")


async def _longest_task_of_flood(browser: Browser, page: Page) -> float:
    await _start(page, f"dealLayout(text: {json.dumps(_LARGEST_FLOOD)})")
    await page.mouse.move(*(await _centres(page))[0])
    await Trace.start(browser, page)
    await page.mouse.down()
    await asyncio.sleep(_PAUSE_SECONDS)
    await page.mouse.up()
    await asyncio.sleep(1)
    trace = await Trace.stop(browser)
    if len(await _centres(page, ':not([data-face="."])')) != _FLOODED_CELLS:
        raise WrongAnswer("The flood was not drawn within a second.")
    return max(task.elapsed_ms for task in trace.tasks)


async def _start(page: Page, deal: str) -> None:
    await _mutate(page, deal)
    await page.goto("/")
    while not await _centres(page):  # noqa: ASYNC110
        await asyncio.sleep(_PAUSE_SECONDS)
    await asyncio.sleep(1)


async def _mutate(page: Page, field: str) -> None:
    query = f"mutation {{ result: {field} {{ refusal {{ message }} }} }}"
    answer = await (await page.request.post("/graphql", data={"query": query})).json()
    if answer != {"data": {"result": {"refusal": None}}}:
        raise WrongAnswer(answer)


async def _centres(page: Page, which: str = "") -> list[tuple[float, float]]:
    """A locator would add Playwright's own listeners to the page, and they would be timed too."""
    return await page.evaluate(_CENTRES, f".play-table [role=gridcell]{which}")
