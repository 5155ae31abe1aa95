"""When a game runs out of time, and how it then ends."""

import pytest

from surefoot.engine.deadlines import idle_deadline, idle_warning, overdue_ending
from surefoot.engine.kinds import Status

MINUTE = 60_000
DAY = 24 * 60 * MINUTE
DEALT_AT = 7000


@pytest.mark.parametrize(
    ("moved_after", "ends_after"),
    [
        (0, 15 * MINUTE),
        (DAY - 15 * MINUTE - 1, DAY - 1),
        (DAY - 15 * MINUTE + 1, DAY),
        (DAY - 1, DAY),
    ],
)
def test_a_move_puts_the_idle_deadline_off_but_never_past_24_hours(moved_after, ends_after):
    assert idle_deadline(DEALT_AT, DEALT_AT + moved_after, 15 * MINUTE) == DEALT_AT + ends_after


@pytest.mark.parametrize(("limit", "warning"), [(15 * MINUTE, MINUTE), (2 * MINUTE, MINUTE // 2)])
def test_the_warning_covers_a_minute_or_the_last_quarter_of_a_short_limit(limit, warning):
    assert idle_warning(limit) == warning


@pytest.mark.parametrize(
    ("idle_at", "absent_at", "ending"),
    [(1, 2, Status.IDLE), (2, 2, Status.IDLE), (2, 1, Status.ABSENT)],
)
def test_the_earlier_deadline_names_the_ending_if_the_server_was_up(idle_at, absent_at, ending):
    assert overdue_ending(idle_at, absent_at, server_was_up=True) is ending
    assert overdue_ending(idle_at, absent_at, server_was_up=False) is Status.CUT_SHORT
