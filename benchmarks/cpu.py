"""Processor time, which other programs on the machine disturb less than they do the clock."""

from collections.abc import Callable
from time import thread_time
from typing import ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def cpu_ms(
    work: Callable[_Arguments, _Result], *args: _Arguments.args, **kwargs: _Arguments.kwargs
) -> tuple[float, _Result]:
    before = thread_time()
    result = work(*args, **kwargs)
    return 1000 * (thread_time() - before), result
