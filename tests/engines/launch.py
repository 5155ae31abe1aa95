"""Starting Firefox and WebKit under WebDriver, cut off from the internet, and ending them."""

import os
import socket
from collections.abc import Generator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from scripts.engines import GECKODRIVER, program
from tests.support import janitor

FIREFOX_PREFERENCES = {
    # Uncaught errors go to the driver's log.
    "devtools.console.stdout.content": True,
    # As for any user, whatever a driver may prefer.
    "network.websocket.delay-failed-reconnects": True,
    "focusmanager.testmode": False,
    # geckodriver turns off updates and telemetry. What still calls out must meet the proxy.
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disabled": True,
    "network.trr.mode": 5,
}


def _firefox(proxy: str, **service) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.proxy = webdriver.Proxy({"httpProxy": proxy, "sslProxy": proxy})
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(str(GECKODRIVER), **service))


def _webkit(proxy: str, env: dict[str, str], **service) -> WebDriver:
    # Given WebDriver's own `noProxy`, WebKitGTK 2.50 now and then crashes as it starts.
    proxies = dict.fromkeys(["http_proxy", "https_proxy"], f"http://{proxy}")
    env = {**env, **proxies, "no_proxy": "127.0.0.1"}
    driver = webdriver.WebKitGTKService(program("webkit2gtk-driver"), env=env, **service)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), driver)


ENGINES = {"firefox": _firefox, "webkit": _webkit}


@contextmanager
def launched(engine: str, display: str, home: Path, log: Path) -> Generator[WebDriver]:
    """Selenium is told where each driver is, so its Manager, which would download, never runs."""
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "TMPDIR": str(home),
        "LANG": "C.UTF-8",
        "DISPLAY": display,
        # GTK would start a message bus and its daemons, which outlive the browser.
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "NO_AT_BRIDGE": "1",
    }
    with _dead_end() as proxy:
        driver = ENGINES[engine](proxy, env=environment, log_output=str(log))
        janitor.mind_process(driver.service.process.pid)
        try:
            yield driver
        finally:
            _end(driver)


@contextmanager
def _dead_end() -> Generator[str]:
    """The address of a port that is ours and takes no connection."""
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{port.getsockname()[1]}"


def _end(driver: WebDriver) -> None:
    """A browser that hangs is not ended by its driver."""
    started = psutil.Process(driver.service.process.pid).children(recursive=True)
    try:
        driver.quit()
    finally:
        for process in started:
            with suppress(psutil.NoSuchProcess):
                process.kill()
