"""Whether anyone still waits for a request. One who reloads must not queue behind themselves."""

from collections.abc import Callable, Generator
from contextlib import contextmanager
from contextvars import ContextVar

from ..engine.refusal import RefusalCode, Refused

_HAS_GIVEN_UP = ContextVar[Callable[[], bool] | None]("has given up", default=None)


@contextmanager
def given_up_when(condition: Callable[[], bool]) -> Generator[None]:
    token = _HAS_GIVEN_UP.set(condition)
    try:
        yield
    finally:
        _HAS_GIVEN_UP.reset(token)


def check_still_wanted() -> None:
    """Call it between a queue and dear work."""
    if (has_given_up := _HAS_GIVEN_UP.get()) and has_given_up():
        raise Refused(RefusalCode.UNAVAILABLE, "The connection closed while the request waited.")
