"""What a member shows to others."""

from ...store.clock import Clock
from ...store.database import Database
from ..results.rankings import Rankings
from ..results.records import Records


class Profiles:
    def __init__(
        self, database: Database, clock: Clock, records: Records, rankings: Rankings
    ) -> None:
        self._database = database
        self._clock = clock
        self._records = records
        self._rankings = rankings
