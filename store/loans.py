"""A cap on the pooled connections that one caller holds at once."""

from collections.abc import Generator
from contextlib import AbstractAsyncContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeAlias

# A semaphore, or the like. It is entered before each loan, and left after it.
Cap: TypeAlias = AbstractAsyncContextManager[object]


@dataclass(slots=True)
class _Scope:
    cap: Cap | None


_SCOPE = ContextVar[_Scope | None]("loans", default=None)


@contextmanager
def borrowing_under(cap: Cap | None) -> Generator[None]:
    """Tasks that are started inside are under the cap too, but only until this block ends."""
    scope = _Scope(cap)
    token = _SCOPE.set(scope)
    try:
        yield
    finally:
        scope.cap = None
        _SCOPE.reset(token)


def current_cap() -> Cap | None:
    scope = _SCOPE.get()
    return scope.cap if scope else None
