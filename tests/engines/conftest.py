"""Each test runs in Firefox and in WebKit, and fails by an uncaught error in its page."""

import tempfile
from pathlib import Path

import pytest

from tests.browser.conftest import devices, new_page, page  # noqa: F401 (Chromium's fixtures)
from tests.browser.relay import Relay

from .launch import ENGINES, launched
from .player import Player
from .screen import BUTTONS, up, virtual_screen
from .window import Window

LAPTOP = 1366, 650


@pytest.fixture(scope="session", params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture(scope="session")
def screen(engine):
    with virtual_screen() as screen:
        yield screen


@pytest.fixture(scope="session")
def shared_window(engine, screen):
    """A browser takes seconds to start, so an engine's tests take turns at one."""
    with tempfile.TemporaryDirectory(prefix="surefoot-", ignore_cleanup_errors=True) as home:
        log = Path(home, "driver.log")
        with launched(engine, screen.display, Path(home), log) as driver:
            yield Window(driver, screen, log)


@pytest.fixture
async def window(shared_window, screen, site):
    """Asks for the site so as to leave it before it stops."""
    await shared_window.resize(*LAPTOP)
    yield shared_window
    await screen.perform(*map(up, BUTTONS))
    await shared_window.visit("about:blank")
    assert not await shared_window.take_faults()


@pytest.fixture
def player(window, site):
    return Player(window, site)


@pytest.fixture
async def relay(site):
    async with Relay(site.url) as relay:
        yield relay
