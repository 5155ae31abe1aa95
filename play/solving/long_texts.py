"""Reads a short paste on the event loop, and a long one in the solver pool."""

from collections.abc import Callable
from typing import TypeVar

from .pool import SolverPool

# The largest board in our own notation is shorter, so it never waits for the solver.
LONGEST_QUICK_TEXT = 4096

T = TypeVar("T")


async def read_text(solvers: SolverPool, who: object, length: int, read: Callable[[], T]) -> T:
    return read() if length <= LONGEST_QUICK_TEXT else await solvers.run(who, read)
