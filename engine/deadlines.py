"""When a game runs out of time, and how it then ends. Times are in milliseconds."""

from .durations import DAY, MINUTE
from .kinds import Status

LONGEST_GAME = DAY


def idle_deadline(dealt_at: int, moved_at: int, idle_limit: int) -> int:
    return min(moved_at + idle_limit, dealt_at + LONGEST_GAME)


def idle_warning(idle_limit: int) -> int:
    """How long before the idle deadline its player is warned."""
    return min(MINUTE, idle_limit // 4)


def overdue_ending(idle_at: int, absent_at: int, server_was_up: bool) -> Status:
    """A player is blamed only if the server was there to hear from them until the deadline."""
    if not server_was_up:
        return Status.CUT_SHORT
    return Status.IDLE if idle_at <= absent_at else Status.ABSENT
