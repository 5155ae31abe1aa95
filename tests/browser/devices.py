"""Browsers that tests take turns at, since a page loads for much less in one that has run."""

from collections import defaultdict
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from playwright.async_api import BrowserContext, BrowserType, Page, Request

from scripts.chromium import find_lightest_chromium, is_headless_shell

PATIENCE_MS = 20_000
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
MEDIA_OPTIONS = ("color_scheme", "forced_colors", "reduced_motion")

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
# As over plain HTTP. Playwright's own "block" leaves the interface, and the page would go on to it.
NO_SERVICE_WORKERS = "delete Navigator.prototype.serviceWorker"
HAS_REAL_CLOCK = "String(setTimeout).includes('[native code]')"


class Device:
    """A browser with one context, and a blank page in it."""

    def __init__(self, context: BrowserContext, page: Page):
        self.context = context
        self.page = page
        self.faults: list[str] = []
        """Uncaught errors, breaches of the CSP, and requests to an origin that was not visited."""
        self._visited: set[str] = set()
        context.on("request", self._check_origin)
        context.on("weberror", lambda it: self.faults.append(it.error.stack or it.error.message))

    async def wipe(self) -> bool:
        """Says whether the device is as new. Playwright's clock cannot be taken out again."""
        for page in self.context.pages:
            await page.close()
        self.page = await self.context.new_page()
        if not await self.page.evaluate(HAS_REAL_CLOCK):
            return False
        devtools = await self.context.new_cdp_session(self.page)
        for host in self._visited:
            everything = {"origin": f"http://{host}", "storageTypes": "all"}
            await devtools.send("Storage.clearDataForOrigin", everything)
        await devtools.send("Network.clearBrowserCache")
        await devtools.detach()
        await self.context.clear_cookies()
        await self.context.clear_permissions()
        await self.context.set_offline(False)
        self._visited.clear()
        return True

    async def close(self) -> None:
        await self.context.browser.close()

    def _check_origin(self, request: Request) -> None:
        address = urlsplit(request.url)
        if request.is_navigation_request():
            self._visited.add(address.netloc)
        elif address.scheme not in ("data", "blob") and address.netloc not in self._visited:
            self.faults.append(f"Request to another origin: {request.url}")


class Devices:
    def __init__(self, chromium: BrowserType):
        self._chromium = chromium
        self._path = find_lightest_chromium()
        self._idle: dict[bool, list[Device]] = defaultdict(list)

    @asynccontextmanager
    async def lend(
        self, faults: list[str], *, phone=False, viewport=None, permissions=(), **options
    ) -> AsyncGenerator[Page]:
        """A page on a device that nobody else has. Motion is reduced unless an option says not."""
        media = {name: options.pop(name) for name in MEDIA_OPTIONS if name in options}
        # Any other option lasts as long as its context.
        idle = [] if options else self._idle[phone]
        device = idle.pop() if idle else await self._launch((PHONE if phone else DESKTOP) | options)
        device.faults = faults
        is_as_new = False
        try:
            if viewport:
                await device.page.set_viewport_size(viewport)
            if media:
                await device.page.emulate_media(**media)
            if permissions:
                await device.context.grant_permissions(permissions)
            yield device.page
            is_as_new = not options and await device.wipe()
        finally:
            if is_as_new:
                idle.append(device)
            else:
                await device.close()

    async def close(self) -> None:
        for idle in self._idle.values():
            for device in idle:
                await device.close()

    async def _launch(self, options: dict) -> Device:
        flags = [f"--disable-features={','.join(DISABLED_FEATURES)}"]
        if is_headless_shell(self._path):
            # Pages then share fonts and compiled code. One process can hold only one context.
            flags.append("--single-process")
        browser = await self._chromium.launch(executable_path=self._path, args=flags)
        context = await browser.new_context(reduced_motion="reduce", **options)
        context.set_default_timeout(PATIENCE_MS)
        await context.add_init_script(REPORT_VIOLATIONS)
        if "service_workers" not in options:
            await context.add_init_script(NO_SERVICE_WORKERS)
        return Device(context, await context.new_page())
