"""Garbage collection on a timetable of our own, since no move is answered during one.

Python collects when more objects have been made than freed. A steady server frees as many as it
makes, so its young objects pile up unseen, and are then all walked in one long pause.
"""

import asyncio
import gc
import sys
from collections.abc import Callable
from dataclasses import dataclass

_YOUNG_SECONDS = 0.1
_ROUNDS_A_WEIGHING = 20
# About twice what a player in a game holds.
_BLOCKS_A_SOCKET = 1500


@dataclass(frozen=True, slots=True)
class Heap:
    blocks: int
    sockets: int

    def has_outgrown(self, collected: "Heap") -> bool:
        """Whether it has doubled, apart from what new sockets explain."""
        arrived = max(0, self.sockets - collected.sockets)
        return self.blocks > 2 * collected.blocks + _BLOCKS_A_SOCKET * arrived


async def collect_garbage(count_sockets: Callable[[], int] = lambda: 0) -> None:
    """Runs for ever. Every player's objects are walked only if much of the heap may be garbage."""

    def weigh() -> Heap:
        return Heap(sys.getallocatedblocks(), count_sockets())

    gc.freeze()
    gc.disable()
    collected = weigh()
    try:
        while True:
            for _ in range(_ROUNDS_A_WEIGHING):
                await asyncio.sleep(_YOUNG_SECONDS)
                gc.collect(1)
            if weigh().has_outgrown(collected):
                gc.collect()
                collected = weigh()
    finally:
        gc.enable()
