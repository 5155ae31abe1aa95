"""Daily runs, from a calendar with one character for each day."""

from datetime import date, timedelta

import pytest

from surefoot.engine.kinds import Size, Status
from surefoot.engine.runs import DailyRun, close_day, run_on

FIRST_DAY = date(2026, 2, 27)
# A day with a "." was not played.
ATTEMPTS = {
    "W": {Size.BEGINNER: Status.WON},
    "L": {Size.BEGINNER: Status.LOST},
    "C": {Size.BEGINNER: Status.CUT_SHORT},
    "w": {Size.BEGINNER: Status.LOST, Size.EXPERT: Status.WON},
    "c": {Size.BEGINNER: Status.LOST, Size.EXPERT: Status.CUT_SHORT},
}


def run_on_the_last_day(calendar):
    latest = []
    for offset, mark in enumerate(calendar):
        day = FIRST_DAY + timedelta(days=offset)
        if mark in ATTEMPTS:
            latest.insert(0, close_day(day, ATTEMPTS[mark], latest[0] if latest else None))
    return run_on(day, latest)


@pytest.mark.parametrize(
    ("calendar", "current", "longest"),
    [
        (".", 0, 0),
        ("WWW", 3, 3),
        ("WwW", 3, 3),
        # The last day is not over, so it breaks nothing yet.
        ("WW.", 2, 2),
        ("WWL", 2, 2),
        ("WW..", 0, 2),
        ("WWL.", 0, 2),
        ("WW.W", 1, 2),
        ("WWLW", 1, 2),
        # A day that the server cut short is passed over, and adds nothing.
        ("WCW", 2, 2),
        ("WcCW", 2, 2),
        ("WC.", 1, 1),
        ("W.CW", 1, 1),
    ],
)
def test_a_run_counts_consecutive_days_with_a_daily_solved(calendar, current, longest):
    assert run_on_the_last_day(calendar) == DailyRun(current, longest)
