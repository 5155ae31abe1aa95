"""Finds a Chromium or Chrome for the browser tests. Run as a script, it installs one if need be."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import sync_playwright

from .apt import apt_commands, apt_is_usable, run_installer

_COMMANDS = ("chromium", "google-chrome", "google-chrome-stable", "chromium-browser", "chrome")
_SHELL = "chromium-headless-shell"
_MAC_APPS = ("Chromium", "Google Chrome")


class ChromiumNotFound(Exception):
    pass


def find_chromium() -> str:
    """The path of a browser that runs."""
    if chosen := os.environ.get("SUREFOOT_CHROMIUM"):
        if (path := shutil.which(chosen)) and _runs(path):
            return path
        raise ChromiumNotFound(f"SUREFOOT_CHROMIUM is {chosen}, which does not run.")
    for path in _candidates():
        if _runs(path):
            return path
    raise ChromiumNotFound(
        "The browser tests need Chromium or Chrome. Install one (apt-get install chromium, "
        "dnf install chromium or brew install --cask google-chrome), "
        "or set SUREFOOT_CHROMIUM to its path."
    )


def find_lightest_chromium() -> str:
    """The same engine without a browser's windows, which saves a fifth of a test's time."""
    shell = None if os.environ.get("SUREFOOT_CHROMIUM") else shutil.which(_SHELL)
    return shell if shell and _runs(shell) else find_chromium()


def is_headless_shell(path: str) -> bool:
    return Path(path).name == _SHELL


def _candidates() -> Iterator[str]:
    yield from filter(None, map(shutil.which, _COMMANDS))
    for folder in (Path("/Applications"), Path.home() / "Applications"):
        for app in _MAC_APPS:
            yield str(folder / f"{app}.app/Contents/MacOS/{app}")
    with ThreadPoolExecutor(1) as thread:  # Playwright's sync API refuses a thread with a loop
        yield thread.submit(_playwrights_own).result()


def _playwrights_own() -> str:
    with sync_playwright() as playwright:
        return playwright.chromium.executable_path


def _runs(path: str) -> bool:
    """Being there is not enough: Ubuntu ships a stub, and a download may lack its libraries."""
    try:
        return subprocess.run([path, "--version"], capture_output=True).returncode == 0
    except OSError:
        return False


def _installers() -> Iterator[list[list[str]]]:
    """Ways to get a browser, best first. Each is a list of commands."""
    playwright = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if apt_is_usable():
        # Apart, since not every release has the shell.
        yield [*apt_commands("chromium", "fonts-dejavu-core"), *apt_commands(_SHELL)]
        yield [[*playwright, "--with-deps"]]
    elif os.geteuid() == 0 and shutil.which("dnf"):
        yield [["dnf", "install", "--assumeyes", "chromium"]]
    yield [playwright]


def find_or_install_chromium() -> str:
    installers = _installers()
    while True:
        try:
            return find_chromium()
        except ChromiumNotFound:
            commands = next(installers, None)
            if commands is None or os.environ.get("SUREFOOT_CHROMIUM"):
                raise
        run_installer("Chromium", commands)


if __name__ == "__main__":
    try:
        find_or_install_chromium()
        print("Browser tests will use", find_lightest_chromium())
    except ChromiumNotFound as error:
        sys.exit(str(error))
