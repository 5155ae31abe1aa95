"""A limit on work that is counted, not timed, so that an input fares the same on any machine."""

from .refusal import Refused


class Budget:
    __slots__ = ("_left", "_refusal")

    def __init__(self, units: int, refusal: Refused) -> None:
        self._left = units
        self._refusal = refusal

    def spend(self, units: int) -> None:
        self._left -= units
        if self._left < 0:
            raise self._refusal
