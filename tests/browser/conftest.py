"""Pages in Chromium, which fail their test if they misbehave."""

from contextlib import AsyncExitStack

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.devices import PATIENCE_MS, Devices
from tests.browser.hands import Fingers
from tests.browser.relay import Relay

LONG_ABSENCE_SECONDS = 600


def pytest_configure(config):
    config.addinivalue_line("markers", "lingers: lets many minutes go by with the page open")


@pytest.fixture
async def site(request, start_site):
    """Time passes in steps of a sixth of the absence limit, so a longer limit makes fewer."""
    if request.node.get_closest_marker("lingers"):
        return await start_site(absence_seconds=LONG_ABSENCE_SECONDS)
    return await start_site()


@pytest.fixture(scope="session")
async def devices():
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        devices = Devices(playwright.chromium)
        yield devices
        await devices.close()


@pytest.fixture
async def new_page(devices):
    """Opens a page on a device of its own. Takes `phone`, and the options of `new_context`."""
    faults: list[str] = []
    async with AsyncExitStack() as loans:

        async def new_page(**options):
            return await loans.enter_async_context(devices.lend(faults, **options))

        yield new_page
    assert not faults


@pytest.fixture
async def page(new_page):
    return await new_page()


@pytest.fixture
async def app_page(new_page):
    """A page that may install the service worker. See installed.py."""
    return await new_page(service_workers="allow")


@pytest.fixture
async def phone(new_page):
    return await new_page(phone=True)


@pytest.fixture
async def fingers(phone):
    return Fingers(await phone.context.new_cdp_session(phone))


@pytest.fixture
async def relay(site):
    async with Relay(site.url) as relay:
        yield relay
