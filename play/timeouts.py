"""The two time limits, and the periods that scale with them. All in milliseconds."""

from dataclasses import dataclass

from ..engine.deadlines import idle_deadline, idle_warning
from ..store.clock import SECOND


@dataclass(frozen=True, slots=True)
class Timeouts:
    idle: int
    absence: int

    @property
    def warning(self) -> int:
        return idle_warning(self.idle)

    @property
    def presence_period(self) -> int:
        """How often sockets are pinged, and their answers stored."""
        return self.absence // 6

    @property
    def sweep_period(self) -> int:
        """How often overdue games are ended. Each is to be packed within 10 s of its deadline."""
        return min(self.presence_period, 4 * SECOND)

    @property
    def heartbeat_period(self) -> int:
        return max(50, self.absence // 60)

    @property
    def heartbeat_tolerance(self) -> int:
        """A process that has not beaten for this long was stopped, and not merely busy."""
        return max(SECOND, self.absence // 4)

    def idle_at(self, dealt_at: int, moved_at: int) -> int:
        return idle_deadline(dealt_at, moved_at, self.idle)
