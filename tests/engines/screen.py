"""A virtual X display, with a mouse and a keyboard.

Input enters here and not through WebDriver. A driver makes up its own events, which are not those
of a real mouse once two buttons are down, and WebKit's releases the wrong button.
"""

import asyncio
import os
import subprocess
from collections.abc import Generator
from contextlib import contextmanager

from scripts.engines import program
from tests.support import janitor

BUTTONS = {"left": 1, "middle": 2, "right": 3}

Step = tuple[str | float, ...]
"""One command of xdotool."""


def move(x: float, y: float) -> Step:
    return ("mousemove", x, y)


def down(button: str = "left") -> Step:
    return ("mousedown", BUTTONS[button])


def up(button: str = "left") -> Step:
    return ("mouseup", BUTTONS[button])


def click(button: str = "left") -> tuple[Step, Step]:
    return down(button), up(button)


def key(name: str) -> Step:
    """By its name in X: `Return`, `F2`, `a`."""
    return ("key", "--delay", 2, name)


def pause(seconds: float) -> Step:
    return ("sleep", seconds)


class Screen:
    def __init__(self, display: str):
        self.display = display

    async def perform(self, *steps: Step) -> None:
        """One process makes all the steps, so that a busy machine hardly stretches their timing."""
        words = [str(word) for step in steps for word in step]
        xdotool = await asyncio.create_subprocess_exec(
            program("xdotool"), *words, env=os.environ | {"DISPLAY": self.display}
        )
        assert await xdotool.wait() == 0


@contextmanager
def virtual_screen() -> Generator[Screen]:
    options = ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]
    # Without -r, a key that a busy machine is slow to release would repeat.
    command = [program("xvfb"), *options, "-r"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        janitor.mind_process(xvfb.pid)
        try:
            number = xvfb.stdout.readline().strip()
            assert number, "Xvfb did not start."
            yield Screen(f":{number}")
        finally:
            xvfb.terminate()
