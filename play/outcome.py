"""What a deal or a move came to."""

from dataclasses import dataclass

from ..engine.refusal import Refusal, RefusalCode, Refused
from ..store.stored_game import StoredGame


@dataclass(frozen=True, slots=True)
class Outcome:
    """A refusal with no game to show is raised instead."""

    stored: StoredGame
    refusal: Refusal | None = None
    counted: bool = False


def no_such_game() -> Refused:
    return Refused(RefusalCode.NOT_FOUND, "You have no game with that id.")
