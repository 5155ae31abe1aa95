"""How a player is doing at each technique, from their last games and answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Self

from ..techniques import Technique

# The last so many games, and answers, are compared with as many before them.
STRETCH = 10
_FEWEST_TO_COMPARE = 5
_CLEAR_CHANGE = Fraction(1, 4)


class Trend(StrEnum):
    TOO_EARLY = "TOO_EARLY"
    IMPROVING = "IMPROVING"
    STEADY = "STEADY"
    SLIPPING = "SLIPPING"


@dataclass(frozen=True, slots=True)
class Tally:
    """Of one technique, since the player began."""

    mistakes: int = 0
    right: int = 0
    wrong: int = 0
    # Whether each of the last answers was right, the newest first.
    last_answers: tuple[bool, ...] = ()


@dataclass(frozen=True, slots=True)
class Form:
    """Of one technique, over one stretch."""

    games: int
    mistakes: int
    answers: int
    right: int

    @property
    def wrong(self) -> int:
        return self.answers - self.right

    @property
    def misses(self) -> int:
        return self.mistakes + self.wrong


@dataclass(frozen=True, slots=True)
class Progress:
    technique: Technique
    tally: Tally
    recent: Form
    earlier: Form

    @classmethod
    def of(cls, technique: Technique, tally: Tally, games: Sequence[Sequence[Technique]]) -> Self:
        """`games` has the techniques that each game's mistakes missed, the newest game first."""

        def form(start: int) -> Form:
            stretch = slice(start, start + STRETCH)
            played, answers = games[stretch], tally.last_answers[stretch]
            mistakes = sum(missed.count(technique) for missed in played)
            return Form(len(played), mistakes, len(answers), sum(answers))

        return cls(technique, tally, recent=form(0), earlier=form(STRETCH))

    @property
    def weakness(self) -> int:
        return 2 * self.recent.misses + self.earlier.misses

    @property
    def trend(self) -> Trend:
        """By the mean change in mistakes a game and in the share of answers that are wrong."""
        now, then = self.recent, self.earlier
        changes: list[Fraction] = []
        # Games without such a mistake may never have called for the technique, so say nothing.
        if then.games >= _FEWEST_TO_COMPARE and now.mistakes + then.mistakes > 1:
            changes.append(Fraction(now.mistakes, now.games) - Fraction(then.mistakes, then.games))
        if then.answers >= _FEWEST_TO_COMPARE:
            changes.append(Fraction(now.wrong, now.answers) - Fraction(then.wrong, then.answers))
        if not changes:
            return Trend.TOO_EARLY
        change = sum(changes) / len(changes)
        if abs(change) < _CLEAR_CHANGE:
            return Trend.STEADY
        return Trend.SLIPPING if change > 0 else Trend.IMPROVING


def weakest_of(techniques: Iterable[Progress]) -> Progress | None:
    """Of two that are as weak, the easier, since the harder builds on it."""
    missed = (each for each in techniques if each.weakness)
    return max(missed, key=lambda each: (each.weakness, -each.technique.hardness), default=None)
