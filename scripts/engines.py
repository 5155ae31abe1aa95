"""Finds what drives Firefox and WebKit in tests. Run as a script, it installs what is missing."""

import asyncio
import shutil
import sys
import tempfile
from pathlib import Path

import rattler

from .apt import apt_commands, apt_is_usable, run_installer

_GECKODRIVER_VERSION = "0.37.1"
_GECKODRIVER_PREFIX = Path(sys.prefix) / f"geckodriver-{_GECKODRIVER_VERSION}"
GECKODRIVER = _GECKODRIVER_PREFIX / "bin/geckodriver"

# Debian's name for each package, and the commands by which any system may provide it.
_COMMANDS = {
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("Xvfb",),
    "xdotool": ("xdotool",),
}


class EnginesNotReady(Exception):
    pass


def program(package: str) -> str:
    """The path of the package's program."""
    if path := _find(package):
        return path
    raise EnginesNotReady(f"{_COMMANDS[package][0]} is not installed. Run `make browsers`.")


def _find(package: str) -> str | None:
    return next(filter(None, map(shutil.which, _COMMANDS[package])), None)


def _missing_packages() -> list[str]:
    return [package for package in _COMMANDS if not _find(package)]


def _install_packages() -> None:
    if (missing := _missing_packages()) and apt_is_usable():
        run_installer("Firefox and WebKit", apt_commands(*missing, "fonts-dejavu-core"))
    if missing := _missing_packages():
        commands = ", ".join(_COMMANDS[package][0] for package in missing)
        raise EnginesNotReady(
            f"The tests in Firefox and WebKit need these on the PATH: {commands}. "
            f"On Debian: sudo apt-get install {' '.join(missing)}"
        )


def _install_geckodriver() -> None:
    """Debian has none. A fetch that was cut short starts again."""
    finished = _GECKODRIVER_PREFIX / ".finished"
    if finished.exists():
        return
    print(f"Fetching geckodriver {_GECKODRIVER_VERSION} from conda-forge.", flush=True)
    shutil.rmtree(_GECKODRIVER_PREFIX, ignore_errors=True)
    try:
        with tempfile.TemporaryDirectory() as downloads:
            asyncio.run(_fetch_geckodriver(Path(downloads)))
    except Exception as error:  # rattler's errors share no base class
        raise EnginesNotReady(f"Could not fetch geckodriver: {error}") from error
    finished.touch()


async def _fetch_geckodriver(downloads: Path) -> None:
    records = await rattler.solve(
        ["conda-forge"],
        [f"geckodriver =={_GECKODRIVER_VERSION}"],
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, _GECKODRIVER_PREFIX, cache_dir=downloads, show_progress=False)


def install_engines() -> None:
    if sys.platform != "linux":
        raise EnginesNotReady("The tests in Firefox and WebKit need Linux, for WebKitGTK and Xvfb.")
    _install_packages()
    _install_geckodriver()


if __name__ == "__main__":
    try:
        install_engines()
    except EnginesNotReady as error:
        sys.exit(str(error))
