"""The terms of a match, and where it stands at a given time. Times are in milliseconds."""

from dataclasses import dataclass
from enum import StrEnum

from .durations import DAY, SECOND

MOST_ENTRANTS = 200
OPEN_FOR = 7 * DAY
COUNTDOWN = 5 * SECOND
# A racer who is dealt later than this after the start was not there for it.
STARTING_GRACE = 10 * SECOND


class Admits(StrEnum):
    ANYONE = "ANYONE"
    MEMBERS = "MEMBERS"
    GROUP = "GROUP"


class MatchState(StrEnum):
    LOBBY = "LOBBY"
    COUNTDOWN = "COUNTDOWN"
    OPEN = "OPEN"
    CLOSED = "CLOSED"


@dataclass(frozen=True, slots=True)
class Schedule:
    closes_at: int
    is_race: bool = False
    # A race's starting instant, once it has been set.
    starts_at: int | None = None
    # Closed before its time. That holds whatever a clock says.
    cut_off: bool = False

    def state(self, now: int) -> MatchState:
        if self.cut_off or now >= self.closes_at:
            return MatchState.CLOSED
        if self.starts_at is None:
            return MatchState.LOBBY if self.is_race else MatchState.OPEN
        return MatchState.COUNTDOWN if now < self.starts_at else MatchState.OPEN

    def starts_in(self, now: int) -> int | None:
        """None but during the countdown."""
        if self.starts_at is None or self.state(now) is not MatchState.COUNTDOWN:
            return None
        return self.starts_at - now

    def clock_starts_at(self, entered_at: int, dealt_at: int) -> int:
        """Those who were there for a race share its instant. A latecomer has their own."""
        start = self.starts_at
        if start is not None and entered_at < start <= dealt_at <= start + STARTING_GRACE:
            return start
        return dealt_at
