"""What a deal or a move came to."""

from dataclasses import dataclass
from typing import TypeVar

from ...engine.refusal import Refusal, Refused
from ...store.stored_game import StoredGame

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Outcome:
    stored: StoredGame
    counted: bool = False


class GameRefused(Refused):
    """A refusal that comes with the game that caused it, as that game stands."""

    def __init__(self, refusal: Refusal, stored: StoredGame) -> None:
        super().__init__(refusal.code, refusal.message, refusal.retry_after_ms)
        self.stored = stored


def accepted_in(stored: StoredGame, ruling: T | Refusal) -> T:
    """What a rule of the engine made of this game, unless it refused."""
    if isinstance(ruling, Refusal):
        raise GameRefused(ruling, stored)
    return ruling
