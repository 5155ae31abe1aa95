"""An ended game apart from who played it and where: what goes out as a file, and what comes in."""

from dataclasses import dataclass

from .kinds import Status
from .recording import Recording

# Over eleven days. The order of a history by time has room for nine digits.
LONGEST_MS = 999_999_999


@dataclass(frozen=True, slots=True)
class Finished:
    recording: Recording
    status: Status
    # A game that was neither won nor lost can have ended well after its last click.
    elapsed_ms: int
