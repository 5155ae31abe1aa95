"""What the subscriptions to matches, groups and weeks send."""

from ...store.clock import Clock
from ...store.events import Events
from .groups import Groups
from .matches import Matches
from .weeks import Weeks


class Following:
    def __init__(
        self, clock: Clock, events: Events, matches: Matches, groups: Groups, weeks: Weeks
    ) -> None:
        self._clock = clock
        self._events = events
        self._matches = matches
        self._groups = groups
        self._weeks = weeks
