"""Kinds of row that an older release would misread. None is written while one is running.

A format is the number of the last migration that a process knows.
"""

from ..engine.refusal import RefusalCode, Refused
from . import spans
from .database import Connection

# 1.0.0 would show it to anyone with its link.
PRACTICE_ON_A_SEALED_BOARD = 2
# 1.0.0 would list it in a history whose totals leave it out.
UNPLAYED_GAME = 2
# 1.0.0 would find no clicks in the game.
PACKED_CLICKS = 4
# 1.0.0 would count it in the standard record.
GAME_OF_ANOTHER_GRADE = 6
# 1.0.0 cannot read a game of that mode.
MATCH = 10
# 1.0.0 would find no clicks in it, and list it in a history whose totals leave it out.
IMPORTED_GAME = 14


async def all_can_read(connection: Connection, format_number: int, since: int = 0) -> bool:
    """It leaves out the processes that have been silent from before `since`."""
    return not await spans.any_older_than(connection, format_number, since)


async def require(connection: Connection, format_number: int) -> None:
    if not await all_can_read(connection, format_number):
        message = "This site is being upgraded. Try again once that is done."
        raise Refused(RefusalCode.UNAVAILABLE, message)
