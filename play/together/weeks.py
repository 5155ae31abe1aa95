"""The table of a week, for a group or the whole site."""

from ...store.clock import Clock
from ...store.database import Database


class Weeks:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
