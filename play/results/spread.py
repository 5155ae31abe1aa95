"""How the winning times of one ranking are spread."""

from itertools import pairwise
from typing import NamedTuple

from ...store.clock import SECOND

_MINUTE = 60 * SECOND
# Each is about half as long again as the last, so that every size of board fills several bands.
EDGES_MS = (
    *(seconds * SECOND for seconds in (2, 3, 5, 7, 10, 15, 20, 30, 45, 60, 90)),
    *(minutes * _MINUTE for minutes in (2, 3, 4, 5, 7, 10, 15, 20, 30, 60)),
)


class Band(NamedTuple):
    from_ms: int
    to_ms: int | None
    wins: int


def bands_of(faster: list[int], total: int) -> list[Band]:
    """From the fastest win's band to the slowest's. `faster` counts the wins under each edge."""
    counts = [under - before for before, under in pairwise([0, *faster, total])]
    bands = list(map(Band, [0, *EDGES_MS], [*EDGES_MS, None], counts))
    filled = [at for at, band in enumerate(bands) if band.wins]
    return bands[filled[0] : filled[-1] + 1] if filled else []
