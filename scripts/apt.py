"""Installing Debian's packages, where this user may."""

import os
import shutil
import subprocess


def apt_is_usable() -> bool:
    return os.geteuid() == 0 and shutil.which("apt-get") is not None


def apt_commands(*packages: str) -> list[list[str]]:
    apt = ["apt-get", "-qq", "--yes", "--no-install-recommends"]
    return [[*apt, "update"], [*apt, "install", *packages]]


def run_installer(what: str, commands: list[list[str]]) -> None:
    """A command may fail: the caller looks again for what it wants."""
    for command in commands:
        print(f"Installing {what}:", *command, flush=True)
        subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
