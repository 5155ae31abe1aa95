"""Expected failures, each with a code for programs and a message for people.

A refusal travels by being raised, as `Refused`. Where one is held as a value, as the rules of a
move return it, `accepted` sets it on its way.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

T = TypeVar("T")


class RefusalCode(StrEnum):
    UNAUTHENTICATED = "UNAUTHENTICATED"
    MEMBERS_ONLY = "MEMBERS_ONLY"
    NOT_FOUND = "NOT_FOUND"
    INVALID_INPUT = "INVALID_INPUT"
    NAME_TAKEN = "NAME_TAKEN"
    WEAK_PASSWORD = "WEAK_PASSWORD"
    WRONG_CREDENTIALS = "WRONG_CREDENTIALS"
    ALREADY_PLAYED = "ALREADY_PLAYED"
    GAME_IN_PROGRESS = "GAME_IN_PROGRESS"
    GAME_OVER = "GAME_OVER"
    NOT_ALLOWED = "NOT_ALLOWED"
    IMPOSSIBLE_POSITION = "IMPOSSIBLE_POSITION"
    TOO_HARD = "TOO_HARD"
    RATE_LIMITED = "RATE_LIMITED"
    UNAVAILABLE = "UNAVAILABLE"


@dataclass(frozen=True, slots=True)
class Refusal:
    code: RefusalCode
    message: str
    retry_after_ms: int | None = None


class Refused(Exception):
    """A refusal on its way to whoever asked."""

    def __init__(self, code: RefusalCode, message: str, retry_after_ms: int | None = None) -> None:
        # Passing every argument on lets the exception be pickled back from another process.
        super().__init__(code, message, retry_after_ms)
        self.refusal = Refusal(code, message, retry_after_ms)

    def __str__(self) -> str:
        return self.refusal.message


class BoardRefused(Refused, ValueError):
    """A board that cannot be made. Callers of the library may catch it as a ValueError."""


def accepted(result: T | Refusal) -> T:
    if isinstance(result, Refusal):
        raise Refused(result.code, result.message, result.retry_after_ms)
    return result
