"""Daily runs.

A member has one live game, so their dailies end in the order of their days. Each day's run can
therefore be worked out from the day before, once and for all.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from .kinds import Size, Status

ONE_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class RunDay:
    """A member's run as it stood at the end of a day on which they played."""

    day: date
    solved_sizes: tuple[Size, ...]
    run: int
    longest: int


@dataclass(frozen=True, slots=True)
class DailyRun:
    current: int
    longest: int


def close_day(day: date, latest_attempts: dict[Size, Status], before: RunDay | None) -> RunDay:
    """The run if the day ended now. `before` is the last earlier day that was played."""
    solved = tuple(size for size in Size if latest_attempts.get(size) is Status.WON)
    carried = before.run if before and before.day == day - ONE_DAY else 0
    if solved:
        run = carried + 1
    elif Status.CUT_SHORT in latest_attempts.values():
        run = carried
    else:
        run = 0
    return RunDay(day, solved, run, max(run, before.longest if before else 0))


def run_on(open_day: date, latest: Sequence[RunDay]) -> DailyRun:
    """`open_day` is the first day that can still be won; `latest` has the newest days first."""
    by_day = {entry.day: entry for entry in latest}
    entry = by_day.get(open_day)
    if entry is None or not entry.solved_sizes:
        entry = by_day.get(open_day - ONE_DAY)
    return DailyRun(entry.run if entry else 0, latest[0].longest if latest else 0)
