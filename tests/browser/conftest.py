"""One Chromium for each test process, and pages that fail their test if they misbehave."""

from contextlib import AsyncExitStack
from urllib.parse import urlsplit

import pytest
from playwright.async_api import BrowserContext, Request, async_playwright, expect

from scripts.chromium import find_lightest_chromium
from tests.browser.relay import Relay
from tests.support.hashing import cheap_hashing  # noqa: F401

PATIENCE_MS = 20_000
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}

# Chromium heeds only the last such list, so this one repeats what matters of Playwright's.
DISABLED_FEATURES = (
    # The address bar's pop-ups, which are two thirds of the cost of opening a window.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # These call out to the internet.
    "AimEnabled",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
    # These upset automation.
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "PaintHolding",
)

REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
  reportError(new Error(`Content-Security-Policy: ${violatedDirective} blocked ${blockedURI}`)))
"""


@pytest.fixture(scope="session")
async def browser():
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(
            executable_path=find_lightest_chromium(),
            args=[f"--disable-features={','.join(DISABLED_FEATURES)}"],
        )
        yield chromium
        await chromium.close()


@pytest.fixture
async def new_page(browser):
    """Opens a page on a device of its own. Options go to Playwright's `new_context`."""
    faults: list[str] = []
    async with AsyncExitStack() as devices:

        async def new_page(*, phone=False, **options):
            context = await browser.new_context(**(PHONE if phone else DESKTOP) | options)
            devices.push_async_callback(context.close)
            context.set_default_timeout(PATIENCE_MS)
            await _collect_faults(context, faults)
            return await context.new_page()

        yield new_page
    assert not faults


@pytest.fixture
async def page(new_page):
    return await new_page()


@pytest.fixture
async def phone(new_page):
    return await new_page(phone=True)


@pytest.fixture
async def relay(site):
    async with Relay(site.url) as relay:
        yield relay


async def _collect_faults(context: BrowserContext, faults: list[str]) -> None:
    """Uncaught errors, breaches of the CSP, and requests to an origin the test did not visit."""
    visited = set()

    def check_origin(request: Request):
        address = urlsplit(request.url)
        if request.is_navigation_request():
            visited.add(address.netloc)
        elif address.scheme not in ("data", "blob") and address.netloc not in visited:
            faults.append(f"Request to another origin: {request.url}")

    context.on("request", check_origin)
    context.on("weberror", lambda event: faults.append(event.error.stack or event.error.message))
    await context.add_init_script(REPORT_VIOLATIONS)
