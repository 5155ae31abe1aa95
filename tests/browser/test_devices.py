"""The tests' own devices: nothing passes from one test to the next, and faults are seen."""

import pytest
from aiohttp import web

from tests.support.process import eventually

STATE = """async () => ({
  stored: localStorage.length + sessionStorage.length,
  cookie: document.cookie,
  year: new Date().getFullYear(),
  width: innerWidth,
  isDark: matchMedia("(prefers-color-scheme: dark)").matches,
  clipboard: (await navigator.permissions.query({ name: "clipboard-read" })).state,
})"""
LEAVE_TRACES = "localStorage.left = sessionStorage.left = document.cookie = 'left=behind'"


@pytest.fixture
async def url(aiohttp_raw_server):
    async def blank_page(_):
        policy = {"Content-Security-Policy": "img-src 'none'"}
        return web.Response(text="<title>Blank</title>", content_type="text/html", headers=policy)

    return str((await aiohttp_raw_server(blank_page)).make_url("/"))


async def test_a_device_is_lent_again_as_new_unless_its_clock_was_set(devices, url):
    async def state_of(page):
        await page.goto(url)
        return await page.evaluate(STATE)

    async with devices.lend([]) as page:
        as_new = await state_of(page)
    options = {"viewport": {"width": 500, "height": 500}, "permissions": ["clipboard-read"]}
    async with devices.lend([], color_scheme="dark", **options) as used:
        await used.goto(url)
        await used.evaluate(LEAVE_TRACES)
        await used.context.set_offline(True)

    async with devices.lend([]) as page:
        assert page.context is used.context
        assert await state_of(page) == as_new
        await page.clock.install(time="2001-06-01")

    async with devices.lend([]) as page:
        assert await state_of(page) == as_new


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        ("setTimeout(() => missing())", "missing is not defined"),
        ("new Image().src = '/picture.png'", "Content-Security-Policy: img-src"),
        ("void fetch(location.href.replace('127.0.0.1', 'localhost'))", "another origin"),
    ],
    ids=["error", "breach", "request"],
)
async def test_a_fault_is_reported(devices, url, script, fault):
    faults = []
    async with devices.lend(faults) as page:
        await page.goto(url)
        await page.evaluate(script)
        await eventually(lambda: any(fault in each for each in faults))
