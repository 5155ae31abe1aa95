"""Streaks: wins in a row, and wins without a guess in a row."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product
from typing import NamedTuple, TypeAlias

from .kinds import Grade, Mode, Size


class StreakKind(Enum):
    WINS = auto()
    CLEAN_WINS = auto()


class Scope(NamedTuple):
    """The games that a streak runs through. None stands for all."""

    size: Size | None = None
    mode: Mode | None = None
    grade: Grade | None = None


class Streak(NamedTuple):
    current: int = 0
    longest: int = 0


Streaks: TypeAlias = Mapping[Scope, Streak]


@dataclass(frozen=True, slots=True)
class Result:
    """A game that counts in its player's overall record."""

    size: Size
    mode: Mode
    grade: Grade
    solved: bool
    # None if that is not known.
    guesses: int | None

    def extends(self, kind: StreakKind) -> bool | None:
        """False if it breaks such a streak, and None if nobody can tell."""
        if kind is StreakKind.WINS or not self.solved:
            return self.solved
        return None if self.guesses is None else self.guesses == 0

    @property
    def scopes(self) -> Iterable[Scope]:
        choices = product((self.size, None), (self.mode, None), (self.grade, None))
        return map(Scope._make, choices)


def streaks_after(before: Streaks, results: Iterable[Result], kind: StreakKind) -> Streaks:
    """Takes the results oldest first."""
    streaks = dict(before)
    for result in results:
        if (extends := result.extends(kind)) is None:
            continue
        for scope in result.scopes:
            current, longest = streaks.get(scope, (0, 0))
            current = current + 1 if extends else 0
            if current or longest:
                streaks[scope] = Streak(current, max(current, longest))
    return streaks
